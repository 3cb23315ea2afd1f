## Rolls that BCDice-API makes

remote-silent = BCDice didn't answer in time for { $system }, so nothing was rolled. Try again in a moment. /roll still rolls ordinary dice, with plain as its game.
remote-nonsense = BCDice's answer couldn't be read, so nothing was rolled. Tell the bot's host if it goes on.
remote-no-system = This bot's BCDice has no system called { $system }. Pick the game again with /settings channel.
remote-list-not-read = BCDice didn't answer, so its systems weren't searched. Try again in a moment.
remote-rows-not-read = It couldn't be read from BCDice just now. Trying again may do it.
remote-note = Rolled by BCDice. Such rolls have no odds.
remote-no-odds = That is rolled by BCDice, if it can be rolled here, and so has no odds. Give it to /roll.
remote-may-score-otherwise = These odds aren't by the rules of { $system }, which may have its own criticals and fumbles.
remote-table-of-another-game = That table isn't in the books of this channel's game. Name its game with the game option, or add it with /table add.
remote-secret-in-call = That is a secret roll. Call it with the secret option.
remote-suggestion = rolled by BCDice
remote-game-set = This game is rolled by BCDice, so its rolls have no odds. `/help` shows its commands.
remote-game-without-api = This game needs BCDice-API, which the bot's host has not set up. Its dice are rolled as ordinary dice.
remote-help = **{ $game }**
    It is rolled by BCDice, with `/roll` or in chat, and has no odds. This is BCDice's own help:
    { $commands }
remote-help-line = { "\u000A" }{ $line }
host-bcdice-sound = BCDice-API: it rolls, and has { $count } systems
host-bcdice-silent = BCDice-API: no answer in 2 seconds. Check that it is running, and that bcdice_api (BCDICE_API) has its address and port.
host-bcdice-nonsense = BCDice-API: what answers is not version 2 of BCDice-API, or it redirects. Set bcdice_api (BCDICE_API) to its final address, without /v2.
bcdice-cannot-read = BCDice can't read { $command } in this game. /help shows the commands, and most of the books' tables take no modifier.
