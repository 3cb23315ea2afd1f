-- The rows of a rulebook's table that a group has copied in. They belong to a server, or where `guild_id`
-- is 0 to the direct message in `channel_id`. `numbers` is a row's ten values, as JSON.
-- `user_id` is whoever gave it, and so may correct it. It is NULL once they have asked to be forgotten.
CREATE TABLE book_rows (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    user_id BIGINT,
    numbers TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id, number)
);
CREATE INDEX book_rows_by_user ON book_rows (user_id);
