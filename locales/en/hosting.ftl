## For users

unreadable-interaction = I couldn't read what Discord sent me, so nothing was done. Please try again, and tell whoever runs this bot if it keeps happening.
import-file-label = Or attach a text file

## Settings

host-settings-unreadable = cannot read { $path }: { $detail }
host-settings-not-utf8 = { $path } is not in UTF-8. Save it again, and choose UTF-8 as its encoding.
host-settings-syntax = the settings file is not valid TOML at line { $line }: { $detail }
host-settings-syntax-at-key = the settings file is not valid TOML at line { $line } (`{ $key }`): { $detail }. Text goes in quotes, and a path with \ in single ones: 'C:\dice'
host-unknown-setting = unknown setting `{ $key }`; config.example.toml lists them all
host-bad-setting = setting `{ $key }` ({ $variable }) must be { $wanted }
host-wanted-token = a bot token, with no spaces or full-width characters
host-wanted-proxy = an http:// or https:// URL
host-wanted-database = a sqlite: or postgres:// URL
host-wanted-log-level = error, warn, info or debug
host-wanted-log-format = text or json
host-wanted-address = a port, or an address and port such as 0.0.0.0:8080
host-wanted-shard-count = a number from 1 up
host-wanted-shard-range = a shard, or a range such as 0-3
host-wanted-range-in-count = given with shard_count, and below it: shards count from 0
host-wanted-rate = a number from 0 to 1000000

## saiyomi check and saiyomi health

host-check-ok = ok      { $finding }
host-check-note = note    { $finding }
host-check-failed = FAILED  { $finding }
host-check-settings = settings
host-check-database = database: { $finding }
host-check-token = token: { $finding }
host-check-application = application: { $finding }
host-database-sound = writable, and of a format that this version opens
host-token-accepted = accepted; { $invitation }
host-token-missing = none is set. Start `saiyomi` with no command to be guided, or copy one from the Bot page of https://discord.com/developers/applications into DISCORD_TOKEN.
host-application-sound = its settings in the developer portal are right
host-not-ready = not ready to serve
host-no-listener = set `http_listen` (HTTP_LISTEN), for the bot and for this command
host-no-bot = no bot answers at { $address }
host-shards-connected = { $connected } of { $expected } shards connected

## The developer portal

host-endpoint-set = An Interactions Endpoint URL is set, so Discord sends every command there and none to this bot. Open { $page } (General Information), empty Interactions Endpoint URL, and save.
host-no-user-install = User Install is off, so people can't add the bot to their own accounts. To allow it, open { $page } (Installation), tick User Install, save, and restart the bot.
host-no-guild-install = Guild Install is off, so the bot can't be added to a server. To allow it, open { $page } (Installation), tick Guild Install, save, and restart the bot.
host-code-grant = Requires OAuth2 Code Grant is on, so the link for chat can't add the bot. Open { $page } (Bot), turn it off, and save.
host-invite = add the bot to a server with { $server } or to your own account with { $account }
host-invite-server = add the bot to a server with { $server }
host-invite-account = add the bot to your own account with { $account }

## Discord

host-bad-token = Discord refused the token. Choose Reset Token on the Bot page of https://discord.com/developers/applications and put the new one where the old one is: in DISCORD_TOKEN or config.toml. If the first run saved it, start `saiyomi` with no command, and it asks.
host-rate-limited = Discord is limiting requests, and asks for a wait of { $seconds } s.
host-refused = Discord answered { $detail }.
host-unreachable = Discord could not be reached: { $detail }. Check the network.
host-timed-out = Discord did not answer in time.
host-malformed = Discord's answer could not be read. If `discord_api_proxy` is set, check it.
host-no-sessions-left = Discord allows no more connections today; try again in { $minutes } minutes
host-registration-failed = cannot register the commands: { $cause }
host-registration-postponed = The commands were not updated. { $cause } The bot runs with those already registered, and will try again.
host-installation-refused = { $cause } Open { $page } (Installation), tick User Install and Guild Install, and save.
host-closed-token = Discord closed the connection for good: 4004. { host-bad-token }
host-closed-shard = Discord closed the connection for good: 4010, invalid shard: check `shard_count` and `shard_range`
host-closed-sharding = Discord closed the connection for good: 4011, sharding required: raise `shard_count`, or leave it unset
host-closed-version = Discord closed the connection for good: 4012, invalid API version: upgrade Saiyomi
host-closed-intents = Discord closed the connection for good: 4013 or 4014, its intents were refused
host-shard-stopped = a shard stopped on an internal error; restart the bot

