-- Each channel's latest session. `status` is open, paused or ended, and `changed_at` is in Unix seconds.
-- `user_id` is who started it, until they are forgotten. `entries` counts those offered, kept or not.
CREATE TABLE sessions (
    channel_id BIGINT PRIMARY KEY,
    id BIGINT NOT NULL,
    guild_id BIGINT,
    user_id BIGINT,
    status TEXT NOT NULL,
    changed_at BIGINT NOT NULL,
    entries BIGINT NOT NULL
);

-- A public roll or change of a session, as JSON. `user_id` is whose it is.
CREATE TABLE session_entries (
    channel_id BIGINT NOT NULL REFERENCES sessions (channel_id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (channel_id, number)
);
CREATE INDEX session_entries_by_user ON session_entries (user_id);
