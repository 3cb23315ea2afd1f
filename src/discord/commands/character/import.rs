//! `/character import`: from a file, a paste or an address.

use std::sync::Arc;

use serenity::all::Attachment;

use crate::answer::character::{Show, imported};
use crate::answer::{Refusal, palette};
use crate::character::{CHARACTERS, CharacterId, Import, ImportError};
use crate::discord::button::{Button, DialogKind, Verb};
use crate::discord::card::Card;
use crate::discord::commands::context::{CommandResult, Context};
use crate::discord::dialogs::{self, Dialog, NAME_BOX};
use crate::discord::gateway::Submission;
use crate::discord::invocation::Invocation;
use crate::discord::reply::{Planned, add_row};
use crate::discord::sheet_sites::{SheetAddress, looks_like_address};
use crate::games::CATALOG;
use crate::notation::{NAME_LENGTH, tidy};
use crate::odds::Meter;
use crate::play::Lost;
use crate::render::Page;
use crate::request::{Header, Next, Request};
use crate::table::{CharacterCommand, Command, Delivery, ImportFor};
use crate::view::{Control, Shown, Tap};

/// Whom a file is for.
pub(super) enum Owner {
    /// Whoever has this name. An empty one leaves it to the file.
    Named(String),
    Existing(CharacterId),
    /// A character that is made here, from no sheet.
    New,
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
                kind: DialogKind::Character,
                title: text!("character-import-title"),
                example: text!("character-import-example"),
                name: Some((text!("import-name-label"), name)),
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
        state,
        notes,
        unread,
    } = import;
    let caller = &invocation.caller;
    let unnamed = || {
        let numbered = |number: i32| {
            caller
                .language
                .plain()
                .say(&text!("character-unnamed", number = number))
        };
        ImportFor::Unnamed((1..=CHARACTERS.max + 1).map(numbered).collect())
    };
    let is_made_here = matches!(owner, Owner::New);
    let target = match owner {
        Owner::Existing(id) => ImportFor::Existing(id),
        Owner::New if !sheet.name.is_empty() => ImportFor::ItsName,
        Owner::New => unnamed(),
        Owner::Named(name) if name.is_empty() && sheet.name.is_empty() => unnamed(),
        Owner::Named(name) => {
            if !name.is_empty() {
                sheet.name = name;
            }
            ImportFor::ItsName
        }
    };
    let played = invocation
        .decide(Command::Character(CharacterCommand::Import {
            sheet: Box::new(sheet),
            state,
            target,
        }))
        .await?;
    let (Shown::Imported { character, title }, event) = (&played.shown, played.event) else {
        return invocation.show(played, None, true).await;
    };
    let character = Arc::clone(character);
    let title = if is_made_here && *title == text!("character-imported") {
        text!("character-made")
    } else {
        title.clone()
    };
    let (user, language) = (caller.user, caller.language);
    let viewer = caller.clone();
    let describe = move |meter: &Meter| {
        let mut answer = imported::answer(title, &character, &notes, &unread, &*CATALOG, meter);
        let mut card = Card::of_page(
            Page::first_screen(&answer, language.markdown()),
            answer.tone,
        );
        card.file = palette::beyond(imported::MOST_ON_SCREEN, &notes, &unread)
            .map(|lines| dialogs::listing(&lines, language));
        let dashboard = Request::typed(Show {}, Some(&character));
        let id = character.character.id;
        let offers = Next::bind(
            std::mem::take(&mut answer.offers),
            &Header::new(Some(id), ""),
            Some(&character),
            None,
        );
        let offers: Vec<_> = offers
            .iter()
            .map(|offer| Planned::from(Control::of_offer(offer, false, &viewer)))
            .collect();
        if !offers.is_empty() {
            add_row(&mut card, user, &offers);
        }
        let mut buttons = vec![
            Planned {
                advised: true,
                ..Planned::new(&text!("button-join"), Button::Join(id), language)
            },
            Planned::new(
                &text!("button-more"),
                Button::Question(Verb::More, dashboard),
                language,
            ),
        ];
        buttons.extend(
            event.map(|event| Planned::new(&text!("button-undo"), Tap::Undo(event), language)),
        );
        if character.character.sheet.address.is_some() {
            buttons.push(Planned::new(
                &text!("button-fetch-again"),
                Button::FetchAgain(character.character.id),
                language,
            ));
        }
        buttons.push(Planned::new(&text!("button-post"), Tap::Reveal, language));
        add_row(&mut card, user, &buttons);
        card
    };
    let card = invocation.work(describe).await;
    if let (Err(_), Some(event)) = (&card, event) {
        drop(
            invocation
                .play()
                .lose_reply(caller, event, Lost::Surely)
                .await,
        );
    }
    invocation
        .send_result(card?, Delivery::Private, event)
        .await
}
