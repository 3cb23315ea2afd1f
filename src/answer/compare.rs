//! `compare`: several checks side by side, and which is better at which targets.

use super::leads::{Lead, leaders, leads, open_ended};
use super::tables::ladder;
use super::text::clip;
use super::{Answer, Ask, Plot, Refusal, Row, Text, Value, notation};
use crate::notation::Line;
use crate::odds::limits::{Limit, TARGET};
use crate::odds::{Chance, Curve, Span};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::sync::Arc;

const CHECKS: Limit = Limit::new("checks", 2, 6);
const LETTERS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
/// More runs than this are summed up, not listed.
const MOST_LEADS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compare(pub Vec<Line>);

type Leaders = Vec<usize>;

fn letters(leaders: &[usize]) -> String {
    leaders
        .iter()
        .map(|&index| LETTERS[index])
        .collect::<Vec<_>>()
        .join("=")
}

fn chances(curves: &[Arc<dyn Curve>], target: i32) -> Vec<Chance> {
    curves.iter().map(|curve| curve.chance(target)).collect()
}

impl Compare {
    /// A letter with the check's name, or several letters that tie.
    fn name(&self, leaders: &[usize]) -> Value {
        let &[index] = leaders else {
            return letters(leaders).into();
        };
        let line = &self.0[index];
        let name = if line.comment.is_empty() {
            notation(&line.check)
        } else {
            line.comment.clone()
        };
        text!(
            "compare-name",
            letter = LETTERS[index],
            name = Value::clipped(&name, 24)
        )
        .into()
    }

    fn title(&self, own: &[Option<Chance>], leads: &[Lead<Leaders>], whole: Span) -> Text {
        if let Some(chances) = own.iter().copied().collect::<Option<Vec<_>>>() {
            let best = leaders(&chances);
            return match best.first() {
                Some(&first) => {
                    text!(
                        "compare-title-likeliest",
                        name = self.name(&best),
                        chance = chances[first]
                    )
                }
                None => text!("compare-title-level", chance = chances[0]),
            };
        }
        let never_behind = |index: &usize| leads.iter().all(|lead| lead.leader.contains(index));
        let always: Leaders = (0..self.0.len()).filter(never_behind).collect();
        match leads {
            [] => text!("compare-title-same"),
            _ if !always.is_empty() => text!("compare-title-always", name = self.name(&always)),
            [first, .., last]
                if first.leader != last.leader && last.span.high >= whole.high.min(TARGET.max) =>
            {
                text!(
                    if leads.len() == 2 {
                        "compare-title-from"
                    } else {
                        "compare-title-between"
                    },
                    first = self.name(&first.leader),
                    high = first.span.high,
                    last = self.name(&last.leader),
                    low = last.span.low,
                )
            }
            _ => text!("compare-title-depends"),
        }
    }

    /// With up to three checks a row is a target; more checks only fit a phone as rows themselves.
    fn table(curves: &[Arc<dyn Curve>], span: Span, focus: Option<i32>, answer: &mut Answer) {
        let mut targets = ladder(span, focus);
        let mut rows = Vec::new();
        if curves.len() <= 3 && span.high < 10_000 && span.low > -1000 {
            let head = [Value::EMPTY]
                .into_iter()
                .chain(LETTERS[..curves.len()].iter().map(|&letter| letter.into()));
            rows.push(Row::new(head.collect(), Value::EMPTY));
            rows.extend(targets.into_iter().map(|target| {
                let chances = chances(curves, target);
                let cells = [target.into()]
                    .into_iter()
                    .chain(chances.iter().map(|&chance| Value::BareChance(chance)));
                Row::new(cells.collect(), letters(&leaders(&chances))).marked(Some(target) == focus)
            }));
        } else {
            let columns = if span.high < 1_000_000 && span.low > -100_000 {
                4
            } else {
                2
            };
            if let Some(focus) = focus {
                targets.sort_by_key(|target| target.abs_diff(focus));
                targets.truncate(columns);
                targets.sort_unstable();
            }
            let targets: Vec<_> = targets
                .iter()
                .copied()
                .step_by(targets.len().div_ceil(columns).max(1))
                .collect();
            rows.push(Row::new(
                [Value::EMPTY]
                    .into_iter()
                    .chain(targets.iter().map(|&t| t.into()))
                    .collect(),
                Value::EMPTY,
            ));
            rows.extend(curves.iter().zip(LETTERS).map(|(curve, letter)| {
                let chances = targets
                    .iter()
                    .map(|&target| Value::BareChance(curve.chance(target)));
                Row::new(
                    [letter.into()].into_iter().chain(chances).collect(),
                    Value::EMPTY,
                )
            }));
        }
        answer.table(text!("compare-table"), rows);
    }
}

