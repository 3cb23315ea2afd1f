//! A session's recap, and the growth that follows it.

use std::io;
use std::time::{Duration, Instant};

use super::handle::Play;
use crate::answer::recap::{self, LogEntry, Roller, Tally};
use crate::answer::{Answer, Games, Offer, Offered};
use crate::character::Actor;
use crate::games::CATALOG;
use crate::render::{FinishedFile, Page, SessionFile};
use crate::request::{Caller, EventId, Header, Next};
use crate::store::{MOST_ENTRIES, RequestError, SessionLog};
use crate::view::{Control, Reply, fitted};

/// As many buttons as a message holds.
const MOST_OFFERS: usize = 25;
/// A long session's reply is deferred, and each of its pages waits for a worker.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Recap {
    pub answer: Answer,
    /// In Markdown.
    pub page: Page,
    /// Whether any character has used a skill that may grow.
    pub has_growth: bool,
    pub file: FinishedFile,
    /// How many rolls the files so far hold, if there are more.
    pub next_file: Option<usize>,
}

/// A session's entries, as far as they have been read.
#[derive(Default)]
struct Reading {
    tally: Tally,
    start: Option<i64>,
    file: Option<SessionFile>,
    /// How many rolls are in earlier files, and how many in those and this.
    skipped: usize,
    filed: usize,
}

impl Reading {
    fn add_page(mut self, json: &str) -> io::Result<Self> {
        let entries: Vec<LogEntry> = serde_json::from_str(json)?;
        let has_room = self.file.as_ref().is_some_and(|file| !file.is_full());
        let mut rows = Vec::new();
        for entry in &entries {
            let start = *self.start.get_or_insert(entry.made_at);
            self.tally.add(entry);
            if has_room && self.tally.rolls > self.skipped {
                rows.extend(recap::sheet::row(entry, self.tally.rolls, start));
                self.filed = self.tally.rolls;
            }
        }
        if let Some(file) = &mut self.file {
            file.add(&rows)?;
        }
        Ok(self)
    }
}

fn unwritten(error: io::Error) -> RequestError {
    RequestError::Internal(format!("a recap was not made: {:?}", error.kind()))
}

fn may_grow(roller: &Roller) -> bool {
    roller.actor.and_then(Actor::character).is_some() && !roller.skills().is_empty()
}

fn patient(caller: &Caller) -> Caller {
    Caller {
        deadline: Instant::now() + PATIENCE,
        ..caller.clone()
    }
}

impl Play {
    async fn read_log(
        &self,
        caller: &Caller,
        log: SessionLog,
        mut reading: Reading,
    ) -> Result<Reading, RequestError> {
        for page in log.pages() {
            let json = self.store.session_page(caller.place, log, page).await?;
            reading = self
                .work(caller, move |_| reading.add_page(&json))
                .await?
                .map_err(unwritten)?;
        }
        Ok(reading)
    }

    /// Its file has the rolls after the first `skipped`.
    pub async fn recap(
        &self,
        caller: &Caller,
        log: SessionLog,
        skipped: usize,
    ) -> Result<Recap, RequestError> {
        let (caller, language) = (&patient(caller), caller.language);
        let file = SessionFile::new(language).map_err(unwritten)?;
        let reading = Reading {
            file: Some(file),
            skipped,
            filed: skipped,
            ..Reading::default()
        };
        let Reading {
            tally, file, filed, ..
        } = self.read_log(caller, log, reading).await?;
        let sum_up = move |meter: &_| {
            let rolls = tally.rolls;
            let rollers = tally.into_rollers();
            let mut answer =
                recap::answer(&rollers, rolls, meter).map_err(|_| text!("recap-too-heavy"))?;
            if log.entries > MOST_ENTRIES {
                answer
                    .footnotes
                    .push(text!("recap-note-full", most = MOST_ENTRIES as usize));
            }
            let mut page = Page::new(&answer, language.markdown().in_play());
            page.body = fitted(&page.body.lines().map(String::from).collect::<Vec<_>>());
            let file = file
                .ok_or(io::ErrorKind::NotFound.into())
                .and_then(SessionFile::finish);
            Ok(Recap {
                answer,
                page,
                has_growth: rollers.iter().any(may_grow),
                file: file.map_err(unwritten)?,
                next_file: (filed < rolls).then_some(filed),
            })
        };
        self.work(caller, sum_up).await?
    }

    /// A button for each skill that the caller's characters used in this session, and that can grow.
    pub async fn growth(
        &self,
        caller: &Caller,
        id: EventId,
        log: SessionLog,
    ) -> Result<Reply, RequestError> {
        let reading = self
            .read_log(&patient(caller), log, Reading::default())
            .await?;
        let mut buttons = Vec::new();
        for roller in reading.tally.into_rollers() {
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
                let intent = CATALOG.characters_of(&who).growth(&skill.name, &who);
                let label = recap::skill_in_words(
                    skill,
                    who.number(&skill.name).unwrap_or(skill.value),
                    30,
                );
                offers.extend(intent.map(|intent| Offer::new(label, Offered::Do(intent))));
            }
            // With the same origin every time, each skill is rolled once however often the list is opened.
            let header = Header::following(EventId(id.0 ^ own.id), Some(own.id), "");
            buttons.extend(
                Next::bind(offers, &header, Some(&who), None)
                    .iter()
                    .map(|offer| Control::of_offer(offer, true, caller)),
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
