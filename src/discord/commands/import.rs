//! `/preset import`: a chat palette or a character's file, as presets.

use super::context::{Context, Done};
use super::library;
use super::uploads::{self, Dialog};
use crate::answer::palette::beyond;
use crate::answer::{Refusal, presets};
use crate::character::read_palette;
use crate::discord::card::Card;
use crate::discord::gateway::Submission;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::games::CATALOG;
use crate::notation::Reader;
use crate::odds::Meter;
use serenity::all::Attachment;

pub const DIALOG: &str = "1|import";

#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Option<Attachment>) -> Done {
    let invocation = ctx.data();
    let Some(file) = file else {
        let dialog = Dialog {
            id: DIALOG,
            title: text!("import-title"),
            example: text!("import-example"),
            name: None,
        };
        return dialog.open(invocation).await;
    };
    store(invocation, uploads::attached(invocation, file).await?).await
}

pub async fn submitted(invocation: &Invocation, dialog: &Submission) -> Done {
    store(invocation, uploads::submitted(invocation, dialog).await?).await
}

async fn store(invocation: &Invocation, bytes: Vec<u8>) -> Done {
    let known = invocation
        .bot
        .store
        .library(invocation.user)
        .await
        .map_err(Failure::not_saved)?;
    let dialect = invocation.dialect();
    let language = invocation.language;
    let read = move |meter: &Meter| -> Result<_, Refusal> {
        let reader = Reader::new(&known, dialect, meter);
        let palette = read_palette(&bytes, &CATALOG.character_rules(), reader)?;
        let in_full = beyond(presets::MOST_LISTED, &palette.notes, &palette.skipped)
            .map(|lines| uploads::listing(&lines, language));
        Ok((presets::changed_by(&palette, reader), palette, in_full))
    };
    let (changed, palette, file) = invocation.work(read).await??;
    let lines = library::store(invocation, move |library| {
        presets::import(library, palette, &changed)
    })
    .await?;
    let card = Card {
        file,
        ..Card::notice(language.markdown().lines(&lines))
    };
    invocation.send(card, Delivery::Private).await
}
