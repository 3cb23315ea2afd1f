//! `compare`: several checks side by side, and which is better at which targets.

use super::leads::{Lead, leaders, leads, open_ended};
use super::question::{Accepts, Command, Declaration};
use super::tables::ladder;
use super::{Answer, Ask, Context, Plot, Refusal, Row, Text, Value, clip, notation};
use crate::notation::{Check, Line};
use crate::odds::limits::{Limit, TARGET};
use crate::odds::{Chance, Curve, Exhausted, Meter, Span};
use serde::Serialize;
use std::sync::Arc;

const CHECKS: Limit = Limit::new("checks", 2, 6);
const LETTERS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
/// More runs than this are summed up, not listed.
const MOST_LEADS: usize = 8;

question! {
    command = Command::new("compare", "compare").formerly(|checks| vec![checks].into());
    pub struct Compare {
        checks: Vec<Line> = Declaration::new(Accepts::Checks(CHECKS)),
    }
}

#[derive(Serialize)]
struct Figures {
    checks: Vec<CheckFigures>,
    leads: Vec<LeadFigures>,
}

#[derive(Serialize)]
struct CheckFigures {
    check: Check,
    name: String,
    chance: Option<Chance>,
    mean: f64,
}

#[derive(Serialize)]
struct LeadFigures {
    from: i32,
    to: i32,
    best: Leaders,
}

/// Positions in the list of checks.
type Leaders = Vec<usize>;

struct Contender<'a> {
    letter: &'static str,
    line: &'a Line,
    curve: Arc<dyn Curve>,
    /// At its own target.
    chance: Option<Chance>,
}

struct Field<'a> {
    contenders: Vec<Contender<'a>>,
    /// The target, if all that have one have the same.
    focus: Option<i32>,
    /// The targets over which some chance visibly changes.
    span: Span,
    /// The targets over which any changes at all.
    whole: Span,
}

fn letters(leaders: &[usize]) -> String {
    leaders
        .iter()
        .map(|&index| LETTERS[index])
        .collect::<Vec<_>>()
        .join("=")
}

impl<'a> Field<'a> {
    fn new(lines: &'a [Line], meter: &Meter) -> Result<Self, Exhausted> {
        let mut contenders = Vec::new();
        for (line, letter) in lines.iter().zip(LETTERS) {
            let curve: Arc<dyn Curve> = line.check.curve(meter)?.into();
            let chance = line.check.target().map(|target| curve.chance(target));
            contenders.push(Contender {
                letter,
                line,
                curve,
                chance,
            });
        }
        let mut targets: Vec<_> = lines
            .iter()
            .filter_map(|line| line.check.target())
            .collect();
        targets.dedup();
        Ok(Self {
            focus: if let [only] = targets[..] {
                Some(only)
            } else {
                None
            },
            span: Span::joining(contenders.iter().map(|each| each.curve.span())),
            whole: Span::joining(contenders.iter().map(|each| each.curve.reach())),
            contenders,
        })
    }

    fn chances(&self, target: i32) -> Vec<Chance> {
        self.contenders
            .iter()
            .map(|each| each.curve.chance(target))
            .collect()
    }

    fn leads(&self) -> Vec<Lead<Leaders>> {
        leads(self.whole.within(TARGET), |target| {
            Some(leaders(&self.chances(target))).filter(|best| !best.is_empty())
        })
    }

    /// A letter with the check's name, or several letters that tie.
    fn name(&self, leaders: &[usize]) -> Value {
        let &[index] = leaders else {
            return letters(leaders).into();
        };
        let Contender { letter, line, .. } = self.contenders[index];
        let name = if line.comment.is_empty() {
            notation(&line.check)
        } else {
            line.comment.clone()
        };
        text!(
            "compare-name",
            letter = letter,
            name = Value::clipped(&name, 24)
        )
        .into()
    }

    fn title(&self, leads: &[Lead<Leaders>]) -> Text {
        let at_own_targets: Option<Vec<_>> =
            self.contenders.iter().map(|each| each.chance).collect();
        if let Some(chances) = at_own_targets {
            let best = leaders(&chances);
            return match best.first() {
                Some(&first) => text!(
                    "compare-title-likeliest",
                    name = self.name(&best),
                    chance = chances[first]
                ),
                None => text!("compare-title-level", chance = chances[0]),
            };
        }
        let (Some(first), Some(last)) = (leads.first(), leads.last()) else {
            return text!("compare-title-same");
        };
        let never_behind: Leaders = (0..self.contenders.len())
            .filter(|index| leads.iter().all(|lead| lead.leader.contains(index)))
            .collect();
        if !never_behind.is_empty() {
            return text!("compare-title-always", name = self.name(&never_behind));
        }
        if first.leader == last.leader || last.span.high < self.whole.high.min(TARGET.max) {
            return text!("compare-title-depends");
        }
        let title = if leads.len() == 2 {
            text!("compare-title-from")
        } else {
            text!("compare-title-between")
        };
        title
            .with("first", self.name(&first.leader))
            .with("high", first.span.high)
            .with("last", self.name(&last.leader))
            .with("low", last.span.low)
    }

