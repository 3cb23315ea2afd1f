## Help

help-title = Saiyomi: your exact odds, and what to do about them
help-menu = Choose a topic or a game
help-note = The menu has more for players, for GMs, and for each game.
help-typed = **Or type the check**
    `/roll check:{ $example }`
    /odds takes the same check, and gives its chance.
help-games = **Games with advice of their own:** { $games }. Name this channel's game with /settings channel, and /help opens on it.
help-plain = **Any check, in BCDice notation**
    `/odds check:10DX8+4>=30`
    The chance, and what would raise it.
    `/roll check:2D6+3>=8`
    Rolls it, and says what chance it had.
    `/compare checks:12DX8+4, 8DX7`
    Which check is better, and when.
topic-answers = Player: reading an answer
help-answers = **Reading an answer**
    The first line is the verdict. In a table, » marks the advised row, or the one that you asked about. 0% and 100% mean impossible and certain.

    {"**"}Buttons**
    The coloured one does what the answer advises. Those with +1 and −1 change a number and ask again. More shows the rest, to you alone.

    {"**"}Keeping it to yourself**
    `/odds check:2D6>=8 private:true`
    Only you see the answer, until you press Post.
    `/roll check:S2D6`
    An S in front makes a secret roll.
topic-gm = GM: difficulties and bosses
help-gm = **Before the session**
    `/gm difficulty party:8DX8+2 Aoi, 4DX Ren`
    What difficulty to set, and each member's chance. Only you see it.

    {"**"}This channel's party**
    `/party add check:8DX8+2 Aoi`
    Once each player has joined, a GM's question needs no list. /party list shows who is in.
topic-presets = Player: presets and chat palettes
help-presets = **Presets save typing**
    `/preset save name:combo check:10DX7+4`
    Saves a check under a name.
    `/roll check:combo+2>=30`
    Rolls it, here with +2 against target 30.
    `/preset set variable:DB value:2`
    Sets a variable, for every preset that uses it.

    /preset import reads a whole chat palette, and /preset list shows what you have. Your presets follow you to every server.
topic-settings = Server: settings and your data
help-settings = **Settings**
    /settings channel sets this channel's game and language, and turns chat or charts on and off. It needs Manage Channels.
    /settings server does the same for the whole server. It needs Manage Server.
    /settings show lists what is in force here.

    {"**"}Your data**
    /forget erases everything that is stored about you, after asking you to confirm.

## Messages and buttons

named-title = { $title } | { $name }
rolled-by = 🎲 { $user }
rolled-in-secret = 🎲 { $user } (secret roll)
suggest-mistake = ⚠ { $cause }
csv-attached = The full table. Chances run from 0 to 1.
cancelled = Nothing was erased.
button-roll = Roll
button-roll-again = Roll again
button-reveal = Reveal
button-post = Post
button-csv = CSV
button-more = More
button-previous = Previous
button-next = Next
button-erase = Erase
button-cancel = Cancel
step-dice = Dice { $step }
step-target = Target { $step }
step-rerolls = Reroll { $step }
step-against = Foe { $step }

## When something goes wrong

too-fast = That's a little fast for me. Please wait a few seconds and try again.
busy = I'm very busy right now. Please try again in a moment.
internal-error = Sorry, something went wrong on my side. Please try again.
blocked-by-automod = This server's AutoMod blocked my reply, probably for a word in a name or a comment. Reword it, or ask with the private option.
outdated-command = That command has changed. Reload Discord, and type it again.
unreadable-button = I can't read that button. Please type the command again.
not-your-button = That button is for the person who asked.
not-read = My database is slow or down, so I can't reach my saved data right now. Odds and rolls that are typed in full still work; please try again later.
not-saved = **That could not be saved:** my database isn't working. Please try again later.
not-confirmed = **That could not be saved in time:** my database is too slow. It probably didn't take effect; please check, and try again later.
only-in-servers = That only works in a server.
needs-manage-server = You need the Manage Server permission for that.
needs-manage-channels = You need the Manage Channels permission for that.

## Presets

