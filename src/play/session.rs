//! Starting, pausing and ending a session, its recap, and the growth that follows.

use super::table::{View, fitted};
use super::{Caller, Header, Next, Play, ReplyButton};
use crate::answer::recap::{self, LogEntry};
use crate::answer::{Answer, Games, Offer, Offered, Refusal, Text, Value};
use crate::games::CATALOG;
use crate::odds::Meter;
use crate::render::Page;
use crate::store::{EventId, Lock, MOST_ENTRIES, RequestError, Session, SessionStatus, Writer};

/// As many buttons as a message holds.
const MOST_OFFERS: usize = 25;

pub struct Recap {
    pub session: EventId,
    pub answer: Answer,
    /// In Markdown.
    pub page: Page,
    /// Whether any character has used a skill that may grow.
    pub has_growth: bool,
}

fn read_log(json: &str, meter: &Meter) -> Result<Vec<LogEntry>, Refusal> {
    meter.spend(4 * json.len())?;
    serde_json::from_str(json).map_err(|_| text!("internal-error").into())
}

/// `json` is what `Store::session_log` gives.
pub fn recap(
    session: Session,
    json: &str,
    caller: &Caller,
    meter: &Meter,
) -> Result<Recap, Refusal> {
    let entries = read_log(json, meter)?;
    let mut answer = recap::answer(&entries, meter).map_err(|_| text!("recap-too-heavy"))?;
    if session.entries > MOST_ENTRIES {
        answer
            .footnotes
            .push(text!("recap-note-full", most = MOST_ENTRIES as usize));
    }
    let mut page = Page::new(&answer, caller.language.markdown());
    page.body = fitted(&page.body.lines().map(String::from).collect::<Vec<_>>());
    let has_growth = recap::rollers(&entries)
        .iter()
        .any(|roller| roller.character.is_some() && !roller.skills().is_empty());
    Ok(Recap {
        session: session.id,
        answer,
        page,
        has_growth,
    })
}

fn require_starter(session: Session, caller: &Caller) -> Result<(), Refusal> {
    if caller.is_manager || session.starter.is_none_or(|starter| starter == caller.user) {
        Ok(())
    } else {
        Err(text!("session-not-yours").into())
    }
}

impl Play {
    pub(super) async fn is_in_session(&self, caller: &Caller) -> bool {
        matches!(
            self.store.session(caller.place).await,
            Ok(Some(Session {
                status: SessionStatus::Open,
                ..
            }))
        )
    }

    /// Gives what the channel is told. One that is paused goes on.
    pub async fn start_session(&self, caller: &Caller) -> Result<Text, RequestError> {
        let write = async |mut writer: Writer<'_>| {
            let said = match writer
                .session(caller.place)
                .await?
                .map(|session| session.status)
            {
                Some(SessionStatus::Open) => return Err(text!("session-open-already").into()),
                Some(SessionStatus::Paused) => {
                    writer
                        .set_session_status(caller.place, SessionStatus::Open)
                        .await?;
                    text!("session-resumed")
                }
                Some(SessionStatus::Ended) | None => {
                    writer.start_session(caller.place, caller.user).await?;
                    text!("session-started")
                }
            };
            writer.commit().await?;
            Ok(said)
        };
        self.store
            .write(&[Lock::Channel(caller.place.channel)], write)
            .await
    }

    /// One that has ended stays as it is.
    pub async fn stop_session(
        &self,
        caller: &Caller,
        status: SessionStatus,
    ) -> Result<Session, RequestError> {
        let write = async |mut writer: Writer<'_>| {
            let session = writer
                .session(caller.place)
                .await?
                .ok_or_else(|| text!("session-none"))?;
            match (session.status, status) {
                (SessionStatus::Ended, SessionStatus::Ended) => return Ok(session),
                (SessionStatus::Ended, _) => return Err(text!("session-none").into()),
                _ => require_starter(session, caller)?,
            }
            writer.set_session_status(caller.place, status).await?;
            writer.commit().await?;
            Ok(session)
        };
        self.store
            .write(&[Lock::Channel(caller.place.channel)], write)
            .await
    }

    /// A button for each skill that the caller's characters used in this session, and that can grow.
    pub async fn growth(&self, caller: &Caller, id: EventId) -> Result<View, RequestError> {
        self.store
            .session(caller.place)
            .await?
            .filter(|session| session.id == id)
            .ok_or_else(|| text!("growth-session-gone"))?;
        let json = self.store.session_log(caller.place).await?;
        let entries = self
            .work(caller, move |meter| read_log(&json, meter))
            .await??;
        let mut buttons = Vec::new();
        for roller in recap::rollers(&entries) {
            let Some(own) = roller.character.filter(|who| who.user == caller.user) else {
                continue;
            };
            let Some(who) = self.character(caller, own).await? else {
                continue;
            };
            let mut offers = Vec::new();
            for skill in roller.skills() {
                let intent = CATALOG.characters_of(&who).growth(skill.name, &who);
                let label = text!(
                    "recap-skill",
                    name = Value::clipped(skill.name, 30),
                    value = who.number(skill.name).unwrap_or(skill.value)
                );
                offers.extend(intent.map(|intent| Offer::new(label, Offered::Do(intent))));
            }
            // With the same origin every time, each skill is rolled once however often the list is opened.
            let header = Header {
                origin: EventId(id.0 ^ own.id),
                ..Header::new(Some(own.id), "")
            };
            buttons.extend(
                Next::bind(offers, &header, Some(&who), None)
                    .iter()
                    .map(|offer| ReplyButton::new(offer, caller.language)),
            );
        }
        if buttons.is_empty() {
            return Err(text!("growth-none").into());
        }
        buttons.truncate(MOST_OFFERS);
        let say = |text| caller.language.markdown().say(&text);
        Ok(View {
            page: Page {
                title: say(text!("growth-title")),
                body: say(text!("growth-how")),
                footnotes: Vec::new(),
            },
            offers: buttons,
            ..View::default()
        })
    }
}
