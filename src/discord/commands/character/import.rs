//! `/character import`: from a file, a paste or an address.

use crate::answer::character::imported;
use crate::answer::{Refusal, Text, palette};
use crate::character::{Character, CharacterId, Import, ImportError, Kept, KeptError, fingerprint};

use crate::discord::commands::context::{Context, Done};
use crate::discord::commands::uploads::{self, Dialog, NAME_BOX};
use crate::discord::gateway::Submission;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::discord::sheet_sites::{SheetAddress, looks_like_address};
use crate::games::CATALOG;
use crate::notation::{NAME_LENGTH, tidy};
use crate::odds::Meter;
use crate::render::Language;
use crate::store::{Listed, Shelf, Wanted};
use serenity::all::Attachment;

pub const DIALOG: &str = "2|character";

/// Whom a file is for.
enum Owner {
    /// Whoever has this name. An empty one leaves it to the file.
    Named(String),
    /// One who stays as they are named, and in use only where they were.
    Existing(Listed),
}

#[poise::command(slash_command)]
pub async fn import(
    ctx: Context<'_>,
    file: Option<Attachment>,
    url: Option<String>,
    name: Option<String>,
) -> Done {
    let invocation = ctx.data();
    let name = checked_name(&name.unwrap_or_default())?;
    match (file, url) {
        (Some(_), Some(_)) => Err(text!("import-file-or-address").into()),
        (Some(file), None) => {
            let bytes = uploads::attached(invocation, file).await?;
            take(invocation, bytes, None, Owner::Named(name)).await
        }
        (None, Some(url)) => {
            let address = invocation.bot.sheet_sites.allowed(&url)?;
            invocation.defer().await?;
            fetch(invocation, address, Owner::Named(name)).await
        }
        (None, None) => {
            let dialog = Dialog {
                id: DIALOG,
                title: text!("character-import-title"),
                example: text!("character-import-example"),
                name: Some(name),
            };
            dialog.open(invocation).await
        }
    }
}

pub async fn submitted(invocation: &Invocation, dialog: &Submission) -> Done {
    let owner = Owner::Named(checked_name(dialog.text(NAME_BOX))?);
    let bytes = uploads::submitted(invocation, dialog).await?;
    match str::from_utf8(&bytes) {
        Ok(text) if looks_like_address(text) => {
            fetch(invocation, invocation.bot.sheet_sites.allowed(text)?, owner).await
        }
        _ => take(invocation, bytes, None, owner).await,
    }
}

pub async fn fetch_again(invocation: &Invocation, id: CharacterId) -> Done {
    let who = invocation
        .character(invocation.user, id)
        .await?
        .ok_or(KeptError::Gone)?;
    let kept = who
        .character
        .sheet
        .address
        .as_deref()
        .ok_or_else(|| text!("sheet-no-address"))?;
    // The operator may have taken its site off the list since.
    let address = invocation.bot.sheet_sites.allowed(kept)?;
    invocation.defer().await?;
    fetch(
        invocation,
        address,
        Owner::Existing(Listed {
            id,
            name: who.name().to_owned(),
        }),
    )
    .await
}

fn checked_name(typed: &str) -> Result<String, Refusal> {
    let name = tidy(typed);
    NAME_LENGTH.check_count(name.chars().count().max(1))?;
    Ok(name)
}

async fn fetch(invocation: &Invocation, address: SheetAddress, owner: Owner) -> Done {
    let bytes = invocation
        .bot
        .sheet_sites
        .fetch(&address, invocation.user)
        .await?;
    take(invocation, bytes, Some(address), owner).await
}