preset-saved = Saved **{ $name }**: { $odds }
preset-deleted = Deleted **{ $name }**, which was { $old }.
preset-unknown = You have no preset called **{ $name }**.
preset-entry = **{ $name }** { $formula }
variable-entry = //{ $name } = { $formula }
variable-set = **{ $name }** is now { $value }. Presets changed: { $count }.
variable-set-uncounted = **{ $name }** is now { $value }.
variable-breaks = ⚠ With this value, { $count } of them no longer read as checks.
replaced = That replaces: { $old }
presets-title = Presets: { $presets } · variables: { $variables } · page { $page }/{ $pages }
presets-none = You have no presets yet. Make one with /preset save, or /preset import.
presets-exported = Your presets and variables. /preset import reads this file back.
import-title = Import a chat palette
import-label = Paste it here (attach a file if it is long)
import-example = 10DX7+4 combo
import-done = **Imported.** Presets: { $presets } · variables: { $variables } · headings and chatter passed over: { $passed }
import-names = Presets: { $names }
import-nothing = Nothing was imported: there is no check or variable in that text.
and-more = and { $count } more
palette-not-utf8 = That file isn't UTF-8 text. Save it again with UTF-8 as its encoding.
palette-not-fetched = I couldn't fetch that file, so nothing was imported. Please try again.

## Parties

party-entry = **{ $name }** { $check }
party-title = This channel's party ({ $count }):
party-added = In the party ({ $count } in all): { $members }
party-removed = Left the party: { $members }
party-empty = This channel has no party yet. Join it with /party add.
party-needed = This channel has no party yet. Give one with the party option, or join with /party add.
party-not-in = You have nobody in this channel's party.
party-unknown = Nobody in this channel's party is called **{ $name }**.
party-secret = Anyone can list the party, so a secret check can't join it.
party-needs-manager = You need the Manage Channels permission to remove someone else's member.

## Settings and forgetting

settings-in-force = **In force in this channel** (change them with /settings channel)
settings-of-channel = **This channel's settings** (default: as the server)
settings-of-post = **This post's settings** (default: as the forum)
settings-option = { $name }: { $value }
settings-of-server = **This server's settings**
settings-values = Language: { $language }
    Compact answers: { $compact }
    Game: { $game }
    Rolling in chat: { $chat }
pick-default = Default
pick-auto = Each asker's own
pick-ja = 日本語
pick-en = English
pick-true = On
pick-false = Off
pick-me = Everything about me
pick-server = This server's settings and parties
forget-user = Erase your characters, presets and variables, the tables that you added to any server, your party entries and session rolls in every channel, the fights that you run, and your direct-message settings? **This can't be undone.** /character export and /preset export give you copies.
forget-server = Erase this server's settings, its tables and power table rows, and the parties, fights and sessions of all its channels? **This can't be undone.**
forgot-user = Erased. Nothing is stored about you now.
forgot-server = Erased. Nothing is stored about this server now.

## The terminal

no-chart = This answer has no chart.
chart-needs-flag = This answer is a chart: add --png FILE, or --csv for its table.
file-unreadable = Can't read { $path }: { $cause }
no-token = No Discord token is set. To run the bot:
      1. Make an application at https://discord.com/developers/applications
      2. On its Bot page, choose Reset Token and copy the token.
      3. Run again with DISCORD_TOKEN set to it, or put it in config.toml.
    Or start `saiyomi` with no command in a terminal, and it guides you.

    The terminal commands need no token. Try:
      saiyomi dx odds --dice 10 --crit 8 --target 30
      saiyomi --help
topic-start = Start here
help-start = **GM:** what difficulty suits the party?
    `/gm difficulty party:8DX8+2 Aoi, 4DX Ren`

    {"**"}Any dice:** `/roll check:2D6+3>=8`
topic-chat = Player: rolling in chat
topic-table = GM: checks, fights and the recap
help-table = **At the table**
    `/gm call check:2D6>=8`
    One message, on which each player presses Roll.
    `/fight start enemies:Agent×2 hp:25 attack:6DX+2[power 8]`
    Start then posts the board. Attacks, damage and turns are all buttons, and only you see an enemy's HP.
    /buff passes an adjustment from one player to another.
    
    {"**"}The recap**
    /session start keeps the channel's public rolls, and /session end shows who was lucky.
settings-of-thread = **This private thread's settings** (default: as its channel)
storage-full-user = Nothing was done: the rolls and steps that are kept for you have reached { $megabytes } MB. Most expire after 30 days, and a session's 30 days after `/session end`. Outside a session, plain dice still roll.
storage-full-server = Nothing was done: the rolls and steps that are kept for this server have reached { $megabytes } MB. Most expire after 30 days, and a manager can erase them all with `/forget`. Outside a session, plain dice still roll.
options-unused = Given, but not used in this answer: { $names }
