option-chat = Roll checks that are typed straight into the channel
chat-ready = ✅ Type `2d6` or a check's name into the channel to roll it. Put `?` in front for its odds.
chat-needs-invite = ⚠ **The bot can't chat here yet.** It needs to be in this server, and to view the channel, read its history, send messages (in threads too), embed links and attach files. [Add it with those permissions](https://discord.com/oauth2/authorize?client_id={ $application }&scope=bot&permissions={ $permissions }).
chat-needs-content = ⚠ **For now, a line has to mention the bot.** To change that, whoever hosts it turns on Message Content Intent in the [developer portal](https://discord.com/developers/applications/{ $application }/bot), and restarts it.
chat-private = 🔒 Only the writer can see this result.
button-show-private = Show me
chat-private-gone = That result is no longer kept.
limit-chat-lines = One message can roll up to { $max } lines. Nothing was rolled.
help-chat = **Rolling in chat**
    /settings channel turns it on. Beginning with a mention of the bot, or a direct message, works without that.
    `2d6` or `CCB<=75 Spot Hidden` rolls that check.
    The whole name of one of your character's checks rolls it, and `:HP-3` changes a value.
    `?10DX8>=30` asks for the odds.
    `S2d6` is a secret roll.
    Anything else is conversation, and the bot keeps none of it.
chat-role-mentioned = That was my role, so Discord didn't show me what you wrote. Pick the bot itself from the list after `@`, or use /roll.
