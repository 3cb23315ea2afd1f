//! `/character import`: from a file, a paste or an address.

use serenity::all::Attachment;

use super::{ButtonAction, Show};
use crate::answer::character::imported;
use crate::answer::{Refusal, palette};
use crate::character::{CharacterId, Import, ImportError};
use crate::discord::card::Card;
use crate::discord::commands::context::{CommandResult, Context};
use crate::discord::dialogs::{self, Dialog, NAME_BOX};
use crate::discord::gateway::Submission;
use crate::discord::invocation::{Delivery, Invocation};
use crate::discord::reply::{Planned, add_row};
use crate::discord::sheet_sites::{SheetAddress, looks_like_address};
use crate::games::CATALOG;
use crate::notation::{NAME_LENGTH, tidy};
use crate::odds::Meter;
use crate::play::{Header, ImportFor, Imported, Next, Request};
use crate::render::Page;

pub const DIALOG: &str = "2|character";

/// Whom a file is for.
pub(super) enum Owner {
    /// Whoever has this name. An empty one leaves it to the file.
    Named(String),
    Existing(CharacterId),
}

#[poise::command(slash_command)]
pub async fn import(
    ctx: Context<'_>,
    file: Option<Attachment>,
    url: Option<String>,
    name: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let name = checked_name(&name.unwrap_or_default())?;
    match (file, url) {
        (Some(_), Some(_)) => Err(text!("import-file-or-address").into()),
        (Some(file), None) => {
            let bytes = dialogs::attached(invocation, file).await?;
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

pub async fn submitted(invocation: &Invocation, dialog: &Submission) -> CommandResult {
    let owner = Owner::Named(checked_name(dialog.text(NAME_BOX))?);
    let bytes = dialogs::submitted(invocation, dialog).await?;
    match str::from_utf8(&bytes) {
        Ok(text) if looks_like_address(text) => {
            fetch(invocation, invocation.bot.sheet_sites.allowed(text)?, owner).await
        }
        _ => take(invocation, bytes, None, owner).await,
    }
}

pub async fn fetch_again(invocation: &Invocation, id: CharacterId) -> CommandResult {
    let who = invocation
        .store()
        .character(invocation.caller.own(id))
        .await?
        .ok_or_else(|| text!("character-gone"))?;
    let kept = who
        .character
        .sheet
        .address
        .as_deref()
        .ok_or_else(|| text!("sheet-no-address"))?;
    // The operator may have taken its site off the list since.
    let address = invocation.bot.sheet_sites.allowed(kept)?;
    invocation.defer().await?;
    fetch(invocation, address, Owner::Existing(id)).await
}

fn checked_name(typed: &str) -> Result<String, Refusal> {
    let name = tidy(typed);
    NAME_LENGTH.check_count(name.chars().count().max(1))?;
    Ok(name)
}

async fn fetch(invocation: &Invocation, address: SheetAddress, owner: Owner) -> CommandResult {
    let bytes = invocation
        .bot
        .sheet_sites
        .fetch(&address, invocation.caller.user)
        .await?;
    take(invocation, bytes, Some(address), owner).await
}

async fn take(
    invocation: &Invocation,
    bytes: Vec<u8>,
    address: Option<SheetAddress>,
    owner: Owner,
) -> CommandResult {
    // Another character's game says nothing about this one's.
    let here = CATALOG.dialect(invocation.caller.settings.game.as_deref());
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

    store(invocation, import, owner).await
}

pub(super) async fn store(invocation: &Invocation, import: Import, owner: Owner) -> CommandResult {
    let Import {
        mut sheet,
        values,
        notes,
        unread,
    } = import;
    let target = match owner {
        Owner::Existing(id) => ImportFor::Existing(id),
        Owner::Named(name) => {
            if !name.is_empty() {
                sheet.name = name;
            }
            ImportFor::ItsName
        }
    };
    let caller = &invocation.caller;
    let Imported {
        character,
        title,
        event,
    } = invocation
        .play()
        .import(caller, invocation.id(), sheet, values, target)
        .await?;
    let (user, language) = (caller.user, caller.language);
    let describe = move |meter: &Meter| {
        let mut answer = imported::answer(title, &character, &notes, &unread, &*CATALOG, meter);
        let mut card = Card::of_page(
            Page::first_screen(&answer, language.markdown()),
            answer.tone,
        );
        card.file = palette::beyond(imported::MOST_ON_SCREEN, &notes, &unread)
            .map(|lines| dialogs::listing(&lines, language));
        let dashboard = Request::typed(Show {}, Some(&character)).write();
        let id = character.character.id;
        let offers = Next::bind(
            std::mem::take(&mut answer.offers),
            &Header::new(Some(id), ""),
            Some(&character),
            None,
        );
        let offers: Vec<_> = offers
            .iter()
            .map(|offer| Planned::of_offer(offer, ButtonAction::Do, language))
            .collect();
        if !offers.is_empty() {
            add_row(&mut card, user, &offers);
        }
        let mut buttons = vec![
            Planned {
                advised: true,
                ..Planned::new(&text!("button-join"), ButtonAction::Join(id), language)
            },
            Planned::new(&text!("button-more"), ButtonAction::More, language).carrying(&dashboard),
        ];
        buttons.extend(
            event.map(|event| {
                Planned::new(&text!("button-undo"), ButtonAction::Undo(event), language)
            }),
        );
        if character.character.sheet.address.is_some() {
            buttons.push(Planned::new(
                &text!("button-fetch-again"),
                ButtonAction::FetchAgain(character.character.id),
                language,
            ));
        }
        buttons.push(Planned::new(
            &text!("button-post"),
            ButtonAction::Reveal,
            language,
        ));
        add_row(&mut card, user, &buttons);
        card
    };
    invocation
        .send_result(invocation.work(describe).await?, Delivery::Private, event)
        .await
}
