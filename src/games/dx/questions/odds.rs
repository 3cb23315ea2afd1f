//! `dx odds`: the chance, and whether to lower the crit, add dice or reroll.

use super::{Boost, BoostedMeans, check, label};
use crate::answer::alternatives::{Alternatives, Averages, NEARLY_CERTAIN};
use crate::answer::glance::headline;
use crate::answer::question::{Command, Declaration};
use crate::answer::tables::chance_rows;
use crate::answer::{Answer, Ask, Context, Offer, Plot, Refusal, Steps, Text, Value};
use crate::games::dx::rules::{self, CRIT, DEFAULT_CRIT, ENCROACHMENT, Pool};
use crate::notation::Check;
use crate::odds::limits::{DICE, Limit, MODIFIER, REROLLS, TARGET};
use crate::odds::{Chance, Curve, Span};
use serde::Serialize;

const EXTRA_DICE: Limit = Limit::new("extra-dice", 1, 200);

question! {
    command = Command::new("dx odds", "dx");
    pub struct Odds {
        dice: i32 = Declaration::number(DICE),
        crit: i32 = Declaration::number(CRIT).or(DEFAULT_CRIT),
        target: Option<i32> = Declaration::number(TARGET),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
        extra_dice: i32 = Declaration::number(EXTRA_DICE).or(1),
        rerolls: i32 = Declaration::number(REROLLS).or(0),
        encroachment: Option<i32> = Declaration::number(ENCROACHMENT),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    dice: i32,
    bonus_dice: i32,
    chance: Option<Chance>,
    mean: f64,
    median: Option<i32>,
    fumble: Option<Chance>,
    options: Options,
    best: Option<Boost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    option_means: Option<BoostedMeans>,
    dice_worth_crit: Option<DiceCount>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Options {
    lower_crit: Option<Chance>,
    add_dice: Option<Chance>,
    reroll: Option<Chance>,
}

/// Printed as an integer for as long as it is exactly one.
#[derive(Serialize)]
#[serde(untagged)]
enum DiceCount {
    Exact(i64),
    Vast(f64),
}

impl From<f64> for DiceCount {
    fn from(dice: f64) -> Self {
        if dice < 9e15 {
            Self::Exact(dice as i64)
        } else {
            Self::Vast(dice)
        }
    }
}

impl Odds {
    pub fn about(rules::Check { pool, target }: rules::Check) -> Self {
        Self {
            dice: pool.dice(),
            crit: pool.crit().value(),
            target,
            modifier: pool.modifier(),
            extra_dice: 1,
            rerolls: 0,
            encroachment: None,
        }
    }

    fn bonus_dice(&self) -> i32 {
        self.encroachment.map_or(0, rules::encroachment_dice)
    }

    fn pool(&self) -> Result<Pool, Refusal> {
        let bonus = self.bonus_dice();
        if self.dice + bonus > DICE.max {
            return Err(text!("dx-too-many-with-bonus", bonus = bonus, max = DICE.max).into());
        }
        Ok(Pool::new(self.dice + bonus, self.crit, self.modifier)?)
    }

    fn more_dice(&self) -> Text {
        text!("choice-add-dice", count = self.extra_dice)
    }

    fn plot(&self, pool: Pool, shown: Span) -> Plot {
        let rerolls = self.rerolls;
        let lower = pool.with_lower_crit();
        let furthest = |level| lower.unwrap_or(pool).with_rerolls(rerolls).line(level);
        let caption = if self.target.is_some() {
            text!("dx-odds-caption")
        } else {
            text!("plot-caption")
        };
        let mut plot = Plot::new(
            text!("column-target"),
            caption,
            shown.including(furthest(0.1)),
            self.target,
        )
        .listing(Span::new(
            pool.modifier() + 2,
            furthest(1e-5).unwrap_or(shown.high),
        ));
        let mut add = |label: String, heading: Text, pool: Pool| {
            plot.line(label, heading, move |target| pool.chance(target))
        };
        add(
            label(pool),
            text!("column-chance"),
            pool.with_rerolls(rerolls),
        );
        if let Some(lower) = lower {
            add(
                label(lower),
                text!("choice-lower-crit"),
                lower.with_rerolls(rerolls),
            );
        }
        let more = pool.with_more_dice(self.extra_dice);
        add(label(more), self.more_dice(), more.with_rerolls(rerolls));
        if self.target.is_some() {
            add(
                "↻".to_owned(),
                text!("choice-reroll"),
                pool.with_rerolls(rerolls + 1),
            );
        }
        plot
    }

    fn options(&self, pool: Pool) -> Options {
        let Some(target) = self.target else {
            return Options::default();
        };
        let chance = |pool: Pool| pool.with_rerolls(self.rerolls).chance(target);
        Options {
            lower_crit: pool.with_lower_crit().map(chance),
            add_dice: Some(chance(pool.with_more_dice(self.extra_dice))),
            reroll: Some(pool.with_rerolls(self.rerolls + 1).chance(target)),
        }
    }

    fn ranked(&self, base: Chance, options: Options) -> Alternatives<Boost> {
        let mut alternatives = Alternatives::to(base);
        alternatives.add(
            Boost::LowerCrit,
            text!("choice-lower-crit"),
            options.lower_crit,
        );
        alternatives.add(Boost::AddDice, self.more_dice(), options.add_dice);
        alternatives.add(Boost::Reroll, text!("choice-reroll"), options.reroll);
        alternatives
    }

    fn hint_for_target(&self, pool: Pool, target: i32, options: Options, answer: &mut Answer) {
        let chance = pool.with_rerolls(self.rerolls).chance(target);
        let highest = pool.modifier() + 10;
        if pool.dice() == 0 {
            answer.say(text!("dx-no-dice"));
        } else if chance.is_impossible() {
            answer.say(text!(
                "dx-out-of-reach",
                highest = highest,
                short = target - highest
            ));
        }

        let alternatives = self.ranked(chance, options);
        if alternatives.best() == Some(Boost::Reroll)
            && !chance.reaches(NEARLY_CERTAIN)
            && let (Some(rerolled), Some(more)) = (options.reroll, options.add_dice)
        {
            let advice = text!("dx-best-reroll", chance = rerolled);
            answer.say(match options.lower_crit {
                Some(lower) if !more.beats(lower) => advice
                    .with("other", text!("choice-lower-crit"))
                    .with("otherwise", lower),
                _ => advice
                    .with("other", self.more_dice())
                    .with("otherwise", more),
            });
        } else {
            alternatives.recommend(answer);
        }

        match pool.dice_worth_crit(target) {
            _ if options.lower_crit.is_none() => answer.say(text!("dx-crit-at-floor")),
            Some(dice @ 1.0..1e6) => answer.say(text!("dx-crit-worth", count = dice as i32)),
            Some(1e6..) | None if pool.crit().explodes() => {
                answer.say(text!("dx-crit-worth-millions"))
            }
            _ => {}
        }
        alternatives.tabulate(answer);
        answer.footnotes.push(text!("dx-note-reroll"));
    }
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        self.pool().map(drop)
    }

    fn answer(&self, _: &mut Context) -> Result<Answer, Refusal> {
        let pool = self.pool()?;
        let tried = pool.with_rerolls(self.rerolls);
        let mean = pool.mean();
        let median = tried.line(0.5);
        let span = tried.span();
        let chance = self.target.map(|target| tried.chance(target));
        let options = self.options(pool);
        let mut averages = Averages::to(mean);
        let mut option_means = None;
        if self.target.is_none() {
            let means = BoostedMeans {
                lower_crit: pool.with_lower_crit().map(|lower| lower.mean()),
                add_dice: pool.with_more_dice(self.extra_dice).mean(),
            };
            averages.add(
                Boost::LowerCrit,
                text!("choice-lower-crit"),
                means.lower_crit,
            );
            averages.add(Boost::AddDice, self.more_dice(), means.add_dice);
            option_means = Some(means);
        }

        let check = check(pool, self.target);
        let title = headline(&check, chance, mean);
        let figures = Figures {
            check,
            dice: pool.dice(),
            bonus_dice: self.bonus_dice(),
            chance,
            mean,
            median,
            fumble: if pool.dice() > 0 {
                Some(pool.fails_outright())
            } else {
                None
            },
            options,
            best: match chance {
                Some(chance) => self.ranked(chance, options).best(),
                None => averages.best(),
            },
            option_means,
            dice_worth_crit: self
                .target
                .and_then(|target| pool.dice_worth_crit(target))
                .map(DiceCount::from),
        };
        let mut answer = Answer::new(title, figures, self.plot(pool, span));
        if let Some(rate) = self.encroachment {
            answer.say(text!(
                "dx-encroachment",
                rate = rate,
                bonus = self.bonus_dice(),
                dice = self.dice
            ));
        }
        if self.rerolls > 0 {
            answer.say(text!("with-rerolls", count = self.rerolls));
        }
        match self.target {
            Some(target) => self.hint_for_target(pool, target, options, &mut answer),
            None => averages.recommend(text!("hint-best-average"), &mut answer),
        }
        if let Some(median) = median {
            answer.table(
                text!("table-by-target"),
                chance_rows(span, self.target, |target| tried.chance(target)),
            );
            let summary = if self.rerolls > 0 {
                text!("dx-summary-rerolls")
            } else {
                text!("dx-summary")
            };
            answer.say(summary.with("mean", mean).with("median", median));
        }
        if let Some(plateau) = self.target.and_then(|target| pool.plateau(target)) {
            answer.say(text!(
                "dx-plateau",
                targets = Value::from(plateau.within(TARGET))
            ));
        }
        Ok(answer)
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        steps.add("dice", |by| Self {
            dice: self.dice + by,
            ..*self
        });
        steps.add("crit", |by| Self {
            crit: self.crit + by,
            ..*self
        });
        if let Some(target) = self.target {
            steps.add("target", |by| Self {
                target: Some(target + by),
                ..*self
            });
            steps.add_rerolls(self.rerolls, |rerolls| Self { rerolls, ..*self });
        }
        steps
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        match self.pool() {
            Ok(pool) => vec![Offer::new(text!("button-roll"), check(pool, self.target))],
            Err(_) => Vec::new(),
        }
    }
}
