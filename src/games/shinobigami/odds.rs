//! `shinobigami odds`: what each plot value costs, and a reroll against +3.

use serde::Serialize;

use super::rules::{
    self, DICE, FUMBLE, SPECIAL, USUAL_DICE, USUAL_FUMBLE, USUAL_SPECIAL, USUAL_TARGET,
};
use crate::answer::alternatives::{Alternatives, Price};
use crate::answer::question::{Declaration, Route};
use crate::answer::{Answer, Ask, AskContext, Headings, Offer, Plot, Refusal, Row, Step, Text};
use crate::notation::Check;
use crate::odds::limits::{MODIFIER, TARGET};
use crate::odds::scoring::ScoreOdds;
use crate::odds::{Chance, Curve, Exhausted, Meter, Span};

/// What a flashback adds.
const FLASHBACK: i32 = 3;

question! {
    route = Route::new("shinobigami odds", "sg");
    pub struct Odds {
        target: i32 = Declaration::number(TARGET).or(USUAL_TARGET),
        dice: i32 = Declaration::number(DICE).or(USUAL_DICE),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
        special: i32 = Declaration::number(SPECIAL).or(USUAL_SPECIAL),
        fumble: i32 = Declaration::number(FUMBLE).or(USUAL_FUMBLE),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    chance: Chance,
    special: Chance,
    fumble: Chance,
    mean: f64,
    plots: Vec<AtPlot>,
    options: Options,
    best: Option<Boost>,
}

#[derive(Clone, Copy, Serialize)]
struct AtPlot {
    plot: i32,
    chance: Chance,
    fumble: Chance,
}

#[derive(Clone, Copy, Serialize)]
struct Options {
    reroll: Chance,
    plus_three: Chance,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Boost {
    Reroll,
    PlusThree,
}

impl Odds {
    fn check(&self) -> rules::Check {
        rules::Check {
            dice: self.dice,
            modifier: self.modifier,
            special: self.special,
            fumble: self.fumble,
            target: Some(self.target),
        }
    }

    /// In a fight the plot value is the fumble value.
    fn plots(&self, meter: &Meter) -> Result<Vec<AtPlot>, Exhausted> {
        let at = |plot: i32| {
            let fumble = plot.max(USUAL_FUMBLE);
            let odds = rules::Check {
                fumble,
                ..self.check()
            }
            .odds_of_score(meter)?;
            Ok(AtPlot {
                plot,
                chance: odds.chance(self.target),
                fumble: odds.fumble,
            })
        };
        (1..=6).map(at).collect()
    }

    /// Plots 1 and 2 are the same, and share a row.
    fn rows(&self, plots: &[AtPlot]) -> Vec<Row> {
        let row = |at: &AtPlot| {
            let plot = match at.plot {
                USUAL_FUMBLE => "1-2".into(),
                plot => plot.into(),
            };
            Row::new(vec![plot, at.chance.into(), at.fumble.into()], "")
                .marked(at.plot == self.fumble)
        };
        plots.iter().skip(1).map(row).collect()
    }

    fn chart(&self, odds: ScoreOdds) -> Plot {
        let mut plot = Plot::new(
            text!("column-target"),
            text!("plot-caption"),
            Span::new(2 + self.modifier, 13 + self.modifier),
            Some(self.target),
        );
        let (rerolled, raised) = (odds.clone(), odds.clone());
        plot.line(String::new(), text!("as-you-are"), move |target| {
            odds.chance(target)
        });
        plot.line(String::new(), text!("shinobigami-reroll"), move |target| {
            rerolled.chance(target).in_tries(2)
        });
        plot.line(String::new(), text!("shinobigami-raise"), move |target| {
            raised.chance(target - FLASHBACK)
        });
        plot
    }
}

fn hint(options: Options, boosts: &Alternatives<Boost>) -> Text {
    let better = match boosts.advised_key() {
        None => return boosts.why_nothing(),
        _ if let Some(toss_up) = boosts.toss_up() => return toss_up,
        Some(Boost::Reroll) => text!("shinobigami-reroll-first"),
        Some(Boost::PlusThree) => text!("shinobigami-raise-first"),
    };
    better
        .with("reroll", options.reroll)
        .with("raised", options.plus_three)
}

impl Ask for Odds {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let odds = self.check().odds_of_score(context.meter)?;
        let chance = odds.chance(self.target);
        let options = Options {
            reroll: chance.in_tries(2),
            plus_three: odds.chance(self.target - FLASHBACK),
        };
        let mut boosts = Alternatives::to(chance);
        boosts.add(
            Boost::Reroll,
            text!("shinobigami-reroll"),
            Price::Small,
            options.reroll,
        );
        boosts.add(
            Boost::PlusThree,
            text!("shinobigami-raise"),
            Price::Small,
            options.plus_three,
        );
        let figures = Figures {
            check: self.check().into(),
            chance,
            special: odds.critical,
            fumble: odds.fumble,
            mean: odds.mean(),
            plots: self.plots(context.meter)?,
            options,
            best: boosts.advised_key(),
        };

        let title = text!("title-chance", check = &figures.check, chance = chance);
        let extremes = text!(
            "shinobigami-extremes",
            special = figures.special,
            fumble = figures.fumble
        );
        let rows = self.rows(&figures.plots);
        let mut answer = Answer::new(title, figures, self.chart(odds));
        answer.say(hint(options, &boosts));
        answer.say(extremes);
        answer.table(
            Headings::new([
                text!("head-plot"),
                text!("head-chance"),
                text!("head-fumble"),
            ])
            .under(text!("shinobigami-table")),
            rows,
        );
        answer.footnotes.push(text!("shinobigami-note-plot"));
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        vec![
            Step::new("target"),
            Step::new("shinobigami-fumble").of("fumble"),
        ]
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        vec![Offer::new(text!("button-roll"), self.check())]
    }
}
