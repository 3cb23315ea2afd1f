//! `/character new`: from a stat block, or from the game's form.

use super::import::{Owner, store};
use crate::answer::Text;
use crate::character::{Import, StatBlocks};
use crate::discord::button::{Button, DialogKind};
use crate::discord::commands::context::{CommandResult, Context};
use crate::discord::commands::suggest;
use crate::discord::dialogs::{self, NAME_BOX};
use crate::discord::game_names;
use crate::discord::gateway::Submission;
use crate::discord::invocation::Invocation;
use crate::games::CATALOG;
use crate::notation::trim;

const STATS_BOX: &str = "stats";

#[poise::command(slash_command)]
pub async fn new(
    ctx: Context<'_>,
    #[autocomplete = "suggest::game"] game: Option<String>,
    stats: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let named = game.as_deref().map(game_names::find).transpose()?;
    let played = invocation.caller.settings.game.as_deref();
    let game = named
        .map(|game| game.name())
        .or(played.map(|name| CATALOG.game_named(name).name()));
    match (stats, game) {
        (Some(stats), _) => make(invocation, game, stats, None).await,
        (None, Some(game)) => {
            let label = CATALOG.game_named(game).grammar.label();
            let title = text!("form-title", game = Text::name_of(label));
            let boxes = [
                dialogs::text_box(NAME_BOX, &text!("form-name"), None, invocation),
                dialogs::text_box(
                    STATS_BOX,
                    &text!("form-stats"),
                    Some(&Text::about(label, "form")),
                    invocation,
                ),
            ];
            dialogs::open_dialog(
                invocation,
                &Button::Dialog(DialogKind::NewCharacter {
                    game: game.to_owned(),
                }),
                &title,
                &boxes,
            )
            .await
        }
        (None, None) => Err(text!("form-needs-game").into()),
    }
}

pub async fn filled_in(invocation: &Invocation, game: &str, dialog: &Submission) -> CommandResult {
    // The form lists more than any one character has.
    let filled: Vec<_> = dialog
        .text(STATS_BOX)
        .lines()
        .filter(|line| !trim(line).ends_with([':', '：']))
        .collect();
    let name = Some(dialog.text(NAME_BOX).to_owned()).filter(|name| !trim(name).is_empty());
    make(invocation, Some(game), filled.join("\n"), name).await
}

async fn make(
    invocation: &Invocation,
    game: Option<&str>,
    stats: String,
    name: Option<String>,
) -> CommandResult {
    let dialect = CATALOG.dialect(game);
    let read = move |_: &_| {
        StatBlocks {
            games: &CATALOG.character_rules(),
            dialect,
        }
        .read(&stats, name.as_deref())
    };
    let sheet = invocation.work(read).await??;
    store(
        invocation,
        Import {
            sheet,
            state: None,
            unread: Vec::new(),
            notes: Vec::new(),
        },
        Owner::New,
    )
    .await
}
