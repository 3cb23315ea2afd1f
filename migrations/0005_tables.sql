-- Each channel's fight, as JSON. Its enemies are rows of `characters`, whose user_id is minus the channel's id.
-- `users` lists everyone that a row holds anything of, as ",1,2,", so that forgetting a user finds it.
CREATE TABLE fights (
    channel_id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    users TEXT NOT NULL,
    state TEXT NOT NULL
);

-- A message that many people press: a called check, an attack or an opposed roll. It expires as events do.
CREATE TABLE panels (
    id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    guild_id BIGINT,
    made_at BIGINT NOT NULL,
    users TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX panels_by_age ON panels (made_at);
