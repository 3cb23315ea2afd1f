//! `/help`

use super::context::{Context, Done};
use crate::answer::Text;
use crate::discord::button::Action;
use crate::discord::card::Card;
use crate::discord::invocation::Delivery;
use crate::discord::reply::button;
use crate::games::CATALOG;

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Done {
    let invocation = ctx.data();
    let wording = invocation.language.markdown();
    let mut sections = Vec::new();
    for game in CATALOG.games() {
        sections.push(wording.say(&Text::of_family("help", game.name())));
    }
    sections.push(wording.say(&text!("help-gm")));
    sections.push(wording.say(&text!("help-presets")));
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
