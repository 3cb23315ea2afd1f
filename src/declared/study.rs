//! A declared check's odds beside those of each remedy, and what is said of them.

use serde::Serialize;

use super::check::{DeclaredCheck, DeclaredOdds};
use super::command::{Measure, Zone};
use super::stopping::{self, Stop};
use crate::answer::alternatives::{self, Alternatives};
use crate::answer::glance::headline;
use crate::answer::ladder::chance_rows;
use crate::answer::remedy::{ChanceHint, RemedyKind, Worth};
use crate::answer::{Answer, Headings, Lines, Plot, Text, Value};
use crate::notation::Check;
use crate::odds::limits::TARGET;
use crate::odds::{Chance, Curve, Exhausted, Meter, Rules, Span, last_where};

#[derive(Serialize)]
struct Figures {
    check: Check,
    /// Of a count with no target, that of at least one.
    chance: Option<Chance>,
    critical: Chance,
    fumble: Chance,
    mean: f64,
    options: Vec<Worth>,
    best: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stops: Vec<Stop>,
}

/// What a remedy makes of the odds.
struct Bettered {
    kind: RemedyKind,
    /// `None` for a reroll.
    odds: Option<DeclaredOdds>,
}

pub struct Study<'a> {
    check: &'a DeclaredCheck,
    odds: DeclaredOdds,
    remedies: Vec<Bettered>,
    /// Empty unless the player may stop.
    stops: Vec<Stop>,
}

/// Remedies, weighed in whatever the check is rolled for.
enum Hint {
    /// At this target.
    Chance(i32, ChanceHint),
    Mean(Alternatives<&'static str, f64>),
}

impl<'a> Study<'a> {
    pub fn new(check: &'a DeclaredCheck, meter: &Meter) -> Result<Self, Exhausted> {
        let odds = check.odds(meter)?;
        let mut remedies = Vec::new();
        for (kind, scored) in check.scored.remedies() {
            let odds = scored
                .map(|scored| check.with(scored).odds(meter))
                .transpose()?;
            remedies.push(Bettered { kind, odds });
        }
        let stops = match check.style().measure {
            Measure::SuccessesAtRisk => stopping::stops(check, meter)?,
            _ => Vec::new(),
        };
        Ok(Self {
            check,
            odds,
            remedies,
            stops,
        })
    }

    fn measure(&self) -> Measure {
        self.check.style().measure
    }

    /// The target that JSON's chances are at.
    fn asked(&self) -> Option<i32> {
        self.check
            .target()
            .or(self.measure().is_a_count().then_some(1))
    }

    fn worths(&self, target: Option<i32>) -> Vec<Worth> {
        let worth = |Bettered { kind, odds }: &Bettered| match odds {
            Some(odds) => Worth::new(
                *kind,
                target.map(|target| odds.chance(target)),
                Some(odds.mean()),
            ),
            None => Worth::new(
                *kind,
                target.map(|target| self.odds.chance(target).in_tries(2)),
                None,
            ),
        };
        self.remedies.iter().map(worth).collect()
    }

    /// A check that has no target yet is weighed at the hardest that it passes half of the time.
    fn hint(&self) -> Hint {
        let span = self.odds.span();
        let even =
            || last_where(span, |target| self.odds.chance(target).reaches(0.5)).unwrap_or(span.low);
        let target = self
            .check
            .target()
            .or_else(|| (self.measure() == Measure::Check).then(even));
        if let Some(target) = target {
            return Hint::Chance(
                target,
                ChanceHint::new(self.odds.chance(target), &self.worths(Some(target))),
            );
        }
        let mut by_mean = Alternatives::to(self.odds.mean());
        for Worth { kind, mean, .. } in self.worths(None) {
            by_mean.add(kind.key, (kind.label)(), kind.price, mean);
        }
        Hint::Mean(by_mean)
    }

    fn title(&self, check: &Check) -> Text {
        let chance = self.check.target().map(|target| self.odds.chance(target));
        match chance {
            None if self.measure().is_a_count() => {
                text!("title-successes", check = check, mean = self.odds.mean())
            }
            _ => headline(check, chance, self.odds.mean()),
        }
    }

    /// Where one more die would do harm, says so.
    fn warning(&self, hint: &Hint) -> Option<Text> {
        let more = self
            .remedies
            .iter()
            .find(|remedy| remedy.kind.key == RemedyKind::ONE_MORE_DIE.key)?;
        let more = more.odds.as_ref()?;
        match *hint {
            Hint::Chance(target, _) if self.odds.chance(target).beats(more.chance(target)) => Some(
                text!("more-dice-lower-chance", chance = more.chance(target)),
            ),
            Hint::Mean(_) if alternatives::Measure::exceeds(self.odds.mean(), more.mean()) => {
                Some(text!("more-dice-lower-mean", mean = more.mean()))
            }
            _ => None,
        }
    }