    fn figures(&self, leads: &[Lead<Leaders>]) -> Figures {
        let check = |each: &Contender| CheckFigures {
            check: each.line.check.clone(),
            name: each.line.comment.clone(),
            chance: each.chance,
            mean: each.curve.mean(),
        };
        let lead = |lead: &Lead<Leaders>| LeadFigures {
            from: lead.span.low,
            to: lead.span.high,
            best: lead.leader.clone(),
        };
        Figures {
            checks: self.contenders.iter().map(check).collect(),
            leads: leads.iter().map(lead).collect(),
        }
    }

    fn plot(&self) -> Plot {
        let mut plot = Plot::new(
            text!("column-target"),
            text!("plot-caption"),
            self.span,
            self.focus,
        );
        for Contender {
            letter,
            line,
            curve,
            ..
        } in &self.contenders
        {
            let label = if self.contenders.len() <= 3 {
                format!(
                    "{letter} {}",
                    clip(&line.check.printed().dice.replace('*', "×"), 10)
                )
            } else {
                letter.to_string()
            };
            let heading = format!("{} {}", notation(&line.check), line.comment);
            let curve = Arc::clone(curve);
            plot.line(label, heading.trim(), move |target| curve.chance(target));
        }
        plot
    }

    fn introduce(&self, answer: &mut Answer) {
        for each in &self.contenders {
            let name = format!(
                "{} {}",
                clip(&notation(&each.line.check), 40),
                each.line.comment
            );
            let entry = match each.chance {
                Some(chance) => text!("compare-entry-chance", chance = chance),
                None => text!("compare-entry"),
            };
            answer.say(
                entry
                    .with("letter", each.letter)
                    .with("name", Value::clipped(name.trim(), 64))
                    .with("mean", each.curve.mean()),
            );
        }
        if self.focus.is_none() && self.contenders.iter().any(|each| each.chance.is_some()) {
            answer.say(text!("compare-same-target"));
        }
    }

    fn say_who_leads(&self, leads: &[Lead<Leaders>], answer: &mut Answer) {
        let (listed, rest) = leads.split_at(leads.len().min(MOST_LEADS));
        let mut said = Vec::new();
        for Lead { leader, .. } in listed {
            if said.contains(&leader) {
                continue;
            }
            said.push(leader);
            let spans = listed
                .iter()
                .filter(|lead| lead.leader == *leader)
                .map(|lead| open_ended(lead.span, self.whole));
            answer.say(text!(
                "compare-leads",
                letters = letters(leader),
                targets = Value::list(spans)
            ));
        }
        if let (Some(next), Some(last)) = (rest.first(), rest.last()) {
            let summary = if rest.len() == 1 {
                text!("compare-leads-last")
            } else {
                text!(
                    "compare-leads-more",
                    low = next.span.low,
                    count = rest.len()
                )
            };
            answer.say(
                summary
                    .with("letters", letters(&last.leader))
                    .with("targets", open_ended(last.span, self.whole)),
            );
        }
    }

    /// With up to three checks a row is a target; more checks only fit a phone as rows themselves.
    fn rows(&self) -> Vec<Row> {
        let targets = ladder(self.span, self.focus);
        if self.contenders.len() <= 3 && self.span.high < 10_000 && self.span.low > -1000 {
            self.rows_by_target(targets)
        } else {
            self.rows_by_check(targets)
        }
    }

    fn rows_by_target(&self, targets: Vec<i32>) -> Vec<Row> {
        let mut head = vec![Value::EMPTY];
        head.extend(self.contenders.iter().map(|each| Value::from(each.letter)));
        let mut rows = vec![Row::new(head, Value::EMPTY)];
        for target in targets {
            let chances = self.chances(target);
            let mut cells = vec![target.into()];
            cells.extend(chances.iter().copied().map(Value::BareChance));
            rows.push(
                Row::new(cells, letters(&leaders(&chances))).marked(Some(target) == self.focus),
            );
        }
        rows
    }

    fn rows_by_check(&self, mut targets: Vec<i32>) -> Vec<Row> {
        let columns = if self.span.high < 1_000_000 && self.span.low > -100_000 {
            4
        } else {
            2
        };
        if let Some(focus) = self.focus {
            targets.sort_by_key(|target| target.abs_diff(focus));
            targets.truncate(columns);
            targets.sort_unstable();
        }
        let stride = targets.len().div_ceil(columns).max(1);
        let targets: Vec<_> = targets.into_iter().step_by(stride).collect();

        let mut head = vec![Value::EMPTY];
        head.extend(targets.iter().copied().map(Value::from));
        let mut rows = vec![Row::new(head, Value::EMPTY)];
        for each in &self.contenders {
            let mut cells = vec![each.letter.into()];
            cells.extend(
                targets
                    .iter()
                    .map(|&target| Value::BareChance(each.curve.chance(target))),
            );
            rows.push(Row::new(cells, Value::EMPTY));
        }
        rows
    }
}

impl Ask for Compare {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let field = Field::new(&self.checks, context.meter)?;
        context
            .meter
            .spend(150 * self.checks.len() * field.whole.within(TARGET).values().count())?;
        let leads = field.leads();
        let mut answer = Answer::new(field.title(&leads), field.figures(&leads), field.plot());
        field.introduce(&mut answer);
        field.say_who_leads(&leads, &mut answer);
        answer.table(text!("compare-table"), field.rows());
        Ok(answer)
    }
}
