//! One of a game's commands, as it is declared.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use super::shape::Part;
use super::terms::Terms;
use crate::answer::Text;
use crate::answer::remedy::RemedyKind;
use crate::notation::{BookRows, Cause, MissingRows, Parsed, Printed, Scanner};
use crate::odds::scoring::{Cup, Extremes, Score};
use crate::odds::{Comparison, Goal, Grades, Outcome, Remark};

/// What a game's own terms must be.
pub trait OwnTerms: Clone + Debug + Default + PartialEq + Send + Sync + 'static {}

impl<T: Clone + Debug + Default + PartialEq + Send + Sync + 'static> OwnTerms for T {}

type RemarkOn<Own> = fn(&Terms<Own>, &Outcome) -> Option<Remark>;

pub struct Zone {
    pub name: Text,
    pub totals: RangeInclusive<i32>,
}

type GiveRows<Own> = fn(&mut Terms<Own>, &BookRows) -> Result<(), MissingRows>;

pub struct CommandRules<Own: 'static = ()> {
    /// What it begins with, in this order.
    pub opening: &'static [Part<Own>],
    /// What may follow in any order, or follow the name that it is saved under. It is printed in this order.
    pub options: &'static [Part<Own>],
    /// Scores its dice, which it draws in the order that BCDice does. It needn't look at the target.
    pub score: fn(&Terms<Own>, &mut Cup) -> Score,
    pub remedies: &'static [Remedy<Own>],
    /// The terms that hold where none are typed.
    pub usual: fn() -> Terms<Own>,
    /// Brings terms within the rules, or refuses them.
    pub settle: fn(&mut Terms<Own>) -> Result<(), Cause>,
    /// What else a player must hear of a roll.
    pub remarks: &'static [RemarkOn<Own>],
    /// For a command that is read by where its total falls, and not against a target: those places.
    pub zones: fn(&Terms<Own>) -> Vec<Zone>,
    /// For a command that looks its dice up in the group's rows: puts those that it needs in its terms.
    pub give_rows: Option<GiveRows<Own>>,
    pub style: Style,
}

/// What a command's total means, and how its game speaks of it.
#[derive(Clone, Copy)]
pub struct Style {
    pub measure: Measure,
    pub extremes: Extremes,
    pub critical: fn() -> Text,
    pub fumble: fn() -> Text,
    /// `AtLeast` or `Above`.
    pub comparison: Comparison,
    /// The targets that a GM chooses among, unless they are any number.
    pub grades: Option<Grades>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// It is there to reach a target.
    Check,
    /// Its target is how many are needed.
    Successes,
    /// The same, won a throw at a time by a player who may stop, and who does so at the target.
    SuccessesAtRisk,
    Damage,
    /// Any other amount of which more is better.
    Points,
}

impl Measure {
    pub fn is_a_count(self) -> bool {
        matches!(self, Self::Successes | Self::SuccessesAtRisk)
    }
}

impl Style {
    /// A critical always passes, and a fumble always fails.
    pub const CHECK: Self = Self {
        measure: Measure::Check,
        extremes: Extremes::Decide,
        critical: || text!("verdict-critical"),
        fumble: || text!("verdict-fumble"),
        comparison: Comparison::AtLeast,
        grades: None,
    };

    /// Nothing but its total decides.
    pub const fn by_total(measure: Measure) -> Self {
        Self {
            measure,
            extremes: Extremes::AreOnlyNamed,
            ..Self::CHECK
        }
    }

    /// The game's word for a score that is a critical or a fumble.
    pub fn extreme_of(&self, score: Score) -> Option<Text> {
        if score.critical {
            Some((self.critical)())
        } else if score.fumble {
            Some((self.fumble)())
        } else {
            None
        }
    }

    /// With the game's own words for a critical and a fumble.
    pub const fn worded(self, critical: fn() -> Text, fumble: fn() -> Text) -> Self {
        Self {
            critical,
            fumble,
            ..self
        }
    }
}

/// Something that a player can do to a check. One that changes nothing, or goes past a limit, isn't weighed.
pub struct Remedy<Own> {
    pub kind: RemedyKind,
    /// `None` for rolling it again.
    pub change: Option<fn(&mut Terms<Own>)>,
}

impl<Own> Remedy<Own> {
    pub const PLUS_ONE: Self = Self::new(RemedyKind::PLUS_ONE, |terms| terms.modifier += 1);
    pub const ONE_MORE_DIE: Self = Self::new(RemedyKind::ONE_MORE_DIE, |terms| terms.dice += 1);
    pub const WIDER_CRITICAL: Self =
        Self::new(RemedyKind::WIDER_CRITICAL, |terms| terms.critical -= 1);
    pub const REROLL: Self = Self {
        kind: RemedyKind::REROLL,
        change: None,
    };

    pub const fn new(kind: RemedyKind, change: fn(&mut Terms<Own>)) -> Self {
        Self {
            kind,
            change: Some(change),
        }
    }

