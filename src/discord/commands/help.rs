//! `/help`

use super::{Context, Done};
use crate::discord::button::Action;
use crate::discord::card::Card;
use crate::discord::invocation::Delivery;
use crate::discord::replies::button;
use crate::odds::Game;

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Done {
    let (invocation, wording) = (ctx.data(), ctx.data().language.markdown());
    let games = Game::NAMES
        .iter()
        .map(|(_, name)| text!(format!("help-{name}")));
    let sections: Vec<_> = games
        .chain([text!("help-gm"), text!("help-presets")])
        .map(|section| wording.say(&section))
        .collect();
    let post = button(
        &text!("button-post"),
        Action::Reveal.id(invocation.user, ""),
        invocation.language,
    );
    let card = Card {
        title: wording.say(&text!("help-title")),
        rows: vec![vec![post]],
        ..Card::notice(sections.join("\n\n"))
    };
    invocation.send(card, Delivery::Private).await
}
