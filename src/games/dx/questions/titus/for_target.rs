//! Tituses spent to reach a target.

use super::figures::{Figures, SplitFigures};
use super::flips::Flips;
use super::price::Costs;
use super::uses::{ByUse, Tried, Use, charted, in_words};
use crate::answer::alternatives::{Alternatives, LIKELY_ENOUGH, Price, is_toss_up};
use crate::answer::{Answer, Headings, Plot, Row, Text, Value};
use crate::games::dx::rules::Check;
use crate::games::dx::rules::titus::Split;
use crate::odds::{Chance, Curve, Exhausted, Meter};

pub struct Study {
    check: Check,
    target: i32,
    /// Every split, for each number of Tituses from none up.
    by_count: Vec<Vec<Tried>>,
}

/// Of equals, the one that keeps most.
fn best_of(splits: &[Tried]) -> &Tried {
    let mut best = &splits[0];
    for each in splits {
        if each.chance.beats(best.chance) {
            best = each;
        }
    }
    best
}

impl Study {
    pub fn new(check: Check, target: i32, count: i32, meter: &Meter) -> Result<Self, Exhausted> {
        let mut by_count = Vec::new();
        for count in 0..=count {
            let mut splits = Vec::new();
            for split in Split::all(count, check.pool.crit()) {
                let odds = split.odds(check, meter)?;
                splits.push(Tried {
                    split,
                    chance: odds.chance(target),
                    odds,
                });
            }
            by_count.push(splits);
        }
        Ok(Self {
            check,
            target,
            by_count,
        })
    }

    fn count(&self) -> usize {
        self.by_count.len() - 1
    }

    fn without(&self) -> &Tried {
        &self.by_count[0][0]
    }

    fn best(&self, count: usize) -> Option<&Tried> {
        Some(best_of(&self.by_count[count])).filter(|best| best.chance.beats(self.without().chance))
    }

    /// A Titus that is kept for afterwards may never be spent, so each that is spent before the roll
    /// is a large price.
    pub fn advised(&self, count: usize) -> Option<&Tried> {
        let splits = &self.by_count[count];
        let mut uses = Alternatives::to(self.without().chance);
        for (place, each) in splits.iter().enumerate() {
            let price = match each.split.spent_before_roll() {
                0 => Price::Small,
                spent => Price::Large(spent),
            };
            uses.add(place, Use::of(each.split).name(), price, each.chance);
        }
        uses.advised_key().map(|place| &splits[place])
    }

    pub fn advice(&self) -> Option<Split> {
        self.advised(self.count()).map(|advised| advised.split)
    }

    /// Of passing with no Titus.
    pub fn chance(&self) -> Chance {
        self.without().chance
    }

    fn title(&self) -> Text {
        let Some(advised) = self.advised(self.count()) else {
            let chance = self.without().chance;
            return match self.best(self.count()) {
                None => text!("titus-title-useless"),
                Some(_) if chance.reaches(LIKELY_ENOUGH) => {
                    text!("titus-title-needless", chance = chance)
                }
                Some(best) => text!("titus-title-too-little", chance = best.chance),
            };
        };
        if self.count() == 1 && advised.split.add_d10 == 1 {
            return text!(
                "titus-title-wait",
                chance = advised.chance,
                unspent = self.unspent()
            );
        }
        text!(
            "titus-title",
            count = self.count(),
            choice = in_words(advised.split),
            chance = advised.chance
        )
    }

    fn plot(&self) -> Plot {
        let mut lines = vec![(text!("titus-none"), self.without())];
        if self.count() == 1 {
            let uses = self.by_count[1].iter().rev();
            lines.extend(uses.map(|each| (Use::of(each.split).name(), each)));
        } else {
            for count in charted(self.count()) {
                let best = best_of(&self.by_count[count]);
                lines.push((text!("titus-count", count = count), best));
            }
        }
        let mut shown = self.without().odds.achievement.span();
        for (_, each) in &lines {
            let furthest = each.odds.achievement.line(0.1);
            shown = shown.including(furthest.map(|line| line + 6 * each.split.add_d10));
        }
        let mut plot = Plot::new(
            text!("dx-column-target"),
            text!("dx-caption"),
            shown,
            Some(self.target),
        );
        for (name, each) in lines {
            let odds = each.odds.clone();
            plot.line(String::new(), name, move |target| odds.chance(target));
        }
        plot
    }

    fn figures(&self, flips: Flips, costs: &Costs) -> Figures {
        let best = best_of(&self.by_count[self.count()]);
        let uses = self.by_count[1].iter();
        Figures {
            check: self.check.into(),
            chance: Some(self.without().chance),
            options: ByUse::new(uses.map(|each| (each.split, each.chance))),
            mean_damage: None,
            option_means: None,
            best: self
                .advised(1)
                .filter(|_| !costs.forbids(1))
                .map(|advised| Use::of(advised.split)),
            unspent: Some(self.unspent()),
            flips,
            split: SplitFigures {
                split: best.split,
                chance: Some(best.chance),
                mean_damage: None,
            },
            lost: costs.in_full().lost(),
        }
    }

    fn unspent(&self) -> Chance {
        !self.without().odds.achievement.needs_d10(self.target)
    }

    pub fn answer(&self, costs: &Costs, meter: &Meter) -> Result<Answer, Exhausted> {
        let base = self.without().chance;
        let flips = match self.best(1) {
            Some(best) => Flips::around(self.target, &self.by_count[1], best, meter)?,
            None => Flips::default(),
        };
        let mut answer = Answer::new(self.title(), self.figures(flips, costs), self.plot());
        answer.say(text!("titus-without", check = self.check, chance = base));
        let Some(advised) = self.advised(self.count()) else {
            if base.is_impossible() {
                answer.say(text!("titus-out-of-reach"));
            }
            return Ok(answer);
        };
        let is_rival =
            |each: &&Tried| each.split != advised.split && is_toss_up(each.chance, advised.chance);
        if let Some(rival) = self.by_count[self.count()].iter().find(is_rival)
            && rival.split.add_d10 == advised.split.add_d10
        {
            answer.say(text!("titus-toss-up", choice = in_words(rival.split)));
        }
        let cost = costs.in_full().in_words();
        answer.say(match advised.split.spent_before_roll() {
            0 => text!("titus-if-it-is-spent", cost = cost),
            _ => cost,
        });
        if self.count() > 1 {
            let bests = self.by_count.iter().map(|splits| best_of(splits));
            let rows = bests.map(|best| (best.split, best.chance.into())).collect();
            costs.tabulate(text!("head-chance"), rows, &mut answer);
            answer.fold();
            answer.say(text!("titus-note-mixed"));
            return Ok(answer);
        }
        self.tabulate_uses(advised, &mut answer);
        answer.fold();
        flips.tell(&mut answer);
        if self.by_count[1][0].chance.beats(base) {
            answer.say(text!(
                "titus-unspent",
                unspent = self.unspent(),
                passes = base
            ));
        }
        answer.say(text!("titus-note"));
        Ok(answer)
    }

    fn tabulate_uses(&self, advised: &Tried, answer: &mut Answer) {
        let mut uses: Vec<_> = self.by_count[1].iter().collect();
        uses.sort_by(|first, second| second.chance.compare(first.chance));
        let rows = uses.into_iter().map(|each| {
            let gain = Value::gain(each.chance, self.without().chance);
            Row::new(vec![each.chance.into(), gain], Use::of(each.split).name())
                .marked(each.split == advised.split)
        });
        answer.table(
            Headings::new([text!("head-chance"), text!("head-gain")]).then(text!("head-use")),
            rows,
        );
    }
}
