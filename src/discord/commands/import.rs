//! `/preset import`: a chat palette, pasted into a dialog or attached.

use super::context::{Context, Done};
use super::library;
use crate::answer::palette as report;
use crate::answer::presets;
use crate::discord::gateway::{Submission, Upload};
use crate::discord::invocation::{Callback, Failure, Invocation};
use crate::notation::Reader;
use crate::notation::palette::{BYTES, Palette};
use serde_json::json;
use serenity::all::Attachment;

const DIALOG: &str = "1|import";
const PASTE_BOX: &str = "palette";

#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Option<Attachment>) -> Done {
    let invocation = ctx.data();
    let Some(file) = file else {
        return open_dialog(invocation).await;
    };
    let upload = Upload {
        url: file.url,
        size: file.size as usize,
    };
    BYTES.check_count(upload.size)?;
    invocation.defer().await?;
    store(invocation, download(invocation, &upload).await?).await
}

/// Written out, because serenity has no builder for labels or file uploads.
async fn open_dialog(invocation: &Invocation) -> Done {
    const TEXT_INPUT: u8 = 4;
    const LABEL: u8 = 18;
    const FILE_UPLOAD: u8 = 19;
    const PARAGRAPH: u8 = 2;

    let wording = invocation.language.plain();
    let paste_box = json!({
        "type": TEXT_INPUT,
        "custom_id": PASTE_BOX,
        "style": PARAGRAPH,
        "placeholder": wording.say(&text!("import-example")),
        "required": false,
    });
    let upload =
        json!({ "type": FILE_UPLOAD, "custom_id": "file", "max_values": 1, "required": false });
    let dialog = json!({
        "custom_id": DIALOG,
        "title": wording.say(&text!("import-title")),
        "components": [
            { "type": LABEL, "label": wording.say(&text!("import-label")), "component": paste_box },
            { "type": LABEL, "label": wording.say(&text!("import-file-label")), "component": upload },
        ],
    });
    invocation.respond(Callback::Dialog, dialog).await
}

/// With both a file and pasted text, the text follows the file.
pub async fn submitted(invocation: &Invocation, dialog: &Submission) -> Done {
    if dialog.custom_id != DIALOG {
        return Err(text!("outdated-command").into());
    }
    let pasted = dialog.text(PASTE_BOX);
    let Some(upload) = dialog.uploads.first() else {
        invocation.defer().await?;
        return store(invocation, pasted.to_owned()).await;
    };
    BYTES.check_count(upload.size)?;
    invocation.defer().await?;
    let mut text = download(invocation, upload).await?;
    if !pasted.is_empty() {
        text.push('\n');
        text.push_str(pasted);
    }
    store(invocation, text).await
}

async fn download(invocation: &Invocation, upload: &Upload) -> Result<String, Failure> {
    let downloaded = invocation
        .bot
        .api
        .download(&upload.url, BYTES.max as usize)
        .await;
    let bytes = downloaded.map_err(|error| {
        tracing::warn!("an attachment was not fetched: {error}");
        text!("palette-not-fetched")
    })?;
    Ok(report::text(&bytes)?.to_owned())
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
        .work(move |meter| Palette::parse(&text, Reader::new(&known, dialect, meter)))
        .await??;
    library::edit(invocation, move |library| presets::import(library, palette)).await
}
