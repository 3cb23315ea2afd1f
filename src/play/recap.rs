//! A session's recap, and the growth that follows it.

use super::handle::Play;
use crate::answer::recap::{self, LogEntry};
use crate::answer::{Answer, Games, Offer, Offered, Refusal, Value};
use crate::character::Actor;
use crate::games::CATALOG;
use crate::odds::Meter;
use crate::render::Page;
use crate::request::{Caller, EventId, Header, Next};
use crate::store::{MOST_ENTRIES, RequestError, SessionLog};
use crate::view::{Control, Reply, fitted};

/// As many buttons as a message holds.
const MOST_OFFERS: usize = 25;

pub struct Recap {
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

pub fn recap(log: &SessionLog, caller: &Caller, meter: &Meter) -> Result<Recap, Refusal> {
    let entries = read_log(&log.json, meter)?;
    let mut answer = recap::answer(&entries, meter).map_err(|_| text!("recap-too-heavy"))?;
    if log.entries > MOST_ENTRIES {
        answer
            .footnotes
            .push(text!("recap-note-full", most = MOST_ENTRIES as usize));
    }
    let mut page = Page::new(&answer, caller.language.markdown());
    page.body = fitted(&page.body.lines().map(String::from).collect::<Vec<_>>());
    let has_growth = recap::rollers(&entries).iter().any(|roller| {
        roller.actor.and_then(Actor::character).is_some() && !roller.skills().is_empty()
    });
    Ok(Recap {
        answer,
        page,
        has_growth,
    })
}

impl Play {
    /// A button for each skill that the caller's characters used in this session, and that can grow.
    pub async fn growth(&self, caller: &Caller, id: EventId) -> Result<Reply, RequestError> {
        let log = self.store.session_log(caller.place, id).await?;
        let log = log.ok_or_else(|| text!("growth-session-gone"))?;
        let entries = self
            .work(caller, move |meter| read_log(&log.json, meter))
            .await??;
        let mut buttons = Vec::new();
        for roller in recap::rollers(&entries) {
            let Some(own) = roller
                .actor
                .and_then(Actor::character)
                .filter(|who| who.user == caller.user)
            else {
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
            let header = Header::following(EventId(id.0 ^ own.id), Some(own.id), "");
            buttons.extend(
                Next::bind(offers, &header, Some(&who), None)
                    .iter()
                    .map(|offer| Control::of_offer(offer, true, caller.language)),
            );
        }
        if buttons.is_empty() {
            return Err(text!("growth-none").into());
        }
        buttons.truncate(MOST_OFFERS);
        let how = caller.language.markdown().say(&text!("growth-how"));
        Ok(Reply {
            controls: buttons,
            ..Reply::titled(&text!("growth-title"), &[how], caller.language)
        })
    }
}
