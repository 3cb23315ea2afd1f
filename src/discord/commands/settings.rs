//! `/settings …`

use std::sync::atomic::Ordering::Relaxed;

use serenity::all::Permissions;

use super::context::{Command, CommandResult, Context, SlashContext};
use super::declared::{self, Remembered};
use super::options::{Pickable, Picked, UNSET, label};
use super::{rows, suggest};
use crate::answer::question::Given;
use crate::answer::{Language, Refusal, Text};
use crate::discord::application::CHAT_PERMISSIONS;
use crate::discord::game_names;
use crate::discord::invocation::{Failure, Invocation};
use crate::games::CATALOG;
use crate::notation::name_key;
use crate::request::{Chat, Id, OwnThread, ReplyLanguage, Settings};
use crate::store::Scope;
use crate::table::Delivery;

impl Pickable for ReplyLanguage {
    fn all() -> Vec<(Self, &'static str)> {
        Self::NAMES.to_vec()
    }
}

impl Pickable for bool {
    fn all() -> Vec<(Self, &'static str)> {
        vec![(true, "true"), (false, "false")]
    }
}

/// Picking "default" unsets it.
type Setting<T> = Picked<Option<T>>;

/// `Bonus table` for `bonus_table`.
fn as_heading(option: &str) -> String {
    let mut heading = option.replace('_', " ");
    if let Some(first) = heading.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    heading
}

fn described(invocation: &Invocation, heading: Text, settings: &Settings) -> Vec<Text> {
    let (language, play) = (invocation.caller.language, invocation.play());
    let shown = |name: Option<&str>| label(name.unwrap_or(UNSET), language);
    let compact = settings.compact.map(|compact| compact.to_string());
    let chat = settings.chat.map(|_| settings.has_chat().to_string());
    let game = settings.game.as_deref();
    let game = game.map(|name| game_names::title_of_setting(name, play, language));
    let mut lines = vec![
        heading,
        text!(
            "settings-values",
            language = shown(settings.language.map(ReplyLanguage::name)),
            compact = shown(compact.as_deref()),
            game = game.unwrap_or_else(|| shown(None)),
            chat = shown(chat.as_deref())
        ),
    ];
    for (name, value) in &settings.options {
        let name = language
            .option("settings", name, Some("name"))
            .unwrap_or_else(|| as_heading(name));
        lines.push(text!(
            "settings-option",
            name = name,
            value = shown(Some(value))
        ));
    }
    if settings.remote_game().is_some() {
        lines.push(match play.bcdice {
            Some(_) => text!("remote-game-set"),
            None => text!("remote-game-without-api"),
        });
    }
    lines
}

/// `/settings`, with the options that the games add to it.
pub fn command() -> Command {
    let mut command = settings();
    for inner in command
        .subcommands
        .iter_mut()
        .filter(|inner| !inner.parameters.is_empty())
    {
        let options = CATALOG.remembered_options();
        inner
            .parameters
            .extend(options.iter().map(|option| declared::parameter(option)));
        inner.custom_data = Box::new(Remembered(options));
    }
    command.subcommands.push(rows::rows());
    command
}

/// What was picked. The games' options are read from the context.
struct Picks {
    language: Option<Setting<ReplyLanguage>>,
    compact: Option<Setting<bool>>,
    /// As it was typed.
    game: Option<String>,
    chat: Option<Setting<bool>>,
}

/// `None` unsets it.
async fn game_setting(typed: &str, invocation: &Invocation) -> Result<Option<String>, Refusal> {
    let is_unset = |language| name_key(&label(UNSET, language)) == name_key(typed);
    if name_key(typed) == UNSET || Language::ALL.into_iter().any(is_unset) {
        return Ok(None);
    }
    let found = game_names::find_any(Some(typed), invocation.play()).await?;
    Ok(found.map(|game| game.name().to_owned()))
}

async fn change(ctx: SlashContext<'_>, scope: Scope, heading: Text, picks: Picks) -> CommandResult {
    let invocation = ctx.data();
    let game = match &picks.game {
        Some(typed) => Some(game_setting(typed, invocation).await?),
        None => None,
    };
    let apply = |settings: &mut Settings| {
        if let Some(Picked(language)) = picks.language {
            settings.language = language;
        }
        if let Some(Picked(compact)) = picks.compact {
            settings.compact = compact;
        }
        if let Some(Picked(chat)) = picks.chat {
            settings.chat = chat.map(|is_on| {
                if is_on {
                    Chat::On(invocation.caller.language)
                } else {
                    Chat::Off
                }
            });
        }
        if let Some(game) = game {
            settings.game = game;
        }
        for option in CATALOG.remembered_options() {
            let Some(Given::Word(value)) = declared::given(ctx, option) else {
                continue;
            };
            if option.values().contains(&value) {
                settings.options.insert(option.name.to_owned(), value);
            } else {
                settings.options.remove(option.name);
            }
        }
    };
    let settings = invocation
        .store()
        .edit_settings(scope, invocation.caller.user, apply)
        .await?;
    let mut lines = described(invocation, heading, &settings);
    lines.extend(about_chat(invocation, &settings)?);
    invocation.tell(&lines, Delivery::Private).await
}

