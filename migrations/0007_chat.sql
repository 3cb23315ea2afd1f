-- 'off', or the language of whoever turned chat on: a message has no locale of its own.
ALTER TABLE settings ADD COLUMN chat TEXT;

-- A private reply to a line of chat, as JSON, which waits for its user to press a button. It expires as events do.
CREATE TABLE private_replies (
    id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    guild_id BIGINT,
    made_at BIGINT NOT NULL,
    message TEXT NOT NULL
);
CREATE INDEX private_replies_by_age ON private_replies (made_at);
CREATE INDEX private_replies_by_user ON private_replies (user_id);
