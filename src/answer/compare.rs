//! `compare`: several checks side by side, and which is better at which targets.

use super::alternatives::is_toss_up;
use super::difficulty::SideBySide;
use super::glance::require_odds;
use super::leads::{Lead, Stronghold, leaders, leads, open_ended, strongholds};
use super::question::{Accepts, Command, Declaration};
use super::tables::ladder;
use super::{Answer, Ask, Block, Context, Plot, Refusal, Risk, Row, Text, Value, clip, notation};
use crate::notation::{Check, Line};
use crate::odds::limits::{Limit, TARGET};
use crate::odds::{Chance, Curve, Exhausted, Span};
use serde::Serialize;
use std::sync::Arc;

const CHECKS: Limit = Limit::new("checks", 2, 6);
const LETTERS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
/// A check that leads over more runs of targets than this has them counted, not listed.
const MOST_RUNS: usize = 3;
/// With more checks than this, each is a row of the table and not a column.
const MOST_COLUMNS: usize = 3;
const ROWS: usize = 5;
/// Averages that differ by a smaller share than this are a toss-up.
const CLOSE_AVERAGES: f64 = 0.005;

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
    risk: Option<Chance>,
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
    risk: Option<Risk>,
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
    fn new(lines: &'a [Line], context: &Context) -> Result<Self, Exhausted> {
        let mut contenders = Vec::new();
        for (line, letter) in lines.iter().zip(LETTERS) {
            let curve: Arc<dyn Curve> = line.check.curve(context.meter)?.into();
            let chance = line.check.target().map(|target| curve.chance(target));
            contenders.push(Contender {
                letter,
                line,
                curve,
                chance,
                risk: context
                    .catalog
                    .advice(&line.check)
                    .and_then(|advice| advice.risk()),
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
        self.title_by_average()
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

    fn title_by_average(&self) -> Text {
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
                mean = top
            );
        }
        text!(
            "compare-title-average",
            name = self.name(&close),
            mean = top
        )
    }

    fn figures(&self, leads: &[Lead<Leaders>]) -> Figures {
        let check = |each: &Contender| CheckFigures {
            check: each.line.check.clone(),
            name: each.line.comment.clone(),
            chance: each.chance,
            mean: each.curve.mean(),
            risk: each.risk.as_ref().map(|risk| risk.chance),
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
            let name = if line.comment.is_empty() {
                notation(&line.check)
            } else {
                line.comment.clone()
            };
            let heading = format!("{letter} {}", clip(&name, 24));
            let curve = Arc::clone(curve);
            plot.line(letter.to_string(), heading, move |target| {
                curve.chance(target)
            });
        }
        plot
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
    fn introduce(&self, answer: &mut Answer, with_chance: Text) {
        for (each, risk) in self.contenders.iter().zip(self.risks()) {
            let name = format!(
                "{} {}",
                clip(&notation(&each.line.check), 40),
                each.line.comment
            );
            let mut entry = match each.chance {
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

    fn say_who_is_safest(&self, answer: &mut Answer) {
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
    fn say_who_leads(&self, strongholds: &[Stronghold], answer: &mut Answer) {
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

    /// Round targets can all favour one check, so each check's own best target is among these.
    fn fair_targets(&self, strongholds: &[Stronghold], most: usize) -> Vec<i32> {
        let mut wanted: Vec<_> = self.focus.into_iter().collect();
        wanted.extend(strongholds.iter().map(|stronghold| stronghold.best_target));
        let mut round = ladder(self.span, self.focus);
        // The nearer to even odds, the likelier that someone would set it.
        let remoteness = |target: i32| (Chance::average(&self.chances(target)).hit() - 0.5).abs();
        round.sort_by(|&first, &second| remoteness(first).total_cmp(&remoteness(second)));
        wanted.extend(round);

        let mut targets = Vec::new();
        for target in wanted {
            if targets.len() < most && !targets.contains(&target) {
                targets.push(target);
            }
        }
        targets.sort_unstable();
        targets
    }

    fn rows(&self, strongholds: &[Stronghold]) -> Vec<Row> {
        let Span { low, high } = self.span;
        if self.contenders.len() <= MOST_COLUMNS && high < 10_000 && low > -1000 {
            return self.rows_by_target(self.fair_targets(strongholds, ROWS));
        }
        let columns = if high < 1_000_000 && low > -100_000 {
            4
        } else {
            2
        };
        self.rows_by_check(self.fair_targets(strongholds, columns))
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

    fn rows_by_check(&self, targets: Vec<i32>) -> Vec<Row> {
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
    fn validate(&self) -> Result<(), Refusal> {
        require_odds(&self.checks)
    }

    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let field = Field::new(&self.checks, context)?;
        context
            .meter
            .spend(150 * self.checks.len() * field.whole.within(TARGET).values().count())?;
        let leads = field.leads();
        let mut answer = Answer::new(field.title(&leads), field.figures(&leads), field.plot());
        if let Some(graded) = SideBySide::new(&self.checks, context)? {
            field.introduce(&mut answer, text!("compare-entry-skill"));
            field.say_who_is_safest(&mut answer);
            answer.body.push(Block::Table(graded.table));
            answer.detail = graded.sheet.into();
            return Ok(answer);
        }
        field.introduce(&mut answer, text!("compare-entry-chance"));
        field.say_who_is_safest(&mut answer);
        let strongholds = strongholds(field.span.within(TARGET), |target| field.chances(target));
        if self.checks.len() <= MOST_COLUMNS {
            field.say_who_leads(&strongholds, &mut answer);
            answer.table(text!("compare-table"), field.rows(&strongholds));
        } else {
            answer.table(text!("compare-table"), field.rows(&strongholds));
            if !strongholds.is_empty() {
                answer.fold();
                field.say_who_leads(&strongholds, &mut answer);
            }
        }
        Ok(answer)
    }
}
