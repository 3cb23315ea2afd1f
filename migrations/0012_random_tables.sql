-- The random tables that a group has added. They belong to a server, or where `guild_id` is 0 to the direct
-- message in `channel_id`. `user_id` is the author. `stamp` is drawn at random for each save, so that a process
-- can tell whether the tables that it holds are still these without reading them. `body` is the table, as JSON.
CREATE TABLE random_tables (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    name_key TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    stamp BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id, name_key)
);
CREATE INDEX random_tables_by_user ON random_tables (user_id);
