-- Rises with every write to a channel's party, fight or session. A commit fails unless it is the one that was read.
CREATE TABLE table_revisions (
    channel_id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    revision BIGINT NOT NULL
);
INSERT INTO table_revisions (channel_id, guild_id, revision)
SELECT channel_id, MAX(guild_id), 1 FROM (
    SELECT channel_id, guild_id FROM party_members
    UNION SELECT channel_id, guild_id FROM fights
    UNION SELECT channel_id, guild_id FROM sessions
) AS channels GROUP BY channel_id;

-- A member who was typed as a stat block has their sheet here, as JSON, and an empty formula.
ALTER TABLE party_members ADD COLUMN stat_block TEXT;

-- A character's state gains their effects beside their values.
UPDATE characters SET state = '{"values":' || state || '}';

-- `changes` is what Undo reverses, as JSON. It is NULL for an event that can't be undone, as all earlier ones are.
-- An event that wrote its channel's table has the revision that it left. One that holds anything of other users
-- lists them as ",1,2,".
ALTER TABLE events ADD COLUMN changes TEXT;
ALTER TABLE events ADD COLUMN table_revision BIGINT;
ALTER TABLE events ADD COLUMN users TEXT;
CREATE INDEX events_by_table ON events (channel_id, table_revision) WHERE table_revision IS NOT NULL;

-- Enemies move into their fights. The events that tell of their HP go, as they would have at the fight's end.
DELETE FROM events WHERE (user_id, id) IN (SELECT user_id, event_id FROM effects WHERE owner_id < 0);
ALTER TABLE effects RENAME TO character_changes;
ALTER TABLE character_changes RENAME COLUMN effect TO change;

-- The buttons of the earlier panels say to ask again, so nothing could reach their rows.
DROP TABLE panels;
CREATE TABLE panels (
    channel_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    guild_id BIGINT,
    made_at BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    users TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (channel_id, id)
);
CREATE INDEX panels_by_age ON panels (made_at);

-- The buttons of one message whose ids would be too long for Discord, as a JSON list. They expire as events do.
CREATE TABLE long_buttons (
    id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    guild_id BIGINT,
    made_at BIGINT NOT NULL,
    buttons TEXT NOT NULL
);
CREATE INDEX long_buttons_by_age ON long_buttons (made_at);
CREATE INDEX long_buttons_by_user ON long_buttons (user_id);

-- A channel keeps its earlier sessions until they expire, so that starting one can be undone. The latest has the
-- highest `number`.
DROP INDEX session_entries_by_user;
ALTER TABLE session_entries RENAME TO old_session_entries;
ALTER TABLE sessions RENAME TO old_sessions;
CREATE TABLE sessions (
    channel_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    id BIGINT NOT NULL,
    guild_id BIGINT,
    user_id BIGINT,
    status TEXT NOT NULL,
    changed_at BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    PRIMARY KEY (channel_id, number)
);
CREATE TABLE session_entries (
    channel_id BIGINT NOT NULL,
    session BIGINT NOT NULL,
    number BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (channel_id, session, number),
    FOREIGN KEY (channel_id, session) REFERENCES sessions (channel_id, number) ON DELETE CASCADE
);
CREATE INDEX session_entries_by_user ON session_entries (user_id);
INSERT INTO sessions SELECT channel_id, 1, id, guild_id, user_id, status, changed_at, entries FROM old_sessions;
INSERT INTO session_entries SELECT channel_id, 1, number, user_id, event_id, entry FROM old_session_entries;
DROP TABLE old_session_entries;
DROP TABLE old_sessions;

-- The rest rewrites JSON, which the two databases share no functions for. The program does it as soon as it finds
-- this row, and deletes the row in the same transaction.
CREATE TABLE pending_upgrades (from_format BIGINT PRIMARY KEY);
INSERT INTO pending_upgrades SELECT 3 WHERE EXISTS (SELECT 1 FROM characters) OR EXISTS (SELECT 1 FROM table_revisions);
