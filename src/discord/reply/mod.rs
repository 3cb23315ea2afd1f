//! An answer as a card, with its chart and buttons.

mod buttons;
mod changes;
mod help;

pub use buttons::button;

use super::card::{Card, Chart};
use super::invocation::{Delivery, Failure, Invocation};
use crate::answer::character::Show;
use crate::answer::{Answer, Context, Refusal, Request, Tone, Value, clip};
use crate::character::Playing;
use crate::games::CATALOG;
use crate::odds::{Meter, RandomDice};
use crate::render::{Language, Page, chart};
use crate::store::Id;
use buttons::Buttons;
use changes::Pending;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// An answer that has waited this long goes without its chart, so that those behind it are in time.
const LATEST_CHART: Duration = Duration::from_secs(1);
const LONGEST_NAME: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    FirstScreen,
    Whole,
}

/// Whom a card is for.
struct Audience {
    user: Id,
    name: String,
    language: Language,
    private: bool,
    extent: Extent,
    /// `None` for compact answers.
    chart_until: Option<Instant>,
    /// The character whom it is about.
    playing: Option<Arc<Playing>>,
    /// What it did to them, by its number in their journal.
    record: Option<u32>,
}

enum Answered {
    Card(Card),
    /// Nothing is shown until its changes are stored.
    Changing(Pending),
}

impl Invocation {
    pub async fn answer(&self, request: impl Into<Request>, private: bool) -> Result<(), Failure> {
        self.deliver_answer(
            request.into(),
            private,
            Delivery::new(private),
            Extent::FirstScreen,
        )
        .await
    }

    pub async fn deliver_answer(
        &self,
        mut request: Request,
        private: bool,
        delivery: Delivery,
        extent: Extent,
    ) -> Result<(), Failure> {
        request.name = clip(&request.name, LONGEST_NAME);
        let audience = Audience {
            extent,
            playing: self.character_for(&request).await?,
            ..self.audience(&request, private)
        };
        let answer = move |meter: &Meter| -> Result<_, Refusal> {
            let mut dice = RandomDice::secure();
            let answer = request.answer(
                &mut Context::new(&CATALOG, meter, &mut dice)
                    .played_by(audience.playing.as_deref()),
            )?;
            Ok(if answer.changes.is_empty() {
                Answered::Card(audience.card(&request, &answer))
            } else {
                Answered::Changing(Pending {
                    request,
                    answer,
                    audience,
                })
            })
        };
        let card = match self.work(answer).await?? {
            Answered::Card(card) => card,
            Answered::Changing(pending) => return self.make_changes(pending, delivery).await,
        };
        self.send(card, delivery).await
    }

    /// The card of an answer about a character that was worked out elsewhere. Its buttons lead to their dashboard.
    pub fn card_about(&self, who: Playing, answer: &Answer, record: Option<u32>) -> Card {
        let request = Request::from(Show {}).cast_as(Some(&who), None, &CATALOG);
        let audience = Audience {
            playing: Some(Arc::new(who)),
            record,
            ..self.audience(&request, true)
        };
        audience.card(&request, answer)
    }

    fn audience(&self, request: &Request, private: bool) -> Audience {
        // A sheet is its chart, whatever the channel prefers.
        let compact = self.settings.compact == Some(true) && !request.is_sheet();
        Audience {
            user: self.user,
            name: self.user_name.clone(),
            language: self.language,
            private,
            extent: Extent::FirstScreen,
            chart_until: if compact {
                None
            } else {
                Some(self.address.received + LATEST_CHART)
            },
            playing: None,
            record: None,
        }
    }
}

impl Audience {
    fn card(&self, request: &Request, answer: &Answer) -> Card {
        let Page {
            title,
            body,
            mut footnotes,
        } = if self.extent == Extent::Whole || request.is_roll() {
            // A roll can't be asked for again, so none of it is folded away.
            Page::new(answer, self.language.markdown())
        } else {
            Page::first_screen(answer, self.language.markdown())
        };
        let Buttons { row, for_footer } = Buttons::new(request, answer, self);
        if let Some(request) = for_footer {
            footnotes.push(request);
        }
        let colour = match answer.tone {
            Tone::Neutral => 0x56B4E9,
            Tone::Good => 0x009E73,
            Tone::Bad => 0xD55E00,
        };
        Card {
            author: self.author(request),
            title,
            body,
            footnotes,
            colour: Some(colour),
            chart: self.chart(answer),
            file: None,
            menu: None,
            rows: vec![row],
        }
    }

    fn author(&self, request: &Request) -> String {
        if !request.is_roll() {
            return request.name.clone();
        }
        let who = match &self.playing {
            Some(who) => text!(
                "player-as",
                user = self.name.as_str(),
                character = clip(who.name(), 40)
            )
            .into(),
            None => Value::from(self.name.as_str()),
        };
        let mut author = if self.private {
            text!("rolled-in-secret")
        } else {
            text!("rolled-by")
        }
        .with("user", who);
        if !request.name.is_empty() {
            author = text!("named-title", title = author, name = request.name.as_str());
        }
        self.language.plain().say(&author)
    }

    fn chart(&self, answer: &Answer) -> Option<Chart> {
        let until = self.chart_until?;
        if !answer.detail.has_chart() {
            return None;
        }
        let mut drawn = None;
        if Instant::now() < until {
            drawn = catch_unwind(AssertUnwindSafe(|| self.draw(answer))).unwrap_or(None);
        }
        metrics::counter!("saiyomi_charts_dropped_total").increment(drawn.is_none().into());
        drawn
    }

    fn draw(&self, answer: &Answer) -> Option<Chart> {
        let plotted = answer.detail.chart()?;
        let image = chart::draw(&plotted.picture)
            .inspect_err(|error| tracing::error!("a chart was not drawn: {error}"))
            .ok()?;
        let wording = self.language.plain();
        let caption = wording.say(&plotted.caption);
        Some(Chart {
            image,
            alt_text: format!("{}\n{caption}", wording.say(&answer.title)),
            caption,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_that_is_running_late_keeps_its_words_and_drops_its_chart() {
        let request = crate::tests::ask("compare checks:2D6,1D12");
        let answer = crate::tests::answer(&request).unwrap();
        let card = |until| {
            Audience {
                user: 1,
                name: String::new(),
                language: Language::En,
                private: false,
                extent: Extent::Whole,
                chart_until: Some(until),
                playing: None,
                record: None,
            }
            .card(&request, &answer)
        };
        let (timely, late) = (
            card(Instant::now() + Duration::from_secs(600)),
            card(Instant::now()),
        );
        assert_eq!(
            (timely.chart.is_some(), late.chart.is_some(), timely.body),
            (true, false, late.body)
        );
    }
}