async fn take(
    invocation: &Invocation,
    bytes: Vec<u8>,
    address: Option<SheetAddress>,
    owner: Owner,
) -> Done {
    // Another character's game says nothing about this one's.
    let here = CATALOG.dialect(invocation.settings.game.as_deref());
    let read = move |meter: &Meter| Import::read(&bytes, &CATALOG.character_rules(), here, meter);
    let mut import = match invocation.work(read).await? {
        Err(ImportError::File(_)) if address.is_some() => {
            return Err(text!("sheet-not-there").into());
        }
        read => read?,
    };
    if import.is_empty() {
        return Err(imported::nothing_in(&import.unread).into());
    }
    if let Some(address) = address {
        import.sheet.address = Some(address.to_string());
    }

    let notes = std::mem::take(&mut import.notes);
    let unread = std::mem::take(&mut import.unread);
    let Stored {
        character,
        title,
        record,
    } = store(invocation, import, owner).await?;
    let language = invocation.language;
    let describe = move |meter: &Meter| {
        let who = CATALOG.playing(character);
        let answer = imported::answer(title, &who, &notes, &unread, &CATALOG, meter);
        let in_full = palette::beyond(imported::MOST_ON_SCREEN, &notes, &unread)
            .map(|lines| uploads::listing(&lines, language));
        (who, answer, in_full)
    };
    let (who, answer, in_full) = invocation.finish(describe).await?;
    let mut card = invocation.card_about(who, &answer, record);
    card.file = in_full;
    invocation.send(card, Delivery::Private).await
}

struct Stored {
    character: Character,
    title: Text,
    /// `None` if nothing changed.
    record: Option<u32>,
}

async fn store(
    invocation: &Invocation,
    mut import: Import,
    owner: Owner,
) -> Result<Stored, Failure> {
    let mut place = Some(invocation.place);
    let mut occasion = invocation.occasion.clone();
    let wanted = match owner {
        Owner::Existing(Listed { id, name }) => {
            place = None;
            // Fetching twice is harmless, and the same button is good for the next time the sheet grows.
            occasion = invocation.address.interaction.to_string();
            import.sheet.name = name;
            Wanted::Id(id)
        }
        Owner::Named(name) if !name.is_empty() => {
            import.sheet.name.clone_from(&name);
            Wanted::Name(name)
        }
        Owner::Named(_) if import.sheet.name.is_empty() => Wanted::Id(id_for_unnamed(&occasion)),
        Owner::Named(_) => Wanted::Name(import.sheet.name.clone()),
    };
    let language = invocation.language;
    let edit = move |shelf: &mut Shelf| {
        if import.sheet.name.is_empty() {
            add_unnamed(shelf, import, language, &occasion)
        } else {
            put(shelf, import, &occasion)
        }
    };
    let stored = invocation
        .bot
        .store
        .edit_character(invocation.user, wanted, place, edit)
        .await;
    Ok(stored.map_err(Failure::not_saved)??)
}

/// The same when Discord repeats the command, and apart from the ids of those who came with a name.
fn id_for_unnamed(occasion: &str) -> CharacterId {
    100_000 + CharacterId::from(fingerprint(occasion) % 900_000)
}

/// A file that names nobody never replaces anybody.
fn add_unnamed(
    shelf: &mut Shelf,
    mut import: Import,
    language: Language,
    occasion: &str,
) -> Result<Stored, Refusal> {
    match shelf.kept.take() {
        Some(kept) if kept.journal.has(occasion) => return Err(KeptError::Repeated.into()),
        Some(Kept { character, .. }) => shelf.others.push(Listed {
            id: character.id,
            name: character.sheet.name.clone(),
        }),
        None => shelf.free_id = id_for_unnamed(occasion),
    }
    let mut names = (1_i32..).map(|number| {
        language
            .plain()
            .say(&text!("character-unnamed", number = number))
    });
    import.sheet.name = names
        .find(|name| !shelf.has_other(name))
        .unwrap_or_default();
    let stored = put(shelf, import, occasion)?;
    Ok(Stored {
        title: text!("character-imported-unnamed"),
        ..stored
    })
}

fn put(
    shelf: &mut Shelf,
    Import { sheet, values, .. }: Import,
    occasion: &str,
) -> Result<Stored, Refusal> {
    if let Some(kept) = &mut shelf.kept {
        let rules = CATALOG.characters_named(&sheet.game);
        let record = kept.replace(sheet, values, rules, occasion)?;
        let title = match record {
            Some(_) => text!("character-updated"),
            None => text!("character-unchanged"),
        };
        return Ok(Stored {
            character: kept.character.clone(),
            title,
            record,
        });
    }
    shelf.admit(&sheet.name)?;
    let kept = shelf
        .kept
        .insert(Kept::new(shelf.free_id, sheet, values, occasion));
    Ok(Stored {
        character: kept.character.clone(),
        title: text!("character-imported"),
        record: Some(Kept::FIRST_RECORD),
    })
}
