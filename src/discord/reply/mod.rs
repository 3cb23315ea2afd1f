//! An answer as a card, with its chart and buttons.

mod buttons;
mod help;

pub use buttons::button;

use super::card::{Card, Chart};
use super::invocation::{Delivery, Failure, Invocation};
use crate::answer::{Answer, Context, Request, Tone, clip};
use crate::games::CATALOG;
use crate::odds::RandomDice;
use crate::render::{Language, Page, chart};
use crate::store::Id;
use buttons::Buttons;
use std::panic::{AssertUnwindSafe, catch_unwind};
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
        // A sheet is its chart, whatever the channel prefers.
        let compact = self.settings.compact == Some(true) && !request.is_sheet();
        let chart_until = if compact {
            None
        } else {
            Some(self.address.received + LATEST_CHART)
        };
        let audience = Audience {
            user: self.user,
            name: self.user_name.clone(),
            language: self.language,
            private,
            extent,
            chart_until,
        };
        let card = self
            .work(move |meter| {
                request
                    .answer(&mut Context::new(
                        &CATALOG,
                        meter,
                        &mut RandomDice::secure(),
                    ))
                    .map(|answer| audience.card(&request, &answer))
            })
            .await??;
        self.send(card, delivery).await
    }
}

impl Audience {
    fn card(&self, request: &Request, answer: &Answer) -> Card {
        let Page {
            title,
            body,
            mut footnotes,
        } = match self.extent {
            Extent::FirstScreen => Page::first_screen(answer, self.language.markdown()),
            Extent::Whole => Page::new(answer, self.language.markdown()),
        };
        let Buttons { rows, for_footer } = Buttons::new(request, answer, self);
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
            rows,
        }
    }

    fn author(&self, request: &Request) -> String {
        if !request.is_roll() {
            return request.name.clone();
        }
        let mut author = if self.private {
            text!("rolled-in-secret")
        } else {
            text!("rolled-by")
        }
        .with("user", self.name.as_str());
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
