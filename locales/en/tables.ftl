## A group's own random tables

command-table = This server's own random tables, rolled by name
command-table-add = Add or replace a table, from a file or by pasting it
command-table-list = List the tables, with their text as a file
command-table-remove = Remove a table
option-table-add-file = A text or CSV file in UTF-8. Leave it out to paste the table instead
option-table-add-name = What to roll it by, such as SST (default: its first line)
option-table-list-name = Only this table
option-table-remove-name = The table
option-table = A file of random tables, which are then rolled by name
table-form-title = Add a table
table-name-label = Name (default: its first line)
table-example = Weather
    2D6
    2-4:Rain
    5-9:Clouds
    10-12:Sun
table-added = { $count ->
        [one] The table is added.
       *[other] { $count } tables are added.
    }
table-entry = **{ $name }** · { $dice } · { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
table-how-to-roll = To roll it, give { $name } to `/roll` or `/gm call`, or type it in chat.
table-out-of-reach = The dice of { $name } reach { $rows } only with a modifier.
table-replaced = { $count ->
        [one] It replaced one of that name
       *[other] They replaced { $count } of the same names
    }, whose text is attached.
table-removed = { $name } is removed. Its text is attached, in case you want it back.
table-none = There are no tables here yet. `/table add` takes a name, the dice, and a line for each row.
table-count = { $count ->
        [one] 1 table
       *[other] { $count } tables
    }
table-unknown = There is no table called { $name } here. `/table list` shows those that there are.
table-not-yours = Someone else added { $name }. Only they, or a member with Manage Channels, can replace or remove it. Nothing was changed.
table-name-taken = A table can't be called { $name }, since typing that means something already. Give it another name. Nothing was saved.
table-subject = { $name } ({ $dice })
table-one-of-several = **{ $total }** { $text }
table-more-rows = The CSV has the other { $count } rows.
table-too-many-repeats = This table's rows are long, so one reply holds { $most } rolls at most.
head-thrown = Roll
column-from = From
column-to = To
mistake-table-modifier = This table takes no modifier, since its dice skip some numbers, as a D66 does.
topic-tables = Your own tables
help-tables = **Your own random tables**
    `/table add` opens a box for a name, the dice, and a line for each row, as in `2-4:Rain`. BCDice's and ココフォリア's tables can be pasted as they are, and so can a spreadsheet's cells.
    Then give its name to `/roll` or `/gm call`, or type it in chat. `S` before it is secret, `x3` repeats it, and `+1` after it moves the result. `/odds` gives each row's chance.
    No book's tables are included. To roll one by its keyword, such as `SST`, add it under that name.

## Mistakes in a table

table-not-text = That file isn't text in UTF-8. From Excel, save it as "CSV UTF-8", or copy the cells and paste them.
table-name-missing = The table has no name. Write one on the line above its dice.
table-name-unclear = More than one line above the dice could be the name. Keep only the name there, or give it in the name box.
table-name-for-several = That text has several tables, and a name is for one. Leave the name box empty. Nothing was saved.
table-name-twice = Two tables would have the same name. Give each its own, on the line above its dice.
table-dice-missing = The dice are missing. Write the name, then dice such as 1D6 or D66, then a line for each row, such as 1:Rain.
table-dice-unfit = A table can't use these dice: they have no highest result, or are too many.
table-not-a-row = This isn't a row. Begin it with its number and a colon, as in 3:Rain. For a line break inside a row, write \n.
table-backwards = Write the lower number first, as in 2-4.
table-gap = No row has { $number }.
table-gap-sorted = No row has { $number }. If the lower die is read first, write D66S for the dice.
table-overlap = Two rows have { $number }.
table-never-thrown = These dice never show { $number }.
limit-table-size = Tables can be added 500 kB ({ $max } bytes) at a time.
limit-table-name = A table's name has from { $min } to { $max } characters.
limit-table-rows = A table has from { $min } to { $max } rows.
limit-table-row-length = A row's text has from { $min } to { $max } characters.
limit-table-result = A table's numbers are from { $min } to { $max }.
limit-tables = A server can keep { $max } tables. Remove one first. Nothing was saved.
limit-tables-size = The tables of one server, or of one author, can take { $max } kB. Remove one first. Nothing was saved.
