-- One schema for SQLite and PostgreSQL. Ids are Discord's.

CREATE TABLE presets (
    user_id BIGINT NOT NULL,
    name_key TEXT NOT NULL,
    name TEXT NOT NULL,
    formula TEXT NOT NULL,
    PRIMARY KEY (user_id, name_key)
);

CREATE TABLE variables (
    user_id BIGINT NOT NULL,
    name_key TEXT NOT NULL,
    name TEXT NOT NULL,
    formula TEXT NOT NULL,
    PRIMARY KEY (user_id, name_key)
);

CREATE TABLE party_members (
    channel_id BIGINT NOT NULL,
    slot BIGINT NOT NULL,
    guild_id BIGINT,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    formula TEXT NOT NULL,
    PRIMARY KEY (channel_id, slot)
);
CREATE INDEX party_members_by_user ON party_members (user_id);
CREATE INDEX party_members_by_guild ON party_members (guild_id);

-- A channel_id of 0 is the whole server, and a guild_id of 0 a direct message.
-- user_id is set only there, so that forgetting the user finds the row. NULL settings are inherited.
CREATE TABLE settings (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    user_id BIGINT,
    language TEXT,
    compact BIGINT,
    game TEXT,
    PRIMARY KEY (guild_id, channel_id)
);
CREATE INDEX settings_by_user ON settings (user_id);
