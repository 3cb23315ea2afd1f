//! `coc sanity`: what a scenario's SAN checks do to an investigator.

use serde::Serialize;

use super::{EDITION, SKILL_STEP};
use crate::answer::question::{Accepts, Declaration, Route};
use crate::answer::{
    Answer, Ask, AskContext, Headings, Offer, Plot, Refusal, Row, Step, Text, Value,
};
use crate::games::coc::notation::read_losses;
use crate::games::coc::rules::sanity::{Loss, Ordeal, indefinite_from};
use crate::games::coc::rules::{self, Against, Edition, Reading};
use crate::games::coc::words::note_edition;
use crate::notation::Check;
use crate::odds::{Chance, Distribution, Span, last_where};

question! {
    route = Route::new("coc sanity", "san");
    pub struct Sanity {
        losses: String = Declaration::new(Accepts::Text),
        /// Optional so that a character can fill it.
        san: Option<i32> = Declaration::number(rules::SAN).recalled(),
        idea: Option<i32> = Declaration::number(rules::SKILL),
        edition: i32 = Declaration::number(EDITION).or(7),
        /// A typed `CC` of the 6th is rolled as that again, and not as `CCB`.
        one_percent: bool = Declaration::switch().internal(), /// A character's SAN when the day began.
        day_start: Option<i32> = Declaration::number(rules::SAN).internal(),
    }
}

#[derive(Clone, Serialize)]
struct Figures {
    /// Of passing the first check.
    chance: Chance,
    mean_loss: f64,
    /// The most that is lost nine times in ten.
    likely_most: i32,
    /// Of losing five or more at once.
    shock: Chance,
    /// `None` without an Idea.
    temporary: Option<Chance>,
    indefinite: Chance,
    indefinite_from: i32,
    zero: Chance,
    checks: Vec<Stage>,
}

/// How things stand after one of the checks.
#[derive(Clone, Serialize)]
struct Stage {
    loss: String,
    mean_loss: f64,
    indefinite: Chance,
}

impl Sanity {
    pub fn of_one(reading: Reading, san: i32, loss: &Loss) -> Self {
        Self {
            losses: loss.text.clone(),
            san: Some(san),
            idea: None,
            edition: reading.edition().number(),
            one_percent: reading == Reading::sixth(false),
            day_start: None,
        }
    }

    fn reading(&self) -> Reading {
        match Edition::numbered(self.edition) {
            Edition::Sixth => Reading::sixth(!self.one_percent),
            Edition::Seventh => Reading::seventh(0),
        }
    }

    fn san(&self) -> Result<i32, Refusal> {
        self.san.ok_or_else(|| text!("coc-san-missing").into())
    }

    /// Also gives the SAN lost in all.
    fn work_out(&self, context: &AskContext) -> Result<(Figures, Distribution), Refusal> {
        let san = self.san()?;
        let reading = self.reading();
        let idea = self.idea.map(|idea| reading.chance(idea));
        let mut ordeal = Ordeal::new(reading, san, idea.unwrap_or(Chance::NEVER));
        let start = self.day_start.unwrap_or(san);
        // Past the brink already, the next is a fifth of what is left.
        let indefinite_from = Some(san - (start - indefinite_from(start)))
            .filter(|&left| left > 0)
            .unwrap_or(indefinite_from(san));
        let mut lost = ordeal.losses();
        let mut checks = Vec::new();
        for loss in read_losses(&self.losses)? {
            ordeal.face(&loss, context.meter)?;
            lost = ordeal.losses();
            checks.push(Stage {
                loss: loss.text,
                mean_loss: lost.mean(),
                indefinite: lost.at_least(indefinite_from),
            });
        }
        let exceeded = last_where(Span::new(0, san), |most| !lost.at_most(most).reaches(0.9));
        let figures = Figures {
            chance: reading.chance(san),
            mean_loss: lost.mean(),
            likely_most: exceeded.map_or(0, |most| most + 1),
            shock: ordeal.shock(),
            temporary: idea.map(|_| ordeal.temporary_insanity()),
            indefinite: lost.at_least(indefinite_from),
            indefinite_from,
            zero: lost.at_least(san),
            checks,
        };
        Ok((figures, lost))
    }
}

fn plot(lost: Distribution, indefinite_from: i32) -> Plot {
    let whole = Span::new(0, lost.max());
    let visible = last_where(whole, |amount| lost.at_least(amount).reaches(0.002));
    let mut plot = Plot::new(
        text!("coc-column-lost"),
        text!("coc-sanity-caption"),
        Span::new(0, visible.unwrap_or(0) + 1),
        Some(indefinite_from),
    )
    .listing(whole);
    plot.line(String::new(), text!("column-or-more"), move |amount| {
        lost.at_least(amount)
    });
    plot
}

fn risk_rows(figures: &Figures) -> Vec<Row> {
    let row = |chance: Chance, name: Text| Row::new(vec![chance.into()], name);
    let mut rows = vec![row(figures.shock, text!("coc-row-shock"))];
    if let Some(temporary) = figures.temporary {
        rows.push(row(temporary, text!("coc-row-temporary")));
    }
    rows.push(row(figures.zero, text!("coc-row-zero")));
    rows
}

fn stage_rows(stages: &[Stage]) -> Vec<Row> {
    let row = |stage: &Stage| {
        let cells = vec![stage.mean_loss.into(), stage.indefinite.into()];
        Row::new(cells, Value::from(stage.loss.as_str()))
    };
    stages.iter().map(row).collect()
}

impl Ask for Sanity {
    fn validate(&self) -> Result<(), Refusal> {
        read_losses(&self.losses)?;
        self.san()?;
        Ok(())
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let (figures, lost) = self.work_out(context)?;
        let title = text!(
            "coc-sanity-title",
            san = self.san()?,
            mean = figures.mean_loss,
            indefinite = figures.indefinite
        );
        let plot = plot(lost, figures.indefinite_from);
        let mut answer = Answer::new(title, figures.clone(), plot);
        answer.say(text!(
            "coc-sanity-likely",
            count = figures.checks.len(),
            most = figures.likely_most,
            from = figures.indefinite_from
        ));
        answer.table(
            Headings::new([text!("head-probability")]).then(text!("head-risk")),
            risk_rows(&figures),
        );
        if self.idea.is_none() && !figures.shock.is_impossible() {
            answer.say(text!("coc-sanity-give-idea"));
        }
        if figures.checks.len() > 1 {
            answer.fold();
            answer.table(
                Headings::new([text!("head-san-lost"), text!("head-indefinite")])
                    .then(text!("head-check"))
                    .under(text!("coc-sanity-stages")),
                stage_rows(&figures.checks),
            );
        }
        answer.footnotes.push(text!("coc-note-sanity"));
        note_edition(self.reading().edition(), context, &mut answer);
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::new("coc-san").of("san").by(SKILL_STEP)]
    }

    /// Of a list, only the first check could be rolled against the SAN that was given.
    fn rolls(&self) -> Vec<Offer<Check>> {
        let losses = read_losses(&self.losses).unwrap_or_default();
        let (Some(san), [loss]) = (self.san, &losses[..]) else {
            return Vec::new();
        };
        let check = rules::Check {
            reading: self.reading(),
            against: Against::Sanity {
                san,
                loss: loss.clone(),
            },
        };
        vec![Offer::new(text!("button-roll"), check)]
    }
}
