//! The checks that are compared, and their odds.

use crate::answer::leads::{Lead, leaders, leads};
use crate::answer::{AskContext, Plot, Risk, clip, notation};
use crate::notation::{Check, Line};
use crate::odds::limits::TARGET;
use crate::odds::{Chance, Curve, Exhausted, Span};
use serde::Serialize;
use std::sync::Arc;

pub const LETTERS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

#[derive(Serialize)]
pub struct Figures {
    checks: Vec<CheckFigures>,
    leads: Vec<LeadFigures>,
}

#[derive(Serialize)]
struct CheckFigures {
    check: Check,
    name: String,
    chance: Option<Chance>,
    mean: f64,
    /// Only where every check is an attack. Then `leads` are about damage too.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_damage: Option<f64>,
    risk: Option<Chance>,
}

#[derive(Serialize)]
struct LeadFigures {
    from: i32,
    to: i32,
    best: Leaders,
}

/// Positions in the list of checks.
pub type Leaders = Vec<usize>;

pub struct Contender<'a> {
    pub letter: &'static str,
    pub line: &'a Line,
    /// Of what is compared: its result, or its damage.
    pub curve: Arc<dyn Curve>,
    /// At its own target.
    pub chance: Option<Chance>,
    /// Of its result.
    mean: f64,
    pub risk: Option<Risk>,
}

impl Contender<'_> {
    pub fn name(&self) -> String {
        if self.line.comment.is_empty() {
            notation(&self.line.check)
        } else {
            self.line.comment.clone()
        }
    }
}

/// How many of the checks deal damage.
#[derive(Clone, Copy, PartialEq)]
pub enum Attacks {
    None,
    Some,
    /// Then it is their damage that is compared.
    All,
}

pub struct Field<'a> {
    pub contenders: Vec<Contender<'a>>,
    pub attacks: Attacks,
    /// The target, if all that have one have the same.
    pub focus: Option<i32>,
    /// The targets over which some chance visibly changes.
    pub span: Span,
    /// The targets over which any changes at all.
    pub whole: Span,
}

pub fn letters(leaders: &[usize]) -> String {
    leaders
        .iter()
        .map(|&index| LETTERS[index])
        .collect::<Vec<_>>()
        .join("=")
}

impl<'a> Field<'a> {
    pub fn new(lines: &'a [Line], context: &AskContext) -> Result<Self, Exhausted> {
        let mut contenders = Vec::new();
        let mut damages = Vec::new();
        for (line, letter) in lines.iter().zip(LETTERS) {
            let curve: Arc<dyn Curve> = line.check.curve(context.meter)?.into();
            let advice = context.games.advice(&line.check);
            if let Some(advice) = advice {
                damages.extend(advice.damage(context.meter)?);
            }
            contenders.push(Contender {
                letter,
                line,
                chance: line.check.target().map(|target| curve.chance(target)),
                mean: curve.mean(),
                curve,
                risk: advice.and_then(|advice| advice.risk()),
            });
        }
        let mut targets: Vec<_> = lines
            .iter()
            .filter_map(|line| line.check.target())
            .collect();
        targets.dedup();
        let attacks = match damages.len() {
            0 => Attacks::None,
            count if count < lines.len() => Attacks::Some,
            _ => Attacks::All,
        };
        if attacks == Attacks::All {
            targets.clear();
            for (contender, damage) in contenders.iter_mut().zip(damages) {
                contender.curve = damage.into();
            }
        }
        Ok(Self {
            attacks,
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

    pub fn chances(&self, target: i32) -> Vec<Chance> {
        self.contenders
            .iter()
            .map(|each| each.curve.chance(target))
            .collect()
    }

    pub fn leads(&self) -> Vec<Lead<Leaders>> {
        leads(self.whole.within(TARGET), |target| {
            Some(leaders(&self.chances(target))).filter(|best| !best.is_empty())
        })
    }

    pub fn figures(&self, leads: &[Lead<Leaders>]) -> Figures {
        let check = |each: &Contender| CheckFigures {
            check: each.line.check.clone(),
            name: each.line.comment.clone(),
            chance: each.chance,
            mean: each.mean,
            mean_damage: (self.attacks == Attacks::All).then(|| each.curve.mean()),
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

    pub fn plot(&self) -> Plot {
        let (axis, caption) = if self.attacks == Attacks::All {
            (text!("column-damage"), text!("attack-caption"))
        } else {
            (text!("column-target"), text!("plot-caption"))
        };
        let mut plot = Plot::new(axis, caption, self.span, self.focus);
        for each in &self.contenders {
            let heading = format!("{} {}", each.letter, clip(&each.name(), 24));
            let curve = Arc::clone(&each.curve);
            plot.line(each.letter.to_owned(), heading, move |target| {
                curve.chance(target)
            });
        }
        plot
    }
}
