//! What there is to choose from: any set of some effects, or one of some combos.

use super::options::Choose;
use crate::answer::{Refusal, Value, clip};
use crate::games::dx::notation::{Currency, cost_and_name, own, read_effects};
use crate::games::dx::questions::common::mistaken;
use crate::games::dx::rules::Check;
use crate::games::dx::rules::choice::{Candidate, Effect, Picks, every_set};
use crate::notation::Line;
use crate::odds::limits::{Limit, OutOfRange};
use unicode_width::UnicodeWidthStr;

const EFFECTS: Limit = Limit::new("effects", 1, 12);
const LONGEST_NAME: usize = 20;
/// More names than this fill a phone's headline.
const MOST_NAMED: usize = 5;

pub struct Menu {
    /// Of the effects or the combos, by position.
    names: Vec<String>,
    pub currency: Currency,
    offered: Offered,
}

/// How a set is named where there is little room.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Whole,
    /// Each name by as much of its start as tells it from the others.
    Initials,
    /// The same, with nothing between them.
    RunTogether,
}

enum Offered {
    Effects { base: Check, effects: Vec<Effect> },
    Combos(Vec<Candidate>),
}

impl Menu {
    pub fn new(asked: &Choose) -> Result<Self, Refusal> {
        match (asked.base()?, &asked.effects, &asked.combos) {
            (Some(base), Some(effects), _) => Self::of_effects(base, effects),
            (base, None, Some(combos)) => Self::of_combos(base, combos),
            _ => Err(text!("choose-needs-effects").into()),
        }
    }

    fn of_effects(base: Check, text: &str) -> Result<Self, Refusal> {
        let read =
            read_effects(text).map_err(|mistake| mistaken(mistake, text!("choose-example")))?;
        EFFECTS.check_count(read.len())?;
        let currency = read[0].cost.currency;
        let mut names = Vec::new();
        let mut effects = Vec::new();
        for effect in read {
            if effect.cost.currency != currency {
                return Err(text!("choose-mixed-costs").into());
            }
            names.push(if effect.name.is_empty() {
                effect.adjustment.to_string()
            } else {
                effect.name
            });
            effects.push(Effect {
                adjustment: effect.adjustment,
                cost: effect.cost.amount,
            });
        }
        Ok(Self {
            names,
            currency,
            offered: Offered::Effects { base, effects },
        })
    }

    fn of_combos(base: Option<Check>, combos: &[Line]) -> Result<Self, Refusal> {
        let mut names = Vec::new();
        let mut candidates = Vec::new();
        if let Some(check) = base {
            candidates.push(Candidate {
                check,
                cost: 0,
                picks: Picks::default(),
            });
        }
        for (position, line) in combos.iter().enumerate() {
            let (cost, name) =
                cost_and_name(&line.comment).ok_or_else(|| text!("mistake-cost-missing"))?;
            names.push(name);
            candidates.push(Candidate {
                check: own(&line.check)?,
                cost: cost.amount,
                picks: Picks::default().with(position),
            });
        }
        Ok(Self {
            names,
            currency: Currency::Encroachment,
            offered: Offered::Combos(candidates),
        })
    }

    /// Never empty.
    pub fn candidates(&self) -> Result<Vec<Candidate>, OutOfRange> {
        match &self.offered {
            Offered::Effects { base, effects } => every_set(*base, effects),
            Offered::Combos(candidates) => Ok(candidates.clone()),
        }
    }

    pub fn is_of_combos(&self) -> bool {
        matches!(self.offered, Offered::Combos(_))
    }

    pub fn all_names(&self) -> &[String] {
        &self.names
    }

    pub fn names(&self, picks: Picks) -> Vec<String> {
        let name = |position: usize| self.names[position].clone();
        picks.positions().map(name).collect()
    }

    pub fn shown_name(&self, position: usize) -> Value {
        Value::clipped(&self.names[position], LONGEST_NAME)
    }

    fn initials(&self, name: &str) -> String {
        let mut start = String::new();
        for c in name.chars().take(LONGEST_NAME) {
            start.push(c);
            let is_shared = |other: &String| other != name && other.starts_with(&start);
            if !self.names.iter().any(is_shared) {
                break;
            }
        }
        start
    }

    fn written(&self, picks: Picks, style: Style) -> String {
        let mut names = self.names(picks);
        for name in &mut names {
            *name = match style {
                Style::Whole => clip(name, LONGEST_NAME),
                Style::Initials | Style::RunTogether => self.initials(name),
            };
        }
        names.join(if style == Style::RunTogether { "" } else { "+" })
    }

    /// The fullest in which each of the sets takes at most `columns`.
    pub fn style_to_fit(&self, sets: &[Picks], columns: usize) -> Style {
        let fits = |style| {
            sets.iter()
                .all(|&picks| self.written(picks, style).width() <= columns)
        };
        if self.is_of_combos() || fits(Style::Whole) {
            Style::Whole
        } else if fits(Style::Initials) {
            Style::Initials
        } else {
            Style::RunTogether
        }
    }

    pub fn label(&self, picks: Picks, style: Style) -> Value {
        if picks == Picks::default() {
            return text!("choose-nothing").into();
        }
        self.written(picks, style).into()
    }

    /// `甲＋乙`, or that there is nothing. Most of a long menu is named by what it leaves out.
    pub fn in_words(&self, picks: Picks) -> Value {
        let picked = picks.positions().count();
        let left_out: Vec<_> = (0..self.names.len())
            .filter(|&position| !picks.has(position))
            .map(|position| self.shown_name(position))
            .collect();
        if picked > MOST_NAMED && left_out.is_empty() {
            return text!("choose-all", count = picked).into();
        }
        if picked > MOST_NAMED && left_out.len() * 2 < picked {
            return text!("choose-all-but", names = Value::List(left_out)).into();
        }
        let names = picks.positions().map(|position| self.shown_name(position));
        let joined = names
            .reduce(|first, second| text!("choose-and", first = first, second = second).into());
        joined.unwrap_or_else(|| text!("choose-nothing").into())
    }

    /// With its noun, as in "+4% encroachment".
    pub fn cost_in_words(&self, cost: i32) -> Value {
        Value::from(match self.currency {
            Currency::Encroachment => text!("choose-cost-encroachment", cost = cost),
            Currency::Experience => text!("choose-cost-experience", cost = cost),
        })
    }
}
