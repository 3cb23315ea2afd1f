//! `dx odds`: the chance, and whether to lower the crit, add dice or reroll.

use super::{check, label};
use crate::answer::choices::{Choice, Choices, NEARLY_CERTAIN, rank_averages};
use crate::answer::tables::chance_rows;
use crate::answer::{Answer, Ask, Knob, Plot, Refusal, Text, Value};
use crate::odds::dx::{self, Pool};
use crate::odds::limits::{DICE, Limit, REROLLS, TARGET};
use crate::odds::{Check, Curve, Span};
use serde::{Deserialize, Serialize};
use serde_json::json;

pub const EXTRA_DICE: Limit = Limit::new("extra-dice", 1, 200);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub dice: i32,
    pub crit: i32,
    pub target: Option<i32>,
    pub modifier: i32,
    pub extra_dice: i32,
    pub rerolls: i32,
    pub encroachment: Option<i32>,
}

impl From<dx::Check> for Odds {
    fn from(dx::Check { pool, target }: dx::Check) -> Self {
        let (dice, crit, modifier) = (pool.dice(), pool.crit().value(), pool.modifier());
        Self {
            dice,
            crit,
            target,
            modifier,
            extra_dice: 1,
            rerolls: 0,
            encroachment: None,
        }
    }
}

impl Odds {
    fn bonus_dice(&self) -> i32 {
        self.encroachment.map_or(0, dx::encroachment_dice)
    }

    fn pool(&self) -> Result<Pool, Refusal> {
        TARGET.check_optional(self.target)?;
        EXTRA_DICE.check(self.extra_dice)?;
        REROLLS.check(self.rerolls)?;
        dx::ENCROACHMENT.check_optional(self.encroachment)?;
        let (dice, bonus) = (DICE.check(self.dice)?, self.bonus_dice());
        if dice + bonus > DICE.max {
            return Err(text!("dx-too-many-with-bonus", bonus = bonus, max = DICE.max).into());
        }
        Ok(Pool::new(dice + bonus, self.crit, self.modifier)?)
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

    fn hint_for_target(&self, pool: Pool, target: i32, answer: &mut Answer) {
        let chance = |pool: Pool| pool.with_rerolls(self.rerolls).chance(target);
        let choices = Choices::new(
            chance(pool),
            vec![
                Choice::new(
                    "lower_crit",
                    text!("choice-lower-crit"),
                    pool.with_lower_crit().map(chance),
                ),
                Choice::new(
                    "add_dice",
                    self.more_dice(),
                    chance(pool.with_more_dice(self.extra_dice)),
                ),
                Choice::new(
                    "reroll",
                    text!("choice-reroll"),
                    pool.with_rerolls(self.rerolls + 1).chance(target),
                ),
            ],
        );
        let highest = pool.modifier() + 10;
        if pool.dice() == 0 {
            answer.say(text!("dx-no-dice"));
        } else if chance(pool).is_impossible() {
            answer.say(text!(
                "dx-out-of-reach",
                highest = highest,
                short = target - highest
            ));
        }
        match (
            choices.best(),
            chance(pool.with_more_dice(self.extra_dice))
                .max(pool.with_lower_crit().map_or(chance(pool), chance)),
        ) {
            (Some("reroll"), otherwise) if !chance(pool).reaches(NEARLY_CERTAIN) => {
                let rerolled = pool.with_rerolls(self.rerolls + 1).chance(target);
                let lowers = pool
                    .with_lower_crit()
                    .is_some_and(|lower| !otherwise.beats(chance(lower)));
                let other = if lowers {
                    text!("choice-lower-crit")
                } else {
                    self.more_dice()
                };
                answer.say(text!(
                    "dx-best-reroll",
                    chance = rerolled,
                    other = other,
                    otherwise = otherwise
                ));
            }
            _ => choices.recommend(answer),
        }
        let worth = pool.dice_worth_crit(target);
        match worth {
            _ if pool.with_lower_crit().is_none() => answer.say(text!("dx-crit-at-floor")),
            Some(dice @ 1.0..1e6) => answer.say(text!("dx-crit-worth", count = dice as i32)),
            Some(1e6..) | None if pool.crit().explodes() => {
                answer.say(text!("dx-crit-worth-millions"))
            }
            _ => {}
        }
        choices.tabulate(answer);
        answer.footnotes.push(text!("dx-note-reroll"));
        answer.figures["options"] = choices.options();
        answer.figures["best"] = json!(choices.best());
        answer.figures["dice_worth_crit"] = match worth {
            Some(dice @ ..9e15) => json!(dice as i64),
            beyond_integers => json!(beyond_integers),
        };
    }

    fn hint_for_average(&self, pool: Pool, mean: f64, answer: &mut Answer) {
        let lower = pool.with_lower_crit().map(|lower| lower.mean());
        let more = pool.with_more_dice(self.extra_dice).mean();
        let mut choices =
            Vec::from_iter(lower.map(|mean| ("lower_crit", text!("choice-lower-crit"), mean)));
        choices.push(("add_dice", self.more_dice(), more));
        answer.figures["best"] = json!(rank_averages(answer, (mean, "hint-best-average"), choices));
        answer.figures["options"] = json!({ "lower_crit": null, "add_dice": null, "reroll": null });
        answer.figures["option_means"] = json!({ "lower_crit": lower, "add_dice": more });
        answer.figures["dice_worth_crit"] = json!(null);
    }
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        self.pool().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let pool = self.pool()?;
        let tried = pool.with_rerolls(self.rerolls);
        let (mean, median, span) = (pool.mean(), tried.line(0.5), tried.span());
        let chance = self.target.map(|target| tried.chance(target));
        let check = check(pool, self.target);
        let title = match chance {
            Some(chance) => text!("title-chance", check = &check, chance = chance),
            None => text!("title-average", check = &check, mean = mean),
        };
        let figures = json!({
            "check": check, "dice": pool.dice(), "bonus_dice": self.bonus_dice(), "chance": chance,
            "mean": mean, "median": median, "fumble": (pool.dice() > 0).then(|| pool.fails_outright()),
        });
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
            Some(target) => self.hint_for_target(pool, target, &mut answer),
            None => self.hint_for_average(pool, mean, &mut answer),
        }
        if let Some(median) = median {
            answer.table(
                text!("table-by-target"),
                chance_rows(span, self.target, |target| tried.chance(target)),
            );
            let summary = if self.rerolls > 0 {
                "dx-summary-rerolls"
            } else {
                "dx-summary"
            };
            answer.say(text!(summary, mean = mean, median = median));
        }
        if let Some(plateau) = self.target.and_then(|target| pool.plateau(target)) {
            answer.say(text!(
                "dx-plateau",
                targets = Value::from(plateau.within(TARGET))
            ));
        }
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        let mut knobs = vec![(Knob::DICE, &mut self.dice), (Knob::CRIT, &mut self.crit)];
        if let Some(target) = &mut self.target {
            knobs.extend([(Knob::TARGET, target), (Knob::REROLLS, &mut self.rerolls)]);
        }
        knobs
    }

    fn rolls(&self) -> Vec<(Text, Check)> {
        Vec::from_iter(
            self.pool()
                .map(|pool| (text!("button-roll"), check(pool, self.target))),
        )
    }
}
