//! A session's recap, with its chart and its file, and what its buttons show.

use super::buttons::{Planned, add_row, card_of};
use crate::discord::button::Button;
use crate::discord::card::{Card, ChartImage, File};
use crate::discord::invocation::{Failure, Invocation};
use crate::play::{Lost, Recap};
use crate::render::FinishedFile;
use crate::request::{Caller, EventId};
use crate::store::SessionLog;
use crate::table::{Delivery, Session};
use crate::view::Control;

/// A session with more entries may take longer to read than Discord waits.
const MOST_AT_ONCE: i64 = 1000;

fn attached(FinishedFile { name, contents }: FinishedFile) -> Option<File> {
    Some(File { name, contents })
}

fn next_file(session: EventId, recap: &Recap, caller: &Caller) -> Option<Planned> {
    let button = Button::SessionFile {
        session,
        skipped: recap.next_file?,
    };
    Some(Planned::new(
        &text!("button-next-file"),
        button,
        caller.language,
    ))
}

/// `event` is the session's end, unless it had ended before.
fn draw(
    session: EventId,
    log: SessionLog,
    recap: Recap,
    event: Option<EventId>,
    caller: &Caller,
) -> Card {
    let language = caller.language;
    let mut buttons = Vec::new();
    if recap.has_growth {
        buttons.push(Planned::new(
            &text!("button-growth"),
            Button::Growth(session),
            language,
        ));
    }
    buttons.extend(next_file(session, &recap, caller));
    if let Some(earlier) = log.earlier() {
        buttons.push(Planned::new(
            &text!("button-earlier-session"),
            Button::Recap(earlier),
            language,
        ));
    }
    buttons.extend(event.map(|event| Planned::from(Control::undo(event, language))));

    let mut card = Card {
        file: attached(recap.file),
        ..Card::of_page(recap.page, recap.answer.tone)
    };
    if let Some(rolls) = recap.next_file {
        card.footnotes.push(
            language
                .plain()
                .say(&text!("recap-note-split", rolls = rolls)),
        );
    }
    if caller.settings.compact != Some(true) {
        card.chart = ChartImage::of(&recap.answer, language);
    }
    add_row(&mut card, caller.user, &buttons);
    card
}

impl Invocation {
    /// Defers the reply if the session is long.
    async fn open_log(&self, session: EventId, delivery: Delivery) -> Result<SessionLog, Failure> {
        let log = self.store().session_log(self.caller.place, session).await?;
        let log = log.ok_or_else(|| text!("session-expired"))?;
        if log.entries > MOST_AT_ONCE {
            self.defer_as(delivery).await?;
        }
        Ok(log)
    }

    async fn recap_card(
        &self,
        session: EventId,
        event: Option<EventId>,
        delivery: Delivery,
    ) -> Result<Card, Failure> {
        let log = self.open_log(session, delivery).await?;
        let (recap, caller) = (
            self.play().recap(&self.caller, log, 0).await?,
            self.caller.clone(),
        );
        self.work(move |_| draw(session, log, recap, event, &caller))
            .await
    }

    pub(super) async fn show_recap(
        &self,
        session: Session,
        event: Option<EventId>,
    ) -> Result<(), Failure> {
        let card = self.recap_card(session.id, event, Delivery::Public).await;
        if let (Err(_), Some(event)) = (&card, event) {
            drop(
                self.play()
                    .lose_reply(&self.caller, event, Lost::Surely)
                    .await,
            );
        }
        self.send_result(card?, Delivery::Public, event).await
    }

    pub async fn show_earlier_recap(&self, session: EventId) -> Result<(), Failure> {
        let card = self.recap_card(session, None, Delivery::Private).await?;
        self.send(card, Delivery::Private).await
    }

    pub async fn send_session_file(&self, session: EventId, skipped: usize) -> Result<(), Failure> {
        let log = self.open_log(session, Delivery::Private).await?;
        let recap = self.play().recap(&self.caller, log, skipped).await?;
        let buttons = Vec::from_iter(next_file(session, &recap, &self.caller));
        let mut card = Card {
            file: attached(recap.file),
            ..self.notice(&text!("recap-file-from", roll = skipped + 1))
        };
        add_row(&mut card, self.caller.user, &buttons);
        self.send(card, Delivery::Private).await
    }

    pub async fn show_growth(&self, session: EventId) -> Result<(), Failure> {
        let log = self.open_log(session, Delivery::Private).await?;
        let reply = self.play().growth(&self.caller, session, log).await?;
        self.send(card_of(reply, self.caller.user), Delivery::Private)
            .await
    }
}
