//! `/settings …`

use super::context::{Context, Done};
use super::options::{Pickable, Picked, label};
use crate::answer::Text;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::games::CATALOG;
use crate::store::{ReplyLanguage, Scope, Settings};
use serenity::all::Permissions;

impl Pickable for ReplyLanguage {
    fn all() -> Vec<(Self, &'static str)> {
        Self::NAMES.to_vec()
    }
}

struct GameName(&'static str);

impl Pickable for GameName {
    fn all() -> Vec<(Self, &'static str)> {
        CATALOG
            .games()
            .iter()
            .map(|game| (Self(game.name()), game.name()))
            .collect()
    }
}

impl Pickable for bool {
    fn all() -> Vec<(Self, &'static str)> {
        vec![(true, "true"), (false, "false")]
    }
}

/// Picking "default" unsets it.
type Setting<T> = Picked<Option<T>>;

fn described(invocation: &Invocation, heading: Text, settings: &Settings) -> [Text; 2] {
    let shown = |name: Option<&str>| label(name.unwrap_or("default"), invocation.language);
    let compact = settings.compact.map(|compact| compact.to_string());
    [
        heading,
        text!(
            "settings-values",
            language = shown(settings.language.map(ReplyLanguage::name)),
            compact = shown(compact.as_deref()),
            game = shown(settings.game.as_deref())
        ),
    ]
}

async fn change(
    invocation: &Invocation,
    scope: Scope,
    heading: Text,
    language: Option<Setting<ReplyLanguage>>,
    compact: Option<Setting<bool>>,
    game: Option<Setting<GameName>>,
) -> Done {
    let apply = |settings: &mut Settings| {
        if let Some(Picked(language)) = language {
            settings.language = language;
        }
        if let Some(Picked(compact)) = compact {
            settings.compact = compact;
        }
        if let Some(Picked(game)) = game {
            settings.game = game.map(|GameName(name)| name.to_owned());
        }
    };
    let settings = invocation
        .bot
        .store
        .edit_settings(scope, invocation.user, apply)
        .await
        .map_err(Failure::not_saved)?;
    invocation
        .tell(
            &described(invocation, heading, &settings),
            Delivery::Private,
        )
        .await
}

/// The server that the user may manage.
pub(super) fn managed_server(invocation: &Invocation) -> Result<crate::store::Id, Failure> {
    let guild = invocation.place.guild.ok_or(text!("only-in-servers"))?;
    if invocation.may(Permissions::MANAGE_GUILD) {
        Ok(guild)
    } else {
        Err(text!("needs-manage-server").into())
    }
}

#[poise::command(slash_command, subcommands("show", "channel", "server"))]
pub async fn settings(_: Context<'_>) -> Done {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Done {
    let invocation = ctx.data();
    let Settings {
        language,
        compact,
        game,
    } = invocation
        .bot
        .store
        .settings(invocation.place)
        .await
        .map_err(Failure::not_read)?;
    let in_force = Settings {
        language: language.or(Some(ReplyLanguage::Askers)),
        compact: compact.or(Some(false)),
        game: Some(CATALOG.dialect(game.as_deref()).played.name.to_owned()),
    };
    invocation
        .tell(
            &described(invocation, text!("settings-in-force"), &in_force),
            Delivery::Private,
        )
        .await
}

#[poise::command(slash_command)]
async fn channel(
    ctx: Context<'_>,
    language: Option<Setting<ReplyLanguage>>,
    compact: Option<Setting<bool>>,
    game: Option<Setting<GameName>>,
) -> Done {
    let invocation = ctx.data();
    if !invocation.may(Permissions::MANAGE_CHANNELS) {
        return Err(text!("needs-manage-channels").into());
    }
    change(
        invocation,
        Scope::Channel(invocation.place),
        text!("settings-of-channel"),
        language,
        compact,
        game,
    )
    .await
}

#[poise::command(slash_command)]
async fn server(
    ctx: Context<'_>,
    language: Option<Setting<ReplyLanguage>>,
    compact: Option<Setting<bool>>,
    game: Option<Setting<GameName>>,
) -> Done {
    let invocation = ctx.data();
    change(
        invocation,
        Scope::Server(managed_server(invocation)?),
        text!("settings-of-server"),
        language,
        compact,
        game,
    )
    .await
}
