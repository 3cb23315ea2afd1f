//! `/preset import`: a chat palette, pasted into a dialog or attached.

use super::{Context, Done, preset};
use crate::answer::palette as report;
use crate::discord::visit::{Callback, Failure, Visit};
use crate::notation::Library;
use crate::notation::palette::{BYTES, Palette};
use serde_json::json;
use serenity::all::{
    ActionRowComponent, Attachment, CreateActionRow, CreateInputText, CreateModal, InputTextStyle,
    ModalInteraction,
};

const DIALOG: &str = "1|import";

#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Option<Attachment>) -> Done {
    let visit = ctx.data();
    let Some(file) = file else {
        return open_dialog(visit).await;
    };
    BYTES.check_count(file.size as usize)?;
    visit.defer().await?;
    let bytes = visit
        .bot
        .api
        .download(&file.url, BYTES.max as usize)
        .await
        .map_err(|error| {
            tracing::warn!("an attachment was not fetched: {error}");
            text!("palette-not-fetched")
        })?;
    store(visit, report::text(&bytes)?.to_owned()).await
}

async fn open_dialog(visit: &Visit) -> Done {
    let voice = visit.language.plain();
    let input = CreateInputText::new(
        InputTextStyle::Paragraph,
        voice.say(&text!("import-label")),
        "palette",
    );
    let input = input.placeholder(voice.say(&text!("import-example")));
    let dialog = CreateModal::new(DIALOG, voice.say(&text!("import-title")))
        .components(vec![CreateActionRow::InputText(input)]);
    visit.respond(Callback::Dialog, json!(dialog)).await
}

pub async fn submitted(visit: &Visit, dialog: &ModalInteraction) -> Done {
    let pasted = dialog
        .data
        .components
        .iter()
        .flat_map(|row| &row.components)
        .find_map(|component| match component {
            ActionRowComponent::InputText(input) if dialog.data.custom_id == DIALOG => {
                input.value.clone()
            }
            _ => None,
        });
    let pasted = pasted.ok_or(text!("outdated-command"))?;
    visit.defer().await?;
    store(visit, pasted).await
}

async fn store(visit: &Visit, text: String) -> Done {
    let (known, game) = (
        visit
            .bot
            .store
            .library(visit.user)
            .await
            .map_err(Failure::not_saved)?,
        visit.game(),
    );
    let palette = visit
        .work(move || Palette::parse(&text, &known, game))
        .await??;
    preset::edit(visit, |library: &mut Library| {
        report::import(palette, library)
    })
    .await
}
