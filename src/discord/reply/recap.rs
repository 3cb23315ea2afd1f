//! A session's recap, with its chart and its file.

use super::buttons::{Planned, add_row};
use crate::discord::button::Button;
use crate::discord::card::{Card, ChartImage, File};
use crate::discord::invocation::{Failure, Invocation};
use crate::odds::Meter;
use crate::play::{Lost, Recap, recap};
use crate::render::csv;
use crate::request::{Caller, EventId};
use crate::store::SessionLog;
use crate::table::{Delivery, Session};
use crate::view::Control;

/// `event` is the session's end, unless it had ended before.
fn draw(
    session: EventId,
    log: &SessionLog,
    event: Option<EventId>,
    caller: &Caller,
    meter: &Meter,
) -> Result<Card, Failure> {
    let Recap {
        answer,
        page,
        has_growth,
    } = recap(log, caller, meter)?;
    let contents = csv::write(&answer.detail.sheet(), caller.language)
        .map_err(|error| Failure::internal(format!("a sheet was not written: {error}")))?;
    let mut card = Card {
        file: Some(File {
            name: "session.csv",
            contents,
        }),
        ..Card::of_page(page, answer.tone)
    };
    if caller.settings.compact != Some(true) {
        card.chart = ChartImage::of(&answer, caller.language);
    }
    let mut buttons = Vec::new();
    if has_growth {
        buttons.push(Planned::new(
            &text!("button-growth"),
            Button::Growth(session),
            caller.language,
        ));
    }
    buttons.extend(event.map(|event| Planned::from(Control::undo(event, caller.language))));
    add_row(&mut card, caller.user, &buttons);
    Ok(card)
}

impl Invocation {
    async fn recap_card(&self, session: EventId, event: Option<EventId>) -> Result<Card, Failure> {
        let log = self.store().session_log(self.caller.place, session).await?;
        let (log, caller) = (
            log.ok_or_else(|| text!("session-none"))?,
            self.caller.clone(),
        );
        self.work(move |meter| draw(session, &log, event, &caller, meter))
            .await?
    }

    pub(super) async fn show_recap(
        &self,
        session: Session,
        event: Option<EventId>,
    ) -> Result<(), Failure> {
        let card = self.recap_card(session.id, event).await;
        if let (Err(_), Some(event)) = (&card, event) {
            drop(
                self.play()
                    .lose_reply(&self.caller, event, Lost::Surely)
                    .await,
            );
        }
        self.send_result(card?, Delivery::Public, event).await
    }
}