## The database and the machine

host-database-bad-url = setting `database_url` (DATABASE_URL) is not a usable URL
host-database-newer = the database was written by another, newer version of Saiyomi and is left untouched: upgrade Saiyomi, or restore a backup
host-database-in-use = the bot is already running on { $path }, so this copy stops. To restart the bot, first close its other window or stop its service.
host-database-damaged = the SQLite file is damaged, or is no database. Put a backup in its place with `saiyomi restore FILE`.
host-database-silent = the database does not answer. Check `database_url`, and that the server is running.
host-database-failed = the database failed: { $detail }. Check `database_url`: a SQLite file's folder must exist and be writable, and a PostgreSQL database must exist.
host-database-postponed = { $cause } Presets, parties and settings are unavailable for now.
host-cannot-listen = cannot listen on `http_listen` (HTTP_LISTEN): { $detail }
host-no-signals = cannot watch for signals: { $detail }
host-no-loopback = cannot connect to this machine itself at 127.0.0.1, which start-up needs: { $detail }
host-chat-ready = chat: for a server that wants to roll by typing, add the bot with { $link }
host-chat-needs-content = chat (optional): turn on Message Content Intent at { $page } and restart, then add the bot with { $link }
command-copy-to-postgres = Copy the SQLite database into an empty PostgreSQL one
option-copy-to-postgres-url = The PostgreSQL database, as postgres://user:password@host/name
host-copy-progress = { $table }: { $done } of { $rows } rows
host-copy-done = Copied and counted { $rows } rows. The SQLite file is unchanged. Set `database_url` (DATABASE_URL) to the PostgreSQL URL, and start the bot.
host-copy-failed = Nothing was copied: { $cause }
host-copy-not-sqlite = `database_url` (DATABASE_URL) must still name the SQLite file to copy from.
host-copy-not-postgres = the target must be a postgres:// URL.
host-copy-no-source = the SQLite file could not be read as Saiyomi's ({ $detail }). Run this in the bot's folder, or set `database_url` (DATABASE_URL).
host-copy-not-empty = the target is not empty: it has the table { $table }. Make a new database for it.
host-copy-miscounted = the target's count of { $table } differs from the source's.
host-copy-database = { $detail }
host-database-unverified = the database's server could not be verified ({ $detail }). On another host it needs TLS, and a certificate for its name. Add `?sslrootcert=FILE` to `database_url` for a private authority, or `?sslmode=disable` on a network that you trust.
host-wanted-games = a list of some of these: { $games }
host-saved-settings-fault = { $fault }
    Settings are read from the environment and from { $files }

## saiyomi backup and saiyomi restore

command-backup = Copy the SQLite database to a new file, also while the bot runs
option-backup-file = The copy's name, or a folder to put it in
host-backup-done = Copied { $source } to { $target }
host-backup-not-sqlite = `backup` and `restore` are for a SQLite file, and `database_url` (DATABASE_URL) names none. For PostgreSQL, use pg_dump and psql.
host-backup-no-source = there is no database at { $source }
host-backup-exists = { $target } exists, and a backup replaces nothing. Give the name of a new file.
host-backup-no-folder = the folder for { $target } doesn't exist.
host-backup-error = { $source } could not be written to { $target } ({ $detail }).
host-backup-damaged = { $source } is damaged, or is not a database of Saiyomi's.
command-restore = Put a backup in the SQLite database's place, and keep the present one beside it
option-restore-file = The backup
host-restore-in-use = the bot is running on { $target }. Stop it first.
host-restore-kept = The database that was there is kept as { $kept }