    fn verdict(&self, hint: &Hint) -> Option<Text> {
        if self.check.target().is_none() && !self.stops.is_empty() {
            return stopping::verdict(&self.stops);
        }
        if self.remedies.is_empty() {
            return None;
        }
        Some(match hint {
            Hint::Chance(target, hint) => {
                let chance = self.odds.chance(*target);
                match self.check.target() {
                    Some(_) => hint.verdict(chance),
                    None => text!(
                        "remedy-at-even-odds",
                        target = *target,
                        chance = chance,
                        verdict = hint.verdict(chance)
                    ),
                }
            }
            Hint::Mean(by_mean) => {
                let (said, about) = match (by_mean.advised(), by_mean.what_if()) {
                    (Some(best), _) => (text!("remedy-best-average"), best),
                    (None, Some(what_if)) => (text!("hint-what-if-average"), what_if),
                    (None, None) => return Some(text!("hint-nothing-raises-average")),
                };
                said.with("choice", about.label.clone())
                    .with("mean", about.worth)
            }
        })
    }

    /// The chances that the title has no room for.
    fn particulars(&self) -> Option<Text> {
        let (style, odds) = (self.check.style(), &self.odds.as_rolled);
        let mut said = Vec::new();
        for Zone { name, totals } in self.check.scored.zones() {
            let chance = odds
                .totals
                .results()
                .between(*totals.start(), *totals.end());
            said.push(text!("particular-extreme", name = name, chance = chance));
        }
        if style.measure != Measure::Check {
            match self.check.target() {
                Some(_) => said.push(text!("particular-mean", mean = self.odds.mean())),
                None if style.measure.is_a_count() => {
                    said.push(text!("particular-any", chance = self.odds.chance(1)))
                }
                None => {}
            }
        }
        for (name, chance) in [(style.critical, odds.critical), (style.fumble, odds.fumble)] {
            if !chance.is_impossible() {
                said.push(text!("particular-extreme", name = name(), chance = chance));
            }
        }
        (!said.is_empty()).then(|| text!("particulars", each = Value::list(said)))
    }

    /// What its targets are called: at the head of a column, and in full.
    fn axis(&self) -> (Text, Text) {
        match self.measure() {
            Measure::Check => (text!("head-target"), text!("column-target")),
            Measure::Successes | Measure::SuccessesAtRisk => {
                (text!("head-successes"), text!("column-successes-needed"))
            }
            Measure::Damage => (text!("head-damage"), text!("column-damage")),
            Measure::Points => (text!("head-result"), text!("column-result")),
        }
    }

    fn plot(&self) -> Plot {
        let caption = match self.measure() {
            Measure::Check => text!("plot-caption"),
            _ => text!("exploding-caption"),
        };
        let span = self.odds.span();
        let shown = Span::new(span.low, span.high + 1).within(TARGET);
        let mut plot = Plot::new(self.axis().1, caption, shown, self.check.target())
            .listing(self.odds.reach());
        let odds = self.odds.clone();
        plot.line(String::new(), text!("as-you-are"), move |target| {
            odds.chance(target)
        });
        for Bettered { kind, odds } in self.remedies.iter().take(Lines::COLOURS - 1) {
            let tries = if odds.is_some() { 1 } else { 2 };
            let odds = odds.as_ref().unwrap_or(&self.odds).clone();
            plot.line(String::new(), (kind.label)(), move |target| {
                odds.chance(target).in_tries(tries)
            });
        }
        plot
    }

    fn tabulate_targets(&self, focus: Option<i32>, answer: &mut Answer) {
        if !self.stops.is_empty() {
            return stopping::tabulate(&self.stops, focus, answer);
        }
        let chance = match self.measure() {
            Measure::Check => text!("head-chance"),
            _ => text!("head-or-more"),
        };
        let rows = chance_rows(self.odds.span(), focus, |target| self.odds.chance(target));
        answer.table(Headings::new([self.axis().0, chance]), rows);
    }

    pub fn answer(self) -> Answer {
        let check = Check::from(self.check.clone());
        let hint = self.hint();
        let figures = Figures {
            check: check.clone(),
            chance: self.asked().map(|target| self.odds.chance(target)),
            critical: self.odds.as_rolled.critical,
            fumble: self.odds.as_rolled.fumble,
            mean: self.odds.mean(),
            options: self.worths(self.asked()),
            best: match &hint {
                Hint::Chance(_, hint) => hint.advised(),
                Hint::Mean(by_mean) => by_mean.advised_key(),
            },
            stops: self.stops.clone(),
        };
        let mut answer = Answer::new(self.title(&check), figures, self.plot());
        for line in [self.verdict(&hint), self.warning(&hint), self.particulars()]
            .into_iter()
            .flatten()
        {
            answer.say(line);
        }
        // A phone has room for one table beside the chart. Without a target, a player wants that of the targets.
        let tabulate_remedies = |answer: &mut Answer| match &hint {
            Hint::Chance(_, hint) => hint.tabulate(answer),
            Hint::Mean(by_mean) => by_mean.count() > 1 && by_mean.tabulate_means(answer),
        };
        let focus = match hint {
            Hint::Chance(target, _) => Some(target),
            Hint::Mean(_) if self.stops.is_empty() => {
                Some((self.odds.mean().round() as i32).max(self.odds.span().low))
            }
            Hint::Mean(_) => None,
        };
        let leads_with_targets = self.check.target().is_none()
            && matches!(self.measure(), Measure::Check | Measure::SuccessesAtRisk);
        if leads_with_targets {
            self.tabulate_targets(focus, &mut answer);
            answer.fold();
            if !tabulate_remedies(&mut answer) {
                answer.body.pop();
            }
        } else {
            if tabulate_remedies(&mut answer) {
                answer.fold();
            }
            self.tabulate_targets(focus, &mut answer);
        }
        answer
    }
}
