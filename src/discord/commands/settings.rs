//! `/settings …`

use super::options::{Choices, Pick, label};
use super::{Context, Done};
use crate::answer::Text;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::odds::Game;
use crate::store::{ReplyLanguage, Scope, Settings};
use serenity::all::Permissions;

impl Choices for ReplyLanguage {
    fn all() -> Vec<(Self, &'static str)> {
        Self::NAMES.to_vec()
    }
}

impl Choices for Game {
    fn all() -> Vec<(Self, &'static str)> {
        Self::NAMES.to_vec()
    }
}

impl Choices for bool {
    fn all() -> Vec<(Self, &'static str)> {
        vec![(true, "true"), (false, "false")]
    }
}

/// Picking "default" unsets it.
type Setting<T> = Pick<Option<T>>;

fn described(invocation: &Invocation, heading: Text, settings: Settings) -> [Text; 2] {
    fn shown<T: Choices + PartialEq>(invocation: &Invocation, setting: Option<T>) -> String {
        let name = Option::<T>::all()
            .into_iter()
            .find(|choice| choice.0 == setting)
            .map_or("", |choice| choice.1);
        label(name, invocation.language)
    }
    let Settings {
        language,
        compact,
        game,
    } = settings;
    [
        heading,
        text!(
            "settings-values",
            language = shown(invocation, language),
            compact = shown(invocation, compact),
            game = shown(invocation, game)
        ),
    ]
}

async fn change(
    invocation: &Invocation,
    scope: Scope,
    heading: Text,
    language: Option<Setting<ReplyLanguage>>,
    compact: Option<Setting<bool>>,
    game: Option<Setting<Game>>,
) -> Done {
    let apply = |settings: &mut Settings| {
        settings.language = language.map_or(settings.language, |picked| picked.0);
        settings.compact = compact.map_or(settings.compact, |picked| picked.0);
        settings.game = game.map_or(settings.game, |picked| picked.0);
    };
    let settings = invocation
        .bot
        .store
        .edit_settings(scope, invocation.user, apply)
        .await
        .map_err(Failure::not_saved)?;
    invocation
        .tell(&described(invocation, heading, settings), Delivery::Private)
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
        game: Some(game.unwrap_or_default()),
    };
    invocation
        .tell(
            &described(invocation, text!("settings-in-force"), in_force),
            Delivery::Private,
        )
        .await
}

#[poise::command(slash_command)]
async fn channel(
    ctx: Context<'_>,
    language: Option<Setting<ReplyLanguage>>,
    compact: Option<Setting<bool>>,
    game: Option<Setting<Game>>,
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
    game: Option<Setting<Game>>,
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
