//! What a player hands over: an attached file, or a dialog to paste into.

use std::borrow::Cow;

use serde_json::{Value as Json, json};
use serenity::all::Attachment;

use crate::answer::Language;
use crate::answer::{Text, clip};
use crate::character::ImportError;
use crate::character::files::{FILE_BYTES, ZIP_BYTES, unpacked};
use crate::discord::button::{Button, DialogKind};
use crate::discord::card::File;
use crate::discord::gateway::{Submission, Upload};
use crate::discord::invocation::{Callback, Failure, Invocation};
use crate::odds::Meter;

const PASTE_BOX: &str = "palette";
pub const NAME_BOX: &str = "name";

pub struct Dialog {
    pub kind: DialogKind,
    pub title: Text,
    pub example: Text,
    /// The label of its box for a name, and what that begins with, if it has one.
    pub name: Option<(Text, String)>,
}

const TEXT_INPUT: u8 = 4;
const LABEL: u8 = 18;
const FILE_UPLOAD: u8 = 19;
const ONE_LINE: u8 = 1;
const PARAGRAPH: u8 = 2;

/// One line, or with a `template` to fill in, several.
pub fn text_box(id: &str, label: &Text, template: Option<&Text>, invocation: &Invocation) -> Json {
    let wording = invocation.caller.language.plain();
    let mut input =
        json!({ "type": TEXT_INPUT, "custom_id": id, "style": ONE_LINE, "required": true });
    if let Some(template) = template {
        input["style"] = PARAGRAPH.into();
        input["value"] = wording.say(template).replace(' ', "\n").into();
    }
    json!({ "type": LABEL, "label": wording.say(label), "component": input })
}

/// Several lines, which begin as `start`. `example` shows while they are empty.
pub fn paragraph_box(
    id: &str,
    label: &Text,
    explanation: &Text,
    example: &Text,
    start: &str,
    invocation: &Invocation,
) -> Json {
    let wording = invocation.caller.language.plain();
    let mut input = json!({ "type": TEXT_INPUT, "custom_id": id, "style": PARAGRAPH, "required": true, "placeholder": wording.say(example) });
    if !start.is_empty() {
        input["value"] = start.into();
    }
    json!({ "type": LABEL, "label": wording.say(label), "description": wording.say(explanation), "component": input })
}

/// Written out, because serenity has no builder for labels or file uploads.
pub async fn open_dialog(
    invocation: &Invocation,
    button: &Button,
    title: &Text,
    components: &[Json],
) -> Result<(), Failure> {
    let title = clip(&invocation.caller.language.plain().say(title), 45);
    invocation
        .respond(
            Callback::Dialog,
            json!({ "custom_id": button.id(0), "title": title, "components": components }),
        )
        .await
}

impl Dialog {
    pub async fn open(self, invocation: &Invocation) -> Result<(), Failure> {
        let wording = invocation.caller.language.plain();
        let labelled = |label: Text, component| json!({ "type": LABEL, "label": wording.say(&label), "component": component });
        let paste_box = json!({
            "type": TEXT_INPUT,
            "custom_id": PASTE_BOX,
            "style": PARAGRAPH,
            "placeholder": wording.say(&self.example),
            "required": false,
        });
        let upload =
            json!({ "type": FILE_UPLOAD, "custom_id": "file", "max_values": 1, "required": false });
        let mut components = vec![
            labelled(text!("import-label"), paste_box),
            labelled(text!("import-file-label"), upload),
        ];
        if let Some((label, name)) = self.name {
            let mut name_box = json!({ "type": TEXT_INPUT, "custom_id": NAME_BOX, "style": ONE_LINE, "required": false });
            if !name.is_empty() {
                name_box["value"] = name.into();
            }
            components.push(labelled(label, name_box));
        }
        open_dialog(
            invocation,
            &Button::Dialog(self.kind),
            &self.title,
            &components,
        )
        .await
    }
}

/// Defers the reply, as `submitted` does.
pub async fn attached(invocation: &Invocation, file: Attachment) -> Result<Vec<u8>, Failure> {
    download(
        invocation,
        &Upload {
            url: file.url,
            size: file.size as usize,
        },
    )
    .await
}

/// With both a file and pasted text, the text follows the file.
pub async fn submitted(invocation: &Invocation, dialog: &Submission) -> Result<Vec<u8>, Failure> {
    let pasted = dialog.text(PASTE_BOX);
    let Some(upload) = dialog.uploads.first() else {
        invocation.defer().await?;
        return Ok(pasted.into());
    };
    let mut bytes = download(invocation, upload).await?;
    if !pasted.is_empty() {
        bytes.push(b'\n');
        bytes.extend(pasted.bytes());
    }
    Ok(bytes)
}

/// Gives a zip's sheet in place of the zip.
async fn download(invocation: &Invocation, upload: &Upload) -> Result<Vec<u8>, Failure> {
    ZIP_BYTES.check_count(upload.size)?;
    invocation.defer().await?;
    let mut _turn = None;
    if FILE_BYTES.check_count(upload.size).is_err() {
        _turn = Some(invocation.bot.large_downloads.lock().await);
    }
    let most = upload.size.max(FILE_BYTES.max as usize);
    let bytes = invocation
        .bot
        .api
        .download(&upload.url, most)
        .await
        .map_err(|error| {
            tracing::warn!("an attachment was not fetched: {error}");
            text!("palette-not-fetched")
        })?;
    let unpack = move |_: &Meter| {
        unpacked(&bytes)
            .map(Cow::into_owned)
            .map_err(ImportError::File)
    };
    Ok(invocation.work(unpack).await??)
}

/// For what an import's reply has no room for.
pub fn listing(lines: &[Text], language: Language) -> File {
    File {
        name: "unread.txt",
        contents: language.plain().lines(lines).into_bytes(),
    }
}
