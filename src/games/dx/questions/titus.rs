//! `dx titus`: +10 dice, crit -1, or keep it for +1D10 afterwards.

use super::{check, label};
use crate::answer::alternatives::Alternatives;
use crate::answer::question::{Command, Declaration};
use crate::answer::{Answer, Ask, Context, Plot, Refusal, Row, Steps, Text};
use crate::games::dx::rules::{CRIT, DEFAULT_CRIT, Pool};
use crate::notation::Check;
use crate::odds::limits::{DICE, MODIFIER, TARGET};
use crate::odds::{Chance, Curve};
use serde::Serialize;

/// A roll that will probably pass alone isn't worth a Titus for a gain this small.
const SLIGHT: f64 = 0.005;

question! {
    command = Command::new("dx titus", "titus");
    pub struct Titus {
        dice: i32 = Declaration::number(DICE),
        crit: i32 = Declaration::number(CRIT).or(DEFAULT_CRIT),
        target: i32 = Declaration::number(TARGET),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    chance: Chance,
    options: Options,
    best: Option<Use>,
    unspent: Chance,
    flips: Flips,
}

#[derive(Serialize)]
struct Options {
    add_d10: Option<Chance>,
    add_dice: Option<Chance>,
    lower_crit: Option<Chance>,
}

#[derive(Clone, Copy, Serialize)]
struct Flips {
    below: Option<Flip>,
    above: Option<Flip>,
}

/// A target at which another use is strictly better.
#[derive(Clone, Copy, Serialize)]
struct Flip {
    target: i32,
    best: Use,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Use {
    AddD10,
    AddDice,
    LowerCrit,
}

impl Use {
    /// Keeping it comes first: on a tie, it may never be spent.
    const ALL: [Self; 3] = [Self::AddD10, Self::AddDice, Self::LowerCrit];

    fn name(self) -> Text {
        match self {
            Self::AddD10 => text!("choice-keep-titus"),
            Self::AddDice => text!("choice-add-dice", count = 10),
            Self::LowerCrit => text!("choice-lower-crit"),
        }
    }

    fn chance(self, pool: Pool, target: i32) -> Option<Chance> {
        match self {
            Self::AddD10 => Some(pool.chance_with_d10(target)),
            Self::AddDice => Some(pool.with_more_dice(10).chance(target)),
            Self::LowerCrit => Some(pool.with_lower_crit()?.chance(target)),
        }
    }
}

fn first_flip(pool: Pool, best: Option<Use>, targets: impl Iterator<Item = i32>) -> Option<Flip> {
    let best = best?;
    for target in targets {
        let chances = Use::ALL.map(|each| each.chance(pool, target).unwrap_or(Chance::NEVER));
        let top = chances.into_iter().fold(Chance::NEVER, Chance::max);
        if top.beats(chances[best as usize]) {
            let leader = chances.iter().position(|&chance| !top.beats(chance))?;
            return Some(Flip {
                target,
                best: Use::ALL[leader],
            });
        }
    }
    None
}

impl Titus {
    fn plot(&self, pool: Pool) -> Plot {
        let more = pool.with_more_dice(10);
        let lower = pool.with_lower_crit();
        let shown = pool
            .span()
            .including(lower.unwrap_or(more).line(0.1))
            .including(more.line(0.1));
        let mut plot = Plot::new(
            text!("column-target"),
            text!("plot-caption"),
            shown,
            Some(self.target),
        );
        plot.line(label(pool), text!("column-chance"), move |target| {
            pool.chance(target)
        });
        if let Some(lower) = lower {
            plot.line(label(lower), Use::LowerCrit.name(), move |target| {
                lower.chance(target)
            });
        }
        plot.line(label(more), Use::AddDice.name(), move |target| {
            more.chance(target)
        });
        plot.line("+1D10".to_owned(), Use::AddD10.name(), move |target| {
            pool.chance_with_d10(target)
        });
        plot
    }
}

fn title(uses: &Alternatives<Use>, base: Chance, kept: Chance) -> Text {
    let Some((choice, chance)) = uses.winners() else {
        return text!("titus-title-useless");
    };
    if chance.beats(kept) && kept.reaches(chance.hit() - SLIGHT) && base.reaches(0.5) {
        return text!(
            "titus-title-wait",
            kept = kept,
            choice = choice,
            chance = chance
        );
    }
    text!("titus-title", choice = choice, chance = chance)
}

impl Ask for Titus {
    fn answer(&self, _: &mut Context) -> Result<Answer, Refusal> {
        let pool = Pool::new(self.dice, self.crit, self.modifier)?;
        let target = self.target;
        let base = pool.chance(target);
        let kept = pool.chance_with_d10(target);
        let unspent = !pool.needs_d10(target);
        let mut uses = Alternatives::to(base);
        for each in Use::ALL {
            uses.add(each, each.name(), each.chance(pool, target));
        }

        // Flips are sought as far as any use still passes one time in a thousand.
        let strongest = pool.with_lower_crit().unwrap_or(pool).with_more_dice(10);
        let last = strongest
            .line(0.001)
            .unwrap_or(target)
            .max(target + 20)
            .min(TARGET.max);
        let first = (pool.modifier() + 2).max(TARGET.min);
        let flips = Flips {
            below: first_flip(pool, uses.best(), (first..target).rev()),
            above: first_flip(pool, uses.best(), (target + 1).max(first)..=last),
        };

        let check = check(pool, target);
        let options = Options {
            add_d10: Some(kept),
            add_dice: Use::AddDice.chance(pool, target),
            lower_crit: Use::LowerCrit.chance(pool, target),
        };
        let figures = Figures {
            check: check.clone(),
            chance: base,
            options,
            best: uses.best(),
            unspent,
            flips,
        };
        let mut answer = Answer::new(title(&uses, base, kept), figures, self.plot(pool));
        answer.say(text!("titus-without", check = &check, chance = base));
        if uses.best().is_none() {
            answer.say(text!("titus-out-of-reach", highest = pool.modifier() + 20));
            return Ok(answer);
        }
        uses.tabulate(&mut answer);
        let mut rows = Vec::new();
        for flip in [flips.below, flips.above].into_iter().flatten() {
            rows.push(Row::new(vec![flip.target.into()], flip.best.name()));
        }
        if !rows.is_empty() {
            answer.table(text!("titus-flips"), rows);
        }
        if flips.above.is_none() && last > target {
            answer.say(text!("titus-no-flip", last = last));
        }
        if kept.beats(base) {
            answer.say(text!("titus-unspent", unspent = unspent, passes = base));
        }
        answer.footnotes.push(text!("titus-note"));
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
        steps.add("target", |by| Self {
            target: self.target + by,
            ..*self
        });
        steps
    }
}
