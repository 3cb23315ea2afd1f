//! `/preset import`: a chat palette, pasted into a dialog or attached.

use super::context::{Context, Done};
use super::library;
use crate::answer::palette as report;
use crate::answer::presets;
use crate::discord::invocation::{Callback, Failure, Invocation};
use crate::notation::Reader;
use crate::notation::palette::{BYTES, Palette};
use serde_json::json;
use serenity::all::{
    ActionRowComponent, Attachment, CreateActionRow, CreateInputText, CreateModal, InputTextStyle,
    ModalInteraction,
};

const DIALOG: &str = "1|import";

#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Option<Attachment>) -> Done {
    let invocation = ctx.data();
    let Some(file) = file else {
        return open_dialog(invocation).await;
    };
    BYTES.check_count(file.size as usize)?;
    invocation.defer().await?;
    let bytes = invocation
        .bot
        .api
        .download(&file.url, BYTES.max as usize)
        .await
        .map_err(|error| {
            tracing::warn!("an attachment was not fetched: {error}");
            text!("palette-not-fetched")
        })?;
    store(invocation, report::text(&bytes)?.to_owned()).await
}

async fn open_dialog(invocation: &Invocation) -> Done {
    let wording = invocation.language.plain();
    let input = CreateInputText::new(
        InputTextStyle::Paragraph,
        wording.say(&text!("import-label")),
        "palette",
    );
    let input = input.placeholder(wording.say(&text!("import-example")));
    let dialog = CreateModal::new(DIALOG, wording.say(&text!("import-title")))
        .components(vec![CreateActionRow::InputText(input)]);
    invocation.respond(Callback::Dialog, json!(dialog)).await
}

pub async fn submitted(invocation: &Invocation, dialog: &ModalInteraction) -> Done {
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
    invocation.defer().await?;
    store(invocation, pasted).await
}

async fn store(invocation: &Invocation, text: String) -> Done {
    let known = invocation
        .bot
        .store
        .library(invocation.user)
        .await
        .map_err(Failure::not_saved)?;
    let dialect = invocation.dialect();
    let palette = invocation
        .work(move || Palette::parse(&text, Reader::new(&known, dialect)))
        .await??;
    library::edit(invocation, |library| presets::import(library, palette)).await
}
