## Commands

command-character = Your characters: import a sheet, then roll by name
command-character-import = Import a sheet from a file, an address or a paste
command-character-use = Choose the character that you play in this channel
command-character-show = A character's counters and combos, with buttons for the session
command-character-list = List your characters
command-character-set = Set a counter or a variable of your character
command-character-delete = Delete a character
command-character-export = Save a character as a file that imports back unchanged
option-character-import-file = ゆとシート JSON, ココフォリア JSON, ユドナリウム XML or a chat palette
option-url = The address of a ゆとシート sheet. With neither this nor a file, a box opens to paste into
option-character-import-name = What to call them (default: the sheet's name). The same name updates that character
option-character-use-name = The character's name. Leave it out to play without one
option-character-show-name = The character's name (default: the one in use)
option-character-export-name = The character's name (default: the one in use)
option-character-delete-name = The character's whole name
option-character-set-variable = A counter or a variable, such as HP
option-character-file = A sheet or a chat palette
option-skill = A check that each member's character has, such as 情報:UGN
option-sheet = A character's file. Repeat it for a party
option-set = Sets one of the character's values, such as HP=12
topic-characters = Player: your character
help-characters = **Import once, then roll by name**
    /character import takes a ゆとシート address or file, a ココフォリア or ユドナリウム piece, or a chat palette. /character new makes one from a form.

    Type a name into /roll, or pick it from the list: `目星 ハード`, `勇気+戦い コール`, or a combo. Costs are paid for you, and what may follow comes as buttons.
    Type `:HP-3` or `:SAN-1D6` into /roll to change a counter. Every change has an Undo button.

    /character show is the dashboard, and /character use switches character.

## Importing

character-import-title = Import a character
character-import-example = A ココフォリア piece, a chat palette, or a ゆとシート address
import-name-label = Name (default: the sheet's)
import-file-or-address = Give a file or an address, not both.
character-imported = Imported { $name } ({ $game }), now in use here
character-imported-unnamed = Imported as { $name } ({ $game }), now in use here. Import with a name to update them later
character-updated = Updated { $name } ({ $game })
character-unchanged = { $name } ({ $game }) is up to date
character-unnamed = Character { $number }
import-counter-assumed = No { $name } was given, so it starts at { $value }. `:{ $name }=` and a number in /roll sets it.
import-cost-lacks-counter = ⚠ A cost uses { $names }, which the file doesn't give. Add it with /character set.
import-no-character = No check and no counter was found, so nothing was imported.
import-what-to-send = Send ゆとシート's Double Cross JSON, ココフォリア's clipboard JSON, ユドナリウム's XML, or a chat palette as UTF-8 text.
import-zip = The zip must hold one character's XML file. Save that character alone, and send it again.
import-unknown = That file is not a kind of sheet that I know.
import-broken = The file is damaged or cut short ({ $detail }). If it was too long to paste, attach it.
import-changes-presets = ⚠ Its variables change presets that you had: { $names }. To keep characters apart, use /character import.
import-many-notes = The first of { $count } notes:
note-defined-twice = ⚠ { $name } is defined twice: { $used } is used, and { $unused } is not.
note-no-check = { $name } has no dice, so it is only a cost.
note-general-power = The damage line is attack power { $power }, kept as { $name }.
note-costs-left-out = Presets keep no counters, so { $count } such lines were left out: { $costs }. /character import keeps them.
palette-skipped-text = { $line }: { $cause }
mistake-dice-after-counter = A check follows the counter. Put the check first, or on a line of its own.
mistake-dice-in-words = It has dice, but no check that can be rolled.
mistake-damage-without-check = It is a damage line, and no check was found that it belongs to.
mistake-export-is-character = That is a character's file. Use /character import.
mistake-export-is-newer = That file is from a newer version of this bot.
mistake-export-edited = That file was edited, and two checks now share a name or an id.
limit-sheet-size = A file can be at most 1 MB ({ $max } bytes).
limit-characters = You can keep { $max } characters. Delete one first.

## Fetching a sheet

sheet-fetching-off = This bot doesn't fetch sheets. Download the sheet's JSON, and attach it.
sheet-site-not-listed = Sheets are fetched only from { $sites }. From any other site, download the JSON and attach it.
sheet-site-silent = The sheet's site didn't answer. Nothing was imported. Try later, or attach the JSON.
sheet-redirected = The site sent me on to an address that I may not follow. Download the JSON, and attach it.
sheet-not-there = There is no Double Cross sheet at that address. Check the address, and that the sheet isn't hidden.
sheet-no-address = This character didn't come from an address.
button-fetch-again = Fetch the sheet again
host-wanted-origins = a list of sites with no path, such as https://example.org
host-no-web-client = Could not set up fetching sheets: { $detail }

## Keeping characters

character-title = { $name } ({ $game })
character-counter = { $name } **{ $value }**
character-counters = { $counters }
character-checks = Checks ({ $count }): { $names }
character-entry = **{ $name }** { $parts }
character-every-check = **Every check, as it stands**
characters-title = **Your characters: { $count }**
characters-entry = { $name }
characters-entry-in-use = **{ $name }** (in use here)
characters-none = You have no characters yet. Start with /character import.
character-needed = You have no character in use in this channel. Pick one with /character use, or start with /character import.
character-unknown = No one character of yours is called **{ $name }**. You have: { $names }
character-in-use = You now play **{ $name }** in this channel.
character-put-away = You no longer play **{ $name }** in this channel. They are still in /character list.
character-deleted = Deleted **{ $name }**. This can be undone until you delete another.
character-exported = Here is **{ $name }**. /character import takes this file back unchanged.
character-gone = That character has been deleted.
character-name-taken = You have another character called **{ $name }** by now.
not-your-character = This button acts for a character, so only their player can use it.
player-as = { $user } as { $character }

## Counters

changed-by = { $name } { $old } → { $new } ({ $by })
    .brief = { $name } { $old } → { $new }
changed-to = { $name } { $old } → { $new }
changed-line = **{ $line }**
    .brief = { $line }
value-none = none
nothing-changed = Nothing changed
counter-needs-colon = To change a counter, put a colon before it: :{ $step }. Nothing was changed.
counter-dice = { $counter }: rolled { $faces }
counter-unknown = This character has no **{ $name }**. Check the name, or add it with /character set.
counter-not-a-number = **{ $name }** must be a whole number.
counter-derived = **{ $name }** follows from other values, so it can't be set.
counter-too-few = Not enough **{ $name }**: you have { $held }. Nothing was changed.
value-not-among = **{ $name }** is one of: { $values }
limit-counter = A counter stays within ±{ $max }.
mistake-counter-line = Write a change as :HP-12, :HP+1D10 or :HP=20.
cost-needs-whole-name = **{ $name }** has a cost and no roll. Type its name alone, or join it to a check with `+`.
mistake-only-a-cost = It has no check. Type it into /roll to pay its cost.
mistake-unclear-name = That fits several checks: { $names }
suggest-now = { $name } is { $value }
button-undo = Undo
button-do-again = Do it again
done-already = That was done already, and nothing has changed again.
undone-already = That has been undone already.
undo-too-old = That can no longer be undone. Change the value, or delete the character, by hand.
undid-change = undone
undid-import = Took back the import of **{ $name }**.
undid-update = **{ $name }** is back to the sheet before.
undid-deletion = **{ $name }** is back.
undid-title = Undone
undid-command = Undone.
undid-pick = The character in use here is back as it was.
undid-nothing-picked = You have picked another character since, who stays in use.

## The party

party-as-character = (character)
party-add-needs-check = Give a check, or import a character first with /character import.
party-needs-skill = **{ $name }** is a character, so say which check to use with the skill option.
skill-needs-characters = A skill needs a party of characters. Leave out the party, and have each player use /character import or /party add.
member-check-unread = That check of **{ $name }** can't be read: { $cause }

## The terminal

set-needs-sheet = --set changes a character. Name one with --sheet.
set-needs-value = Write --set as NAME=VALUE, not { $text }.
sheet-has-unread = { $path }: { $count } lines could not be read. `saiyomi character` lists them.
party-or-sheets-needed = List the party's checks, or give each member's file with --sheet.
counter-at-floor = { $name } stops at { $bound }.
counter-at-ceiling = { $name } stops at its maximum, { $bound }.
counter-over-maximum = That is over the maximum { $name }, { $bound }.
undo-overtaken = **{ $name }** has since been set or reached a limit, so taking this back would give a wrong value. Undo the later change first, or set it by hand.
entry-gone = The character no longer has that check: it was renamed or removed. Nothing was rolled.
offer-changed = ⚠ **Things have changed since that button was made, so nothing was done.** This is how it stands now.
offer-rolls = It would roll { $dice }.
offer-costs = It would cost { $costs }.
button-go-ahead = Go ahead
roll-taken-back = That result was undone, so nothing can follow from it.
roll-too-old = That roll is over 30 days old. Please roll again.
not-your-question = The character has changed since this was asked, so only their player can use its buttons.
unseen-change = ⚠ Discord may not have shown this earlier result of yours, which still counts:
button-undo-unseen = Undo the earlier one
changed-for = { $name }:
    .brief = { $name }
command-character-new = Make a character from a stat block, or from the game's form
option-character-new-game = The game. Left out, it is the channel's
option-stats = A name, then values: Aoi HP30 init7 attack:10DX7+4[power 12]. Left out, a form opens
form-title = New character: { $game }
form-name = Name
form-stats = A number or a check after each, or a blank
form-needs-game = Choose the **game**, or give **stats**.
form-dx = hp: init: encroachment: lois: body: sense: mind: social: armor: guard: dodge: attack: cost:
form-utakaze = hope:6 dragon: 勇気: 知恵: 愛情: 戦い: 冒険: 騎乗: 狩り: 感覚: 学問: 歌: 説得: 心話:
form-detatoko = stamina: will: flag:0 Skill:
form-assault = hp: init: attack:
form-coc7 = HP: SAN: luck: STR: CON: POW: DEX: APP: SIZ: INT: EDU: dodge: Spot: Listen:
form-coc6 = HP: SAN: STR: CON: POW: DEX: APP: SIZ: INT: EDU: dodge: Spot: Listen:
form-emoklore = HP: MP: resonance:1 Search:1DM<=5
form-shinobigami = life:6 Skill:SG>=5
form-plain = hp: init: attack:
stat-word = { $word } is neither a value nor a check, so nothing was stored.
stat-check = { $word }: { $cause }
stat-twice = { $word } is given twice.
stat-name-missing = Begin each stat block with a name.
stat-example = Write a name, and then each word with its value: `Aoi hp:30 init:7`
limit-stat-block-length = Stat blocks can be { $max } characters long in all.
limit-stat-word-length = One word of a stat block can be { $max } characters long.
limit-copies = One list can hold { $max } stat blocks, copies included.
limit-uses = An attack can have { $min } to { $max } uses.
limit-stat-value = A value in a stat block can be from { $min } to { $max }.
limit-json-values = A JSON file can hold { $max } values at most.
limit-xml-depth = An XML file can be nested { $max } deep at most.
limit-counter-steps = One action can make { $max } changes at most.
note-no-number = ⚠ { $name } is { $value }, which is no whole number, so it is not a counter.
sheet-site-refuses = The sheet's site turned the bot away. Try later, or send the sheet's JSON as a file.
counter-fixed-check = The check **{ $name }** is written with fixed numbers, so this wouldn't change it. Adjust it as you roll, as in `{ $name }+2`, or import the sheet again.
refused-no-check = **{ $name }** has no check, and so no odds. /roll does it.
character-not-in-use = No character is in use in this channel. Pick one, and type it again.
button-use-here = Use { $name } here
button-name = { $name }
button-join = Join the party
party-members = Party: { $names }
doubt-edition = ❓ The sheet doesn't say its edition. It is read as { $game }.
button-other-game = It is { $game }
mistake-unsettled = The sheet leaves something open that changes these dice. /roll asks for it.
mistake-unknown-rule = { $word } looks like a rule, but none that this check has, so nothing was rolled. If it is a comment, put `# ` before it.
mistake-unsaid = This roll needs its { $word }. Type it after the name, as in { $word }5.
rules-dx = These work: `dice+2` `crit-1` `+4` `power+5` `>=20`
rules-utakaze = These work: `call` `call5` `dice+1` `>=3` `opposed`
rules-detatoko = These work: `rank+1` `+2` `half` `>=10`
rules-assault = This game has no modifiers. Type the check with its new target: `AE55`
rules-coc7 = These work: `hard` `extreme` `bonus1` `penalty1` `half` `+10`
rules-coc6 = These work: `half` `1/5` `*2` `+10`
rules-emoklore = These work: `intensity5` `完全一致` `属性一致` `dice+1` `+1`
rules-shinobigami = These work: `plot4` `special11` `+1` `>=7`
rules-plain = Write a modifier in the formula: `2D6+3`
limit-sheet-checks = A character can have { $max } checks at most.
changed-from-nothing = { $name } is now { $new }
limit-zip-size = A zip can be at most 10 MB ({ $max } bytes), and any other file 1 MB.
limit-zip-files = A zip can hold at most { $max } files. Save that character alone, and send it again.
stat-nearly = { $word } is nearly { $meant }, so nothing was stored. Write { $meant }, or a name that is less like it.
stat-bonus-missing = { $damage } adds a damage bonus that the block doesn't give. Add it, as in `DB+1D4` or `DB0`.
only-notes = 📝 Kept only as notes: { $notes }
note-not-kept = Not kept, since no check uses them: { $names }
note-chatter = Not kept, since they have no dice: { $lines }
character-replaced = ⚠ Replaced all of { $name } ({ $game }), who no longer has { $gone }. To add one value, undo this and use /character set
character-made = Made { $name } ({ $game }), now in use in this channel
