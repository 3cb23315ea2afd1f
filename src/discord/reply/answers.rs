//! Answering a question.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use super::buttons::{Planned, add_row};
use crate::answer::question::Given;
use crate::answer::{Refusal, Text};
use crate::character::CharacterRef;
use crate::discord::button::{Button, Verb};
use crate::discord::card::{Card, ChartImage};
use crate::discord::invocation::{Failure, Invocation};
use crate::odds::Meter;
use crate::render::Page;
use crate::request::{Answered, Caller, ENCOUNTER, Id, Next, ReadContext, Request, StepButton};
use crate::store::RequestError;
use crate::table::{Delivery, Visible};
use crate::view::{Control, Tap};

/// An answer that has waited this long goes without its chart, so that those behind it are in time.
const LATEST_CHART: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    FirstScreen,
    Whole,
}

/// How an answer is to be shown.
#[derive(Clone, Copy)]
pub struct Showing {
    pub is_private: bool,
    /// In place of the message that was clicked.
    pub is_update: bool,
    pub extent: Extent,
    /// It is shown in place of an action that it no longer offers.
    pub has_changed: bool,
}

impl Showing {
    pub fn new(is_private: bool) -> Self {
        Self {
            is_private,
            is_update: false,
            extent: Extent::FirstScreen,
            has_changed: false,
        }
    }
}

/// Whom a card is for.
struct ReplyOptions {
    caller: Caller,
    showing: Showing,
    chart_until: Instant,
}

impl Invocation {
    /// What a request of `owner`'s is answered with. A button goes on meaning the character that it was made for.
    pub async fn context_for(&self, request: &Request, owner: Id) -> Result<ReadContext, Failure> {
        let mut around = ReadContext {
            character: None,
            ..self.read_context()
        };
        if let Some(id) = request.header.character {
            let found = self
                .play()
                .character(&self.caller, CharacterRef { user: owner, id })
                .await?;
            around.character = Some(found.ok_or_else(|| text!("character-gone"))?);
        }
        if request
            .question
            .values
            .iter()
            .any(|value| matches!(value, Given::Typed(_)))
        {
            around.presets = self.play().presets(owner).await.unwrap_or(None);
        }
        if request.question.missing_party().is_some() {
            let takes_enemies = request.question.enemies_option().is_some();
            let look = |seen: &Visible| {
                (
                    seen.party_members(),
                    seen.lineup().filter(|_| takes_enemies),
                )
            };
            (around.party, around.fight) = self.play().look(&self.caller, look).await?;
        }
        if let Some(Given::Word(name)) = request.question.get(ENCOUNTER) {
            around.encounter = self.play().saved_enemies(&self.caller, name).await?;
        }
        Ok(around)
    }

    pub async fn answer(&self, request: Request, showing: Showing) -> Result<(), Failure> {
        let mut around = self.context_for(&request, self.caller.user).await?;
        if self.play().bcdice.is_none() {
            return self.answer_in(around, request, showing).await;
        }
        match self
            .answer_in(around.clone(), request.clone(), showing)
            .await
        {
            Err(Failure::Request(RequestError::Refused(refusal)))
                if refusal.missing_rows().is_some() =>
            {
                let mut caller = self.caller_now();
                self.play().fetch_for(refusal, &mut caller).await?;
                around.settings = caller.settings;
                self.answer_in(around, request, showing).await
            }
            answered => answered,
        }
    }

    async fn answer_in(
        &self,
        around: ReadContext,
        request: Request,
        showing: Showing,
    ) -> Result<(), Failure> {
        let mut options = ReplyOptions {
            caller: self.caller.clone(),
            showing,
            chart_until: self.received + LATEST_CHART,
        };
        let answer = move |meter: &Meter| -> Result<_, Refusal> {
            let answered = request.answer(&around, meter)?;
            // A secret check stays private whatever the option says, until its owner posts it.
            options.showing.is_private |= answered.has_secret && request.header.stamp.is_none();
            options.showing.is_private |= answered.answer.is_secret;
            let mut extra = Vec::new();
            if let Some(who) = around
                .character
                .filter(|who| request.is_dashboard() && who.character.sheet.address.is_some())
            {
                extra.push(Planned::new(
                    &text!("button-fetch-again"),
                    Button::FetchAgain(who.character.id),
                    options.caller.language,
                ));
            }
            Ok((options.card(&answered, extra), options.showing.is_private))
        };
        let answered = self.work(answer).await?;
        let (card, is_private) = answered.map_err(|refusal| self.unless_store_is_away(refusal))?;
        self.send(
            card,
            if showing.is_update && is_private == showing.is_private {
                Delivery::Update
            } else {
                Delivery::new(is_private)
            },
        )
        .await
    }
}

