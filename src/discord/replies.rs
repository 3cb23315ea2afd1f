//! An answer as a card, with its chart and buttons.

use super::button::{Action, Packed};
use super::card::{Card, Chart};
use super::invocation::{Delivery, Failure, Invocation};
use crate::answer::{Answer, Request, Step, Text, Tone, clip};
use crate::odds::RandomDice;
use crate::render::{Language, Page, chart};
use crate::store::Id;
use serenity::all::{ButtonStyle, CreateButton};
use std::time::{Duration, Instant};

/// An answer that has waited this long goes without its chart, so that those behind it are in time.
const LATEST_CHART: Duration = Duration::from_secs(1);
const LONGEST_NAME: usize = 200;
const ROW: usize = 5;

pub fn button(label: &Text, id: String, language: Language) -> CreateButton {
    CreateButton::new(id)
        .label(language.plain().say(label))
        .style(ButtonStyle::Secondary)
}

struct Reader {
    user: Id,
    name: String,
    language: Language,
    private: bool,
    /// `None` for compact answers.
    chart_until: Option<Instant>,
}

impl Invocation {
    pub async fn answer(
        &self,
        request: impl Into<Request>,
        private: Option<bool>,
    ) -> Result<(), Failure> {
        let private = private.unwrap_or(false);
        self.deliver_answer(request.into(), private, Delivery::new(private))
            .await
    }

    pub async fn deliver_answer(
        &self,
        mut request: Request,
        private: bool,
        delivery: Delivery,
    ) -> Result<(), Failure> {
        request.name = clip(&request.name, LONGEST_NAME);
        // A sheet is its chart, whatever the channel prefers.
        let chart_until = (self.settings.compact != Some(true) || request.is_sheet())
            .then(|| self.address.received + LATEST_CHART);
        let reader = Reader {
            user: self.user,
            name: self.user_name.clone(),
            language: self.language,
            private,
            chart_until,
        };
        let card = self
            .work(move || {
                request
                    .answer(&mut RandomDice::secure())
                    .map(|answer| reader.card(&request, &answer))
            })
            .await??;
        self.send(card, delivery).await
    }
}

impl Reader {
    fn card(&self, request: &Request, answer: &Answer) -> Card {
        let Page {
            title,
            body,
            mut footnotes,
        } = Page::new(answer, self.language.markdown());
        // With no knob, roll or chart to work out again, posting is only copying.
        let asks_again =
            !request.steps().is_empty() || !request.rolls().is_empty() || answer.detail.has_chart();
        let packed = asks_again.then(|| Packed::new(request)).flatten();
        let rows = self.rows(request, answer, packed.as_ref());
        let id_needs_footer = rows.iter().any(|row| !row.is_empty());
        footnotes.extend(
            packed
                .and_then(|packed| packed.in_footer)
                .filter(|_| id_needs_footer),
        );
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
            rows,
        }
    }

    fn author(&self, request: &Request) -> String {
        let (user, name) = (self.name.as_str(), request.name.as_str());
        let rolled = if self.private {
            text!("rolled-in-secret", user = user)
        } else {
            text!("rolled-by", user = user)
        };
        match (request.is_roll(), name) {
            (false, _) => name.to_owned(),
            (true, "") => self.language.plain().say(&rolled),
            (true, _) => {
                self.language
                    .plain()
                    .say(&text!("named-title", title = rolled, name = name))
            }
        }
    }

    fn chart(&self, answer: &Answer) -> Option<Chart> {
        let until = self.chart_until.filter(|_| answer.detail.has_chart())?;
        let draw = || {
            let (plotted, wording) = (answer.detail.chart()?, self.language.plain());
            let image = chart::draw(&plotted.picture)
                .inspect_err(|error| tracing::error!("a chart was not drawn: {error}"))
                .ok()?;
            let caption = wording.say(&plotted.caption);
            Some(Chart {
                image,
                alt_text: format!("{}\n{caption}", wording.say(&answer.title)),
                caption,
            })
        };
        let drawn = (Instant::now() < until)
            .then(|| std::panic::catch_unwind(std::panic::AssertUnwindSafe(draw)).ok()?)
            .flatten();
        metrics::counter!("saiyomi_charts_dropped_total").increment(drawn.is_none().into());
        drawn
    }

    /// Two rows at most. The first has two knobs, and the roll if there is just one.
    fn rows(
        &self,
        request: &Request,
        answer: &Answer,
        packed: Option<&Packed>,
    ) -> Vec<Vec<CreateButton>> {
        let make = |label: &Text, action: Action, question: &str| {
            button(label, action.id(self.user, question), self.language)
        };
        let (mut steps, mut rolls, mut others) = (Vec::new(), Vec::new(), Vec::new());
        if let Some(Packed { in_id, .. }) = packed {
            let step = |step: Step| {
                let label = text!(
                    format!("knob-{}", step.knob),
                    step = if step.up { "+1" } else { "−1" }
                );
                let at_end = request.stepped(&step).is_none();
                make(&label, Action::Step(step), in_id).disabled(at_end)
            };
            steps.extend(request.steps().into_iter().map(step));
            let offered = request.rolls().into_iter().enumerate();
            rolls.extend(offered.map(|(index, (label, _))| {
                make(&label, Action::Roll(index), in_id).style(ButtonStyle::Primary)
            }));
            others.extend(
                request
                    .is_sheet()
                    .then(|| make(&text!("button-csv"), Action::Csv, in_id)),
            );
        }
        if let Some((label, question)) = &answer.next {
            others.extend(
                Packed::new(&question.clone().into())
                    .map(|next| make(label, Action::Ask, &next.in_id)),
            );
        }
        let share = match packed {
            _ if request.is_roll() => make(&text!("button-reveal"), Action::Reveal, ""),
            Some(packed) => make(&text!("button-post"), Action::Post, &packed.in_id),
            None => make(&text!("button-post"), Action::Reveal, ""),
        };
        others.extend(self.private.then(|| share.style(ButtonStyle::Success)));

        if steps.len() + rolls.len() + others.len() <= ROW {
            return vec![[steps, rolls, others].concat()];
        }
        let later_steps = steps.split_off(steps.len().min(ROW - 1));
        if rolls.len() == 1 {
            steps.append(&mut rolls);
        }
        vec![steps, [later_steps, rolls, others].concat()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_that_is_running_late_keeps_its_words_and_drops_its_chart() {
        let request = Request::from(crate::answer::utakaze::Odds::new(6, Some(3), 0));
        let answer = request.answer(&mut RandomDice::secure()).unwrap();
        let card = |until| {
            Reader {
                user: 1,
                name: String::new(),
                language: Language::En,
                private: false,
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
