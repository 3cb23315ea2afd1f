-- What an action did: the guard against repeats, and the record for Undo. `made_at` is in Unix seconds,
-- and `reply` is what the player was shown, as JSON.
CREATE TABLE events (
    user_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    idempotency_key TEXT UNIQUE,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    status TEXT NOT NULL,
    reply TEXT NOT NULL,
    PRIMARY KEY (user_id, id)
);
CREATE INDEX events_by_age ON events (made_at);
CREATE INDEX events_unseen ON events (user_id) WHERE status = 'unseen';

-- A row for each character that an event changed. `revision` is the character's afterwards.
CREATE TABLE effects (
    user_id BIGINT NOT NULL,
    event_id BIGINT NOT NULL,
    owner_id BIGINT NOT NULL,
    character_id BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    effect TEXT NOT NULL,
    PRIMARY KEY (user_id, event_id, owner_id, character_id),
    FOREIGN KEY (user_id, event_id) REFERENCES events (user_id, id) ON DELETE CASCADE
);
CREATE INDEX effects_by_character ON effects (owner_id, character_id, revision);

ALTER TABLE characters ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;

-- `state` was {"values":[…],"journal":{…}}, and becomes the list alone. The two databases share no function
-- that finds a text, so a line break, which this JSON never holds, marks the place for rtrim to stop at.
UPDATE characters SET state = replace(substr(state, length('{"values":') + 1), ',"journal":', '
');
UPDATE characters SET state = rtrim(state, replace(state, '
', ''));

-- A user's presets and variables become the sheet with the id -1.
INSERT INTO characters (user_id, id, name_key, name, state, sheet)
SELECT user_id, -1, '', '', '[]',
    '{"name":"","game":"","vintage":2,"counters":[],"address":null,"entries":['
    || COALESCE((
        SELECT string_agg(
            '{"id":0,"costs":[],"name":"' || replace(replace(name, '\', '\\'), '"', '\"')
            || '","tiers":[{"condition":"","formula":"' || replace(replace(formula, '\', '\\'), '"', '\"')
            || '"}],"origin":{"game":' || COALESCE('"' || game || '"', 'null')
            || ',"version":' || CAST(COALESCE(vintage, 1) AS TEXT) || '}}', ',')
        FROM presets WHERE presets.user_id = users.user_id), '')
    || '],"variables":['
    || COALESCE((
        SELECT string_agg(
            '{"name":"' || replace(replace(name, '\', '\\'), '"', '\"')
            || '","value":"' || replace(replace(formula, '\', '\\'), '"', '\"') || '"}', ',')
        FROM variables WHERE variables.user_id = users.user_id), '')
    || ']}'
FROM (SELECT user_id FROM presets UNION SELECT user_id FROM variables) AS users;
DROP TABLE presets;
DROP TABLE variables;
