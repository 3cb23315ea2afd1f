## Options that several commands share. `option-<command>-<option>` words one differently.

option-dice = The number of dice
option-target = The target to reach
option-modifier = A number added to the result (default 0)
option-rerolls = Rerolls you already have (default 0)
option-private = Show the answer to you alone
option-check = A check such as 10DX8+4>=30 or 2D6+3>=8, or a preset's name

## Any game

command-odds = The odds of a check in BCDice notation
command-roll = Roll a check, with its chance and how lucky it was
command-compare = Two to six checks side by side
option-checks = Checks separated by commas, such as 12DX8+4, 8DX7
command-gm = For the GM
command-gm-difficulty = What each difficulty does to the party
option-party = Each member's check and name, such as 8DX8+2 Aoi, 4DX Ren
option-gm-difficulty-target = A difficulty to look at. Cthulhu 7th: 1 Regular, 2 Hard, 3 Extreme; 6th: a change to the skill
option-want = The success rate you want, in percent (default 70)
option-gm-difficulty-private = Show the answer to you alone (default: yes)
command-help = How to use Saiyomi

## What the bot remembers

command-preset = Your saved checks
command-preset-save = Save a check under a name
command-preset-list = List your presets and variables
command-preset-delete = Delete a preset
command-preset-set = Set a variable, for every preset that uses it
command-preset-unset = Delete a variable
command-preset-import = Import a chat palette
command-preset-export = Download your presets as a chat palette
option-name = The preset's name
option-variable = The variable's name, such as DB
option-value = Its value: a number or a formula
option-file = A chat palette as a UTF-8 text file
option-preset-import-file = A UTF-8 text file. Leave it out to paste the palette instead
command-party = This channel's party, for /gm difficulty
command-party-add = Enter your check, or several, in place of what you entered before
command-party-list = List the party
command-party-remove = Remove yourself or a member from the party
command-party-clear = Empty the party
option-party-add-check = A check and a name, such as 8DX8+2 Aoi, or a list of them (default: your character)
option-party-remove-name = The member (default: yours)
command-settings = Language, charts and game
command-settings-show = Show the settings in force here
command-settings-channel = Change this channel's settings (needs Manage Channels)
command-settings-server = Change this server's settings (needs Manage Server)
option-language = The language of replies
option-compact = Answers without a chart
option-game = The game played here. Its checks are read by its rules, and /help opens on it
option-odds-game = The game whose check it is. Left out, it is the channel's
option-roll-game = The game whose check it is. Left out, it is the channel's
option-help-game = The game to read about
option-rows = Rows of Sword World's power table, a line each: a power, then its ten values
option-whole-forum = In a forum's post: change the whole forum, and not this post alone
command-forget = Erase what Saiyomi has stored
option-scope = What to erase (default: everything about you)

## The terminal

command-saiyomi = Exact odds for tabletop dice, in Discord and here. With no command, runs the bot, and guides a first run.
command-palette = The odds of each check in a chat palette
command-serve = Run the bot
command-check = Check the settings, the database and the token
command-health = Ask a running bot whether it is connected
command-completions = Print a shell's completion script
option-shell = The shell
option-faces = Score dice thrown by hand, in the order thrown: 8,9,2
option-json = Print the figures as JSON
option-csv = Print the full table as CSV
option-png = Save the chart
option-lang = The language (default: the system's)
option-config = The bot's settings (default: config.toml, if there is one)
command-gm-call = Call for a check: one message, and each player presses Roll
option-gm-call-check = Anything that /roll takes, such as Spot Hidden, 2D6>=8 or 1/1D6
option-secret = Roll for everyone, and show only you the results
command-fight = Run a fight
command-fight-add = Prepare enemies, in private
command-fight-start = Bring in the party, and post the board
command-fight-show = Post the board again
command-fight-set = Correct a number or a status
command-fight-remove = Take someone out of the fight
command-fight-end = End the fight
option-enemies = Stat blocks, such as Agent×2 hp:25 init:8 attack:6DX+2[power 8]
option-fight-add-file = A text file of stat blocks, or a ココフォリア piece
option-fight-show-private = Show it only to you. The GM sees the enemies' HP
option-fight-set-name = Whom to change, one name or several
option-fight-remove-name = Whom to take out
option-change = Such as HP-12, init=20, @front, acted, dazed, or -dazed to clear it
option-roll-target = In a fight: whom it is aimed at, one name or several
option-as = For the GM: the enemy or absent player who rolls
command-buff = Give a bonus that rolls and odds count until it ends
option-effect = Such as +6D C-1 [power 5], guard+3D or HP+2D. -name takes a buff off
option-to = Who gets it, one name or several
option-until = When it ends. The default is with the scene
option-buff-name = With a name, /roll gives it again
option-only = The checks that it is held to
pick-attack = Their next attack
pick-round = This round
pick-scene = This scene
pick-session = This session
option-encounter = The name of a saved encounter
option-fight-add-encounter = Save them under this name, apart from the present fight
option-fight-remove-encounter = A saved encounter to delete, or to take the named enemy out of
option-uses = How often it can be used: 3 for the session, 1/scene or 1/round
pick-check = Their next check
