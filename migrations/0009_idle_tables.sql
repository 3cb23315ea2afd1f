-- `active_at` is when a session last kept a roll or was started, paused or resumed, and when a started fight last
-- changed, in Unix seconds. The program fills it in for older rows, so their idle days count from the upgrade.
ALTER TABLE sessions ADD COLUMN active_at BIGINT;
ALTER TABLE fights ADD COLUMN active_at BIGINT;

-- 1 once someone has confirmed the session's starter as its GM.
-- A session's `status` may now be idle too. The roll that found it so is held as entries with negative numbers.
ALTER TABLE sessions ADD COLUMN is_confirmed BIGINT NOT NULL DEFAULT 0;

-- What one user or one server has stored is added up through these. `user_id` is whoever made the row.
ALTER TABLE panels ADD COLUMN user_id BIGINT;
ALTER TABLE fights ADD COLUMN user_id BIGINT;
CREATE INDEX panels_by_user ON panels (user_id);
CREATE INDEX panels_by_guild ON panels (guild_id);
CREATE INDEX fights_by_user ON fights (user_id);
CREATE INDEX fights_by_guild ON fights (guild_id);
CREATE INDEX events_by_guild ON events (guild_id);
CREATE INDEX sessions_by_guild ON sessions (guild_id);
CREATE INDEX long_buttons_by_guild ON long_buttons (guild_id);
CREATE INDEX private_replies_by_guild ON private_replies (guild_id);
