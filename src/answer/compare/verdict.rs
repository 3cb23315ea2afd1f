//! Which check is better, in words.

use super::field::{Attacks, Field, LETTERS, Leaders, letters};
use crate::answer::alternatives::is_toss_up;
use crate::answer::leads::{Lead, Stronghold, leaders, open_ended};
use crate::answer::{Answer, Risk, Text, Value, clip, notation};
use crate::odds::Chance;
use crate::odds::limits::TARGET;

/// A check that leads over more runs of targets than this has them counted, not listed.
const MOST_RUNS: usize = 3;
/// Averages that differ by a smaller share than this are a toss-up.
const CLOSE_AVERAGES: f64 = 0.005;

impl Field<'_> {
    /// A letter with the check's name, or several letters that tie.
    fn name(&self, leaders: &[usize]) -> Value {
        let &[index] = leaders else {
            return letters(leaders).into();
        };
        let contender = &self.contenders[index];
        text!(
            "compare-name",
            letter = contender.letter,
            name = Value::clipped(&contender.name(), 24)
        )
        .into()
    }

    pub fn title(&self, leads: &[Lead<Leaders>]) -> Text {
        if self.attacks == Attacks::All {
            return self.title_by_average(text!("compare-of-damage"));
        }
        let at_own_targets: Option<Vec<_>> =
            self.contenders.iter().map(|each| each.chance).collect();
        if let Some(chances) = at_own_targets {
            return self.title_by_chance(&chances);
        }
        if leads.is_empty() {
            return text!("compare-title-same");
        }
        let never_behind: Leaders = (0..self.contenders.len())
            .filter(|index| leads.iter().all(|lead| lead.leader.contains(index)))
            .collect();
        if !never_behind.is_empty() {
            return text!("compare-title-always", name = self.name(&never_behind));
        }
        self.title_by_average(text!("compare-of-result"))
    }

    fn title_by_chance(&self, chances: &[Chance]) -> Text {
        let best = leaders(chances);
        let Some(&first) = best.first() else {
            return text!("compare-title-level", chance = chances[0]);
        };
        let close: Leaders = (0..chances.len())
            .filter(|&index| is_toss_up(chances[index], chances[first]))
            .collect();
        if close.len() > 1 {
            let letters = Value::list(close.iter().map(|&index| LETTERS[index]));
            return text!(
                "compare-title-toss-up",
                letters = letters,
                chance = chances[first]
            );
        }
        text!(
            "compare-title-likeliest",
            name = self.name(&best),
            chance = chances[first]
        )
    }

    fn title_by_average(&self, average: Text) -> Text {
        let means: Vec<_> = self
            .contenders
            .iter()
            .map(|each| each.curve.mean())
            .collect();
        let top = means.iter().copied().fold(f64::MIN, f64::max);
        let close: Leaders = (0..means.len())
            .filter(|&index| top - means[index] <= CLOSE_AVERAGES * top.abs())
            .collect();
        if close.len() > 1 {
            let letters = Value::list(close.iter().map(|&index| LETTERS[index]));
            return text!(
                "compare-title-close-averages",
                letters = letters,
                average = average,
                mean = top
            );
        }
        text!(
            "compare-title-average",
            name = self.name(&close),
            average = average,
            mean = top
        )
    }

    /// The risks, unless nobody runs any.
    fn risks(&self) -> Vec<Option<&Risk>> {
        let mut risks: Vec<_> = self
            .contenders
            .iter()
            .map(|each| each.risk.as_ref())
            .collect();
        if risks
            .iter()
            .flatten()
            .all(|risk| risk.chance.is_impossible())
        {
            risks.fill(None);
        }
        risks
    }

    /// `with_chance` is what is said of a check that has a target.
    pub fn introduce(&self, answer: &mut Answer, with_chance: Text) {
        for (each, risk) in self.contenders.iter().zip(self.risks()) {
            let name = format!(
                "{} {}",
                clip(&notation(&each.line.check), 40),
                each.line.comment
            );
            let mut entry = match each.chance {
                _ if self.attacks == Attacks::All => text!("compare-entry-damage"),
                Some(chance) => with_chance.clone().with("chance", chance),
                None => text!("compare-entry"),
            }
            .with("letter", each.letter)
            .with("name", Value::clipped(name.trim(), 64))
            .with("mean", each.curve.mean());
            if let Some(risk) = risk {
                entry = text!(
                    "compare-entry-risk",
                    entry = entry,
                    name = risk.name.clone(),
                    risk = risk.chance
                );
            }
            answer.say(entry);
        }
    }

    pub fn say_who_is_safest(&self, answer: &mut Answer) {
        let Some(risks) = self.risks().into_iter().collect::<Option<Vec<_>>>() else {
            return;
        };
        let escapes: Vec<_> = risks.iter().map(|risk| !risk.chance).collect();
        let safest = leaders(&escapes);
        if let Some(&first) = safest.first() {
            answer.say(text!(
                "compare-safest",
                letters = letters(&safest),
                name = risks[first].name.clone()
            ));
        }
    }

    /// Only over the targets that occur: far out in the tails, a lead means nothing at the table.
    pub fn say_who_leads(&self, strongholds: &[Stronghold], answer: &mut Answer) {
        let span = self.span.within(TARGET);
        if !strongholds.is_empty()
            && self.focus.is_none()
            && self.contenders.iter().any(|each| each.chance.is_some())
        {
            answer.say(text!("compare-same-target"));
        }
        for stronghold in strongholds {
            let said = if stronghold.runs.len() <= MOST_RUNS {
                let runs = stronghold
                    .runs
                    .iter()
                    .map(|&run| open_ended(run, self.whole));
                text!("compare-leads", targets = Value::list(runs))
            } else {
                let count: usize = stronghold.runs.iter().map(|run| run.values().count()).sum();
                text!("compare-leads-often", count = count, span = span)
            };
            answer.say(
                said.with("letter", LETTERS[stronghold.contender])
                    .with("points", 100.0 * stronghold.widest_margin),
            );
        }
    }
}
