-- The ids of the channel's panels that a typed roll may be meant for, as "1,2", the newest last.
ALTER TABLE table_revisions ADD COLUMN open_panels TEXT NOT NULL DEFAULT '';

-- The enemies that a GM has saved for later, a row for each, with its sheet as JSON. They never expire.
-- `command_id` and `position` are those that the enemy was added with, so a command that arrives twice adds it once.
CREATE TABLE saved_enemies (
    channel_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    command_id BIGINT NOT NULL,
    position BIGINT NOT NULL,
    guild_id BIGINT,
    encounter TEXT NOT NULL,
    encounter_key TEXT NOT NULL,
    sheet TEXT NOT NULL,
    PRIMARY KEY (channel_id, user_id, command_id, position)
);
CREATE INDEX saved_enemies_by_user ON saved_enemies (user_id);
CREATE INDEX saved_enemies_by_guild ON saved_enemies (guild_id);