impl Ask for Compare {
    fn validate(&self) -> Result<(), Refusal> {
        CHECKS.check_count(self.0.len())?;
        Refusal::unless_affordable(self.0.iter().map(|line| &line.check))
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        self.validate()?;
        let curves: Vec<Arc<dyn Curve>> = self
            .0
            .iter()
            .map(|line| line.check.rules().curve().into())
            .collect();
        let targets: Vec<_> = self
            .0
            .iter()
            .map(|line| line.check.rules().target())
            .collect();
        let own: Vec<_> = curves
            .iter()
            .zip(&targets)
            .map(|(curve, target)| target.map(|t| curve.chance(t)))
            .collect();
        let focus = targets
            .iter()
            .flatten()
            .copied()
            .next()
            .filter(|first| targets.iter().flatten().all(|t| t == first));
        let joined = |part: fn(&dyn Curve) -> Span| {
            curves
                .iter()
                .map(|curve| part(&**curve))
                .reduce(Span::join)
                .unwrap_or(Span::new(0, 0))
        };
        let (span, whole) = (joined(|curve| curve.span()), joined(|curve| curve.reach()));
        let leads = leads(whole.within(TARGET), |target| {
            Some(leaders(&chances(&curves, target))).filter(|best| !best.is_empty())
        });

        let mut plot = Plot::new(text!("column-target"), text!("plot-caption"), span, focus);
        let mut checks = Vec::new();
        for (index, (line, curve)) in self.0.iter().zip(&curves).enumerate() {
            let (plotted, printed) = (Arc::clone(curve), notation(&line.check));
            let dice = printed
                .split(' ')
                .next()
                .filter(|_| curves.len() <= 3)
                .map(|dice| format!(" {}", clip(dice, 10)));
            let label = format!("{}{}", LETTERS[index], dice.unwrap_or_default());
            plot.line(
                label,
                format!("{printed} {}", line.comment).trim(),
                move |target| plotted.chance(target),
            );
            checks.push(json!({ "check": line.check, "name": line.comment, "chance": own[index], "mean": curve.mean() }));
        }
        let runs = leads.iter().map(
            |lead| json!({ "from": lead.span.low, "to": lead.span.high, "best": lead.leader }),
        );
        let figures = json!({ "checks": checks, "leads": runs.collect::<Vec<_>>() });
        let mut answer = Answer::new(self.title(&own, &leads, whole), figures, plot);

        for (index, line) in self.0.iter().enumerate() {
            let (letter, mean) = (LETTERS[index], curves[index].mean());
            let name = Value::clipped(
                format!("{} {}", clip(&notation(&line.check), 40), line.comment).trim(),
                64,
            );
            answer.say(match own[index] {
                Some(chance) => {
                    text!(
                        "compare-entry-chance",
                        letter = letter,
                        name = name,
                        chance = chance,
                        mean = mean
                    )
                }
                None => text!("compare-entry", letter = letter, name = name, mean = mean),
            });
        }
        if focus.is_none() && targets.iter().any(Option::is_some) {
            answer.say(text!("compare-same-target"));
        }
        let (listed, rest) = leads.split_at(leads.len().min(MOST_LEADS));
        for (position, lead) in listed.iter().enumerate() {
            let same = |other: &&Lead<Leaders>| other.leader == lead.leader;
            if !listed[..position].iter().any(|other| same(&other)) {
                let spans = listed
                    .iter()
                    .filter(same)
                    .map(|lead| open_ended(lead.span, whole));
                answer.say(text!(
                    "compare-leads",
                    letters = letters(&lead.leader),
                    targets = Value::list(spans)
                ));
            }
        }
        if let (Some(next), Some(last)) = (rest.first(), rest.last()) {
            let (letters, targets) = (letters(&last.leader), open_ended(last.span, whole));
            answer.say(match rest.len() {
                1 => text!("compare-leads-last", letters = letters, targets = targets),
                count => text!(
                    "compare-leads-more",
                    low = next.span.low,
                    count = count,
                    letters = letters,
                    targets = targets
                ),
            });
        }
        Self::table(&curves, span, focus, &mut answer);
        Ok(answer)
    }
}
