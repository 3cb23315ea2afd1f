-- `sheet` is what was imported, and `state` the counters and the latest changes, both as JSON.
-- `previous` is the sheet before the last import, for undoing it. A deleted character has no name_key.
CREATE TABLE characters (
    user_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    name_key TEXT,
    name TEXT NOT NULL,
    sheet TEXT NOT NULL,
    state TEXT NOT NULL,
    previous TEXT,
    PRIMARY KEY (user_id, id),
    UNIQUE (user_id, name_key)
);

CREATE TABLE characters_in_use (
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    guild_id BIGINT,
    character_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
);
CREATE INDEX characters_in_use_by_channel ON characters_in_use (channel_id);
CREATE INDEX characters_in_use_by_guild ON characters_in_use (guild_id);

-- A member who is a character has an empty formula.
ALTER TABLE party_members ADD COLUMN character_id BIGINT;