/// Where chat is on: how to use it, or what it still lacks.
fn about_chat(invocation: &Invocation, settings: &Settings) -> Result<Vec<Text>, Failure> {
    if !settings.has_chat() || invocation.caller.place.guild.is_none() {
        return Ok(Vec::new());
    }
    let application = invocation.address()?.application;
    let mut lines = Vec::new();
    if invocation.bot_permissions.administrator()
        || invocation.bot_permissions.contains(CHAT_PERMISSIONS)
    {
        invocation.bot.posts.reopen(invocation.channel);
    } else {
        lines.push(text!(
            "chat-needs-invite",
            application = application.to_string(),
            permissions = CHAT_PERMISSIONS.bits().to_string()
        ));
    }
    if !invocation.bot.reads_content.load(Relaxed) {
        lines.push(text!(
            "chat-needs-content",
            application = application.to_string()
        ));
    }
    if lines.is_empty() {
        lines.push(text!("chat-ready"));
    }
    Ok(lines)
}

/// The server that the user may manage.
pub(super) fn managed_server(invocation: &Invocation) -> Result<Id, Failure> {
    let guild = invocation
        .caller
        .place
        .guild
        .ok_or(text!("only-in-servers"))?;
    if invocation.may(Permissions::MANAGE_GUILD) {
        Ok(guild)
    } else {
        Err(text!("needs-manage-server").into())
    }
}

#[poise::command(slash_command, subcommands("show", "channel", "server"))]
async fn settings(_: Context<'_>) -> CommandResult {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> CommandResult {
    let invocation = ctx.data();
    let Settings {
        language,
        compact,
        chat,
        game,
        options,
        library,
        remote,
    } = invocation.store().settings(invocation.caller.place).await?;
    let in_force = Settings {
        language: language.or(Some(ReplyLanguage::Askers)),
        compact: compact.or(Some(false)),
        chat: chat.or(Some(Chat::Off)),
        game: game.or(Some(CATALOG.default_game().name().to_owned())),
        options,
        library,
        remote,
    };
    let mut lines = described(invocation, text!("settings-in-force"), &in_force);
    lines.extend(rows::listed(&in_force.library.rows));
    lines.extend(about_chat(invocation, &in_force)?);
    invocation.tell(&lines, Delivery::Private).await
}

#[poise::command(slash_command)]
async fn channel(
    ctx: SlashContext<'_>,
    language: Option<Setting<ReplyLanguage>>,
    compact: Option<Setting<bool>>,
    #[autocomplete = "suggest::game_setting"] game: Option<String>,
    chat: Option<Setting<bool>>,
    whole_forum: Option<bool>,
) -> CommandResult {
    if !ctx.data().may(Permissions::MANAGE_CHANNELS) {
        return Err(text!("needs-manage-channels").into());
    }
    let mut place = ctx.data().caller.place;
    if whole_forum == Some(true) {
        place = place.parent();
    }
    let heading = match place.thread {
        Some(OwnThread::ForumPost(_)) => text!("settings-of-post"),
        Some(OwnThread::Private(_)) => text!("settings-of-thread"),
        None => text!("settings-of-channel"),
    };
    change(
        ctx,
        Scope::Channel(place),
        heading,
        Picks {
            language,
            compact,
            game,
            chat,
        },
    )
    .await
}

#[poise::command(slash_command)]
async fn server(
    ctx: SlashContext<'_>,
    language: Option<Setting<ReplyLanguage>>,
    compact: Option<Setting<bool>>,
    #[autocomplete = "suggest::game_setting"] game: Option<String>,
    chat: Option<Setting<bool>>,
) -> CommandResult {
    let scope = Scope::Server(managed_server(ctx.data())?);
    change(
        ctx,
        scope,
        text!("settings-of-server"),
        Picks {
            language,
            compact,
            game,
            chat,
        },
    )
    .await
}
