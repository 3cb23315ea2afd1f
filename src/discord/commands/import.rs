//! `/preset import`: a chat palette or a character's file, as presets.

use serenity::all::Attachment;

use super::context::{CommandResult, Context};
use crate::answer::palette::beyond;
use crate::answer::presets;
use crate::character::read_palette;
use crate::discord::button::DialogKind;
use crate::discord::card::Card;
use crate::discord::dialogs::{self, Dialog};
use crate::discord::gateway::Submission;
use crate::discord::invocation::Invocation;
use crate::games::CATALOG;
use crate::odds::Meter;
use crate::request::ReadContext;
use crate::table::Delivery;

#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Option<Attachment>) -> CommandResult {
    let invocation = ctx.data();
    let Some(file) = file else {
        let dialog = Dialog {
            kind: DialogKind::Presets,
            title: text!("import-title"),
            example: text!("import-example"),
            name: None,
        };
        return dialog.open(invocation).await;
    };
    store(invocation, dialogs::attached(invocation, file).await?).await
}

pub async fn submitted(invocation: &Invocation, dialog: &Submission) -> CommandResult {
    store(invocation, dialogs::submitted(invocation, dialog).await?).await
}

async fn store(invocation: &Invocation, bytes: Vec<u8>) -> CommandResult {
    let language = invocation.caller.language;
    let read = move |around: &ReadContext, meter: &Meter| {
        let reader = around.preset_reader(meter);
        let palette = read_palette(&bytes, &CATALOG.character_rules(), reader)?;
        let in_full = beyond(presets::MOST_LISTED, &palette.notes, &palette.skipped)
            .map(|lines| dialogs::listing(&lines, language));
        Ok((
            presets::changed_by(&palette, &around.saved_presets(), reader),
            palette,
            in_full,
        ))
    };
    let (changed, palette, file) = invocation.read(read).await?;
    let lines = invocation
        .play()
        .edit_presets(&invocation.caller_now(), move |sheet| {
            presets::import(sheet, palette, &changed)
        })
        .await?;
    let card = Card {
        file,
        ..Card::notice(language.markdown().lines(&lines))
    };
    invocation.send(card, Delivery::Private).await
}