impl ReplyOptions {
    fn card(&self, answered: &Answered, extra: Vec<Planned>) -> Card {
        let answer = &answered.answer;
        let wording = self.caller.language.markdown();
        let page = match self.showing.extent {
            Extent::Whole => Page::new(answer, wording),
            Extent::FirstScreen => Page::first_screen(answer, wording),
        };
        let mut card = Card {
            author: answered.name.clone(),
            chart: self.chart(answered),
            ..Card::of_page(page, answer.tone)
        };
        if self.showing.has_changed {
            card.body = format!("{}\n{}", wording.say(&text!("offer-changed")), card.body);
        }
        add_row(&mut card, self.caller.user, &self.buttons(answered, extra));
        card
    }

    fn buttons(&self, answered: &Answered, extra: Vec<Planned>) -> Vec<Planned> {
        let language = self.caller.language;
        let asking = |label: &Text, verb| {
            Planned::new(
                label,
                Button::Question(verb, answered.request.clone()),
                language,
            )
        };
        let mut buttons = Vec::new();
        for offer in &answered.offers {
            let button = match &offer.action {
                Next::Do(order)
                    if let Some(stamp) = order
                        .header
                        .stamp
                        .filter(|_| !answered.request.is_dashboard()) =>
                {
                    asking(&offer.label, Verb::Choose(stamp, order.kind.once))
                }
                _ => Control::of_offer(offer, false, &self.caller).into(),
            };
            buttons.push(Planned {
                advised: offer.advised,
                ..button
            });
        }
        let is_folded =
            answered.answer.is_folded() || answered.steps.iter().any(|button| button.step.folded);
        let has_more = is_folded && self.showing.extent == Extent::FirstScreen;
        for &StepButton {
            step,
            by,
            is_possible,
        } in answered
            .steps
            .iter()
            .filter(|button| !(has_more && button.step.folded))
        {
            let label = Text::of_family(
                "step",
                step.undone_by.filter(|_| by < 0).unwrap_or(step.name),
            )
            .with("step", if by > 0 { "+1" } else { "−1" });
            buttons.push(Planned {
                disabled: !is_possible,
                ..asking(
                    &label,
                    Verb::Step {
                        name: step.name.to_owned(),
                        by,
                    },
                )
            });
        }
        if answered.is_sheet {
            buttons.push(asking(&text!("button-csv"), Verb::Csv));
        }
        if has_more {
            buttons.push(asking(&text!("button-more"), Verb::More));
        }
        buttons.extend(extra);
        if self.showing.is_private && !answered.answer.is_secret {
            // A chart has to be drawn again, and anything else is only copied.
            buttons.push(match answered.answer.detail.has_chart() {
                true => asking(&text!("button-post"), Verb::Post),
                false => Planned::new(&text!("button-post"), Tap::Reveal, language),
            });
        }
        buttons
    }

    fn chart(&self, answered: &Answered) -> Option<ChartImage> {
        // A sheet is its chart, whatever the channel prefers.
        let is_compact = self.caller.settings.compact == Some(true) && !answered.is_sheet;
        if is_compact || !answered.answer.detail.has_chart() {
            return None;
        }
        let mut drawn = None;
        if Instant::now() < self.chart_until {
            drawn = catch_unwind(AssertUnwindSafe(|| {
                ChartImage::of(&answered.answer, self.caller.language)
            }))
            .unwrap_or(None);
        }
        metrics::counter!("saiyomi_charts_dropped_total").increment(drawn.is_none().into());
        drawn
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_that_is_running_late_keeps_its_words_and_drops_its_chart() {
        let answered =
            crate::tests::answered(&crate::tests::ask("compare checks:2D6,1D12")).unwrap();
        let card = |chart_until| {
            let caller = Caller::new(1, Default::default(), crate::answer::Language::En);
            ReplyOptions {
                caller,
                showing: Showing::new(false),
                chart_until,
            }
            .card(&answered, Vec::new())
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
