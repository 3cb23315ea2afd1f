//! `/settings …`

use super::options::{Choices, Pick, label};
use super::{Context, Done};
use crate::answer::Text;
use crate::discord::visit::{Delivery, Failure, Visit};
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

fn described(visit: &Visit, heading: Text, settings: Settings) -> [Text; 2] {
    fn shown<T: Choices + PartialEq>(visit: &Visit, setting: Option<T>) -> String {
        let name = Option::<T>::all()
            .into_iter()
            .find(|choice| choice.0 == setting)
            .map_or("", |choice| choice.1);
        label(name, visit.language)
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
            language = shown(visit, language),
            compact = shown(visit, compact),
            game = shown(visit, game)
        ),
    ]
}

async fn change(
    visit: &Visit,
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
    let settings = visit
        .bot
        .store
        .edit_settings(scope, visit.user, apply)
        .await
        .map_err(Failure::not_saved)?;
    visit
        .tell(&described(visit, heading, settings), Delivery::Private)
        .await
}

/// The server that the user may manage.
pub(super) fn managed_server(visit: &Visit) -> Result<crate::store::Id, Failure> {
    let guild = visit.place.guild.ok_or(text!("only-in-servers"))?;
    if visit.may(Permissions::MANAGE_GUILD) {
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
    let visit = ctx.data();
    let Settings {
        language,
        compact,
        game,
    } = visit
        .bot
        .store
        .settings(visit.place)
        .await
        .map_err(Failure::not_read)?;
    let in_force = Settings {
        language: language.or(Some(ReplyLanguage::Askers)),
        compact: compact.or(Some(false)),
        game: Some(game.unwrap_or_default()),
    };
    visit
        .tell(
            &described(visit, text!("settings-in-force"), in_force),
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
    let visit = ctx.data();
    if !visit.may(Permissions::MANAGE_CHANNELS) {
        return Err(text!("needs-manage-channels").into());
    }
    change(
        visit,
        Scope::Channel(visit.place),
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
    let visit = ctx.data();
    change(
        visit,
        Scope::Server(managed_server(visit)?),
        text!("settings-of-server"),
        language,
        compact,
        game,
    )
    .await
}
