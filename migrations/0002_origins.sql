-- The game and the edition of the notation that a preset was saved in. NULL in rows from before this was kept.
ALTER TABLE presets ADD COLUMN game TEXT;
ALTER TABLE presets ADD COLUMN vintage BIGINT;

-- The settings that games declare, as a JSON object of texts.
ALTER TABLE settings ADD COLUMN options TEXT;