    /// A game's own. `key` is its name in JSON.
    pub const fn own(key: &'static str, label: fn() -> Text, change: fn(&mut Terms<Own>)) -> Self {
        Self::new(RemedyKind::new(key, label), change)
    }

    /// One that only some characters have.
    pub const fn what_if(self) -> Self {
        Self {
            kind: self.kind.what_if(),
            ..self
        }
    }
}

impl<Own: OwnTerms> CommandRules<Own> {
    pub const fn new(
        opening: &'static [Part<Own>],
        options: &'static [Part<Own>],
        score: fn(&Terms<Own>, &mut Cup) -> Score,
    ) -> Self {
        Self {
            opening,
            options,
            score,
            remedies: &[],
            usual: Terms::default,
            settle: |_| Ok(()),
            remarks: &[],
            zones: |_| Vec::new(),
            give_rows: None,
            style: Style::CHECK,
        }
    }

    /// `None` unless it stands here.
    pub(super) fn read(&self, scanner: &mut Scanner) -> Option<Parsed<Terms<Own>>> {
        let start = scanner.position;
        let mut terms = (self.usual)();
        // A count that is out of range is this command's mistake only if its letters follow.
        let mut early_mistake = None;
        let mut has_letters = false;
        for part in self.opening {
            let before = scanner.position;
            match part.read(self.style.comparison, scanner, &mut terms) {
                Ok(true) => has_letters |= !matches!(part, Part::Number(_)),
                Ok(false) if part.is_required() => return None,
                Ok(false) => scanner.position = before,
                Err(mistake) if has_letters || !matches!(part, Part::Number(_)) => {
                    return Some(Err(mistake));
                }
                Err(mistake) => early_mistake = Some(mistake),
            }
        }
        if let Some(mistake) = early_mistake {
            return Some(Err(mistake));
        }
        let read = self.read_options(scanner, terms, start);
        // `Attack` and `Raid` are words, though they begin as commands do.
        let is_letter = |at| scanner.char_at(at).is_some_and(|c| c.is_ascii_alphabetic());
        let after_count =
            (start..).find(|&at| !scanner.char_at(at).is_some_and(|c| c.is_ascii_digit()))?;
        let is_in_word = read.is_ok() && (after_count..=scanner.position).all(is_letter);
        (!is_in_word).then_some(read)
    }

    /// `start` is what a mistake in the terms as a whole is blamed on.
    pub(super) fn read_options(
        &self,
        scanner: &mut Scanner,
        mut terms: Terms<Own>,
        start: usize,
    ) -> Parsed<Terms<Own>> {
        let mut seen = Vec::new();
        'parts: loop {
            let before = scanner.position;
            for (position, part) in self.options.iter().enumerate() {
                if part.read(self.style.comparison, scanner, &mut terms)? {
                    if seen.contains(&position) && !part.may_repeat() {
                        return Err(scanner.mistake_at(before, Cause::Named("written-twice")));
                    }
                    seen.push(position);
                    continue 'parts;
                }
                scanner.start_again_at(before);
            }
            // `2D6@12` is a check and no sum, though 12 is the usual critical.
            let is_marked = |&at: &usize| matches!(self.options[at], Part::Marked(..));
            if seen.iter().any(is_marked) && self.is_bare_sum(&terms) {
                terms.has_hidden_target = true;
            }
            return scanner.blame(start, self.settled(terms));
        }
    }

    pub(super) fn settled(&self, mut terms: Terms<Own>) -> Result<Terms<Own>, Cause> {
        (self.settle)(&mut terms)?;
        for part in self.opening.iter().chain(self.options) {
            part.admit(&terms)?;
        }
        Ok(terms)
    }

    /// Whether these terms are written as ordinary dice are, with nothing of the game's.
    pub(super) fn is_bare_sum(&self, terms: &Terms<Own>) -> bool {
        let only_a_sum = || Terms {
            dice: terms.dice,
            modifier: terms.modifier,
            ..(self.usual)()
        };
        matches!(self.opening, [Part::SumOfD6(..)]) && *terms == only_a_sum()
    }

    pub(super) fn print(&self, terms: &Terms<Own>) -> Printed {
        let (usual, comparison) = ((self.usual)(), self.style.comparison);
        let mut printed = Printed {
            dice: String::new(),
            goal: None,
        };
        let mut before_target = 0;
        for part in self.opening.iter().chain(self.options) {
            let text = part.print(comparison, terms, &usual);
            if !text.is_empty() {
                before_target = printed.dice.len();
                let target = terms.target.filter(|_| matches!(part, Part::Target));
                printed.goal = target.map(|target| Goal { comparison, target });
                printed.dice += &text;
            }
        }
        // A target that comes last is set apart, as any game's is.
        if printed.goal.is_some() {
            printed.dice.truncate(before_target);
        }
        printed
    }
}
