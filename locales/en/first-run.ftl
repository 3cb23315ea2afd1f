## The guided first run

first-run-steps = Welcome to Saiyomi. It needs a Discord bot of your own, which is free to make:

    {"  "}1. Open this page, log in, and choose New Application. Any name will do.
    {"     "}https://discord.com/developers/applications
    {"  "}2. On its Bot page, turn on Message Content Intent, and save.
    {"     "}That lets players roll by typing in chat.
    {"  "}3. On the same page, choose Reset Token, and copy the token.

    Anyone who has the token controls the bot, so show it to nobody.
first-run-ask-token = Paste the token (a right-click often pastes), and press Enter:
first-run-trying = Trying it with Discord...
first-run-nothing-pasted = Nothing was pasted. Each character shows as a *. Ctrl+C quits.
first-run-not-a-token = That is not a token, which has only letters, digits and marks, with no spaces. Choose Copy under the token on the Bot page.
first-run-token-refused = Discord refused that token. The right one is on the Bot page, and has about 70 characters with two dots. It is not the Application ID, Public Key or Client Secret. Reset Token gives a new one.
first-run-token-untried = The token could not be tried. { $cause } Paste it again to retry, or press Ctrl+C to quit.
first-run-needs-new-token = The saved token is gone, or Discord no longer takes it. Your data is kept. Open your application on this page, go to Bot, and choose Reset Token:
    https://discord.com/developers/applications
first-run-own-token-refused = Discord refused the token in { $place }
    Choose Reset Token on the Bot page of https://discord.com/developers/applications and put the new one there.
first-run-proxy = { $file } has no token, and its `discord_api_proxy` would send yours to another host. Remove that line. Or, if you set it yourself, put the token in the same file.
first-run-second-database = This start would make a new, empty database:
    {"  "}{ $new }
    Your characters are in another:
    {"  "}{ $saved }
    The cause is a token or a database_url that is given in an environment variable, or in a config.toml other than the one beside your characters. To keep playing with them, remove it, and put any other settings in the config.toml beside them.
    Stop here, without making a new database?
first-run-saved = Discord accepted the token. It is saved, for you alone, in
    { $file }
first-run-file-heading = # Saiyomi's settings. Anyone who has the token controls the bot, so show this file to nobody.
    # config.example.toml lists the other settings. Restart the bot after a change.
first-run-unsaved = the token can't be saved in { $folder } ({ $detail }). Make that folder writable, or give the token in DISCORD_TOKEN.
first-run-no-home = this user has no home folder to save a token in. Give the token in DISCORD_TOKEN.
first-run-take-data = { $file } has data from an earlier run.
    Start from a copy of it?
first-run-open-link = Open the invite link in your browser, once the bot is online?
first-run-no-browser = No browser could be opened. Copy the invite link into one.
first-run-question = { $question } [Y/n]
first-run-yes-or-no = Type y or n, and press Enter:
first-run-stopped = Stopped. Start Saiyomi again to go on.
first-run-close = Press Enter to close.

## Once the bot is online

welcome-online = { $name } is online.
welcome-server-link = If it isn't in your server yet, add it with this link, for commands and chat:
    { $link }
    Then type /help there. To roll in chat too: /settings channel chat:true
welcome-account-link = Add it to your own account with this link, and then type /help:
    { $link }
welcome-portal-done = The developer portal needs nothing more.
welcome-portal-need = Still to do in the portal: { $need }
welcome-needs-content = Message Content Intent is off, so a roll in chat has to mention the bot. Commands work already. Open { $page } (Bot), turn it on, save, and restart the bot.
welcome-data = Characters and other data are kept in
    { $file }
welcome-keep-open = Leave this window open while you play. Closing it, or Ctrl+C, stops the bot.
