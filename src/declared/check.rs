//! A check of a declared game: how it is rolled, weighed, printed and adjusted.

use std::fmt;
use std::sync::Arc;

use super::command::{Measure, Style};
use super::scored::Scored;
use crate::notation::{
    BookRows, Check, GameCheck, Grammar, MissingRows, NotationVersion, Parsed, Printed, Scanner,
};
use crate::odds::scoring::{Cup, Score, ScoreOdds};
use crate::odds::{
    Chance, Comparison, Curve, Dice, Exhausted, Grades, Luck, Meter, OpenCurve, Opposable, Outcome,
    RankedRoll, Remark, Rules, ScriptedDice, Span, Ties,
};

#[derive(Clone)]
pub struct DeclaredCheck {
    pub(super) grammar: &'static Grammar,
    pub(super) ties: Ties,
    pub(super) scored: Arc<dyn Scored>,
}

/// Runs `read` with the scanner set for the numbers of a command of this game.
pub(super) fn among_terms<T>(
    grammar: &Grammar,
    scanner: &mut Scanner,
    read: impl FnOnce(&mut Scanner) -> T,
) -> T {
    let rounding = std::mem::replace(&mut scanner.rounding, grammar.rounding);
    scanner.reads_dice = false;
    let result = read(scanner);
    scanner.reads_dice = true;
    scanner.rounding = rounding;
    result
}

#[derive(Clone)]
pub struct DeclaredOdds {
    pub as_rolled: ScoreOdds,
    /// Of a player who would stop at any other target than the check's own.
    unstopped: Option<Arc<OpenCurve>>,
    style: Style,
}

impl DeclaredOdds {
    fn within_reason(&self, span: Span) -> Span {
        let easiest = if self.style.measure.is_a_count() {
            1
        } else {
            i32::MIN
        };
        let beyond = i32::from(self.style.comparison == Comparison::Above);
        Span::new(
            (span.low - beyond).max(easiest),
            (span.high - beyond).max(easiest),
        )
    }

    fn totals(&self) -> &OpenCurve {
        self.unstopped.as_ref().unwrap_or(&self.as_rolled.totals)
    }
}

impl Curve for DeclaredOdds {
    fn chance(&self, target: i32) -> Chance {
        let least = target.saturating_add((self.style.comparison == Comparison::Above).into());
        self.unstopped
            .as_ref()
            .unwrap_or(&self.as_rolled.ranks)
            .at_least(least)
    }

    fn mean(&self) -> f64 {
        self.as_rolled.mean()
    }

    fn span(&self) -> Span {
        self.within_reason(self.totals().span())
    }

    fn reach(&self) -> Span {
        self.within_reason(self.totals().reach())
    }

    fn luck(&self, outcome: &Outcome) -> Option<Luck> {
        self.as_rolled.luck(outcome)
    }
}

impl DeclaredCheck {
    pub(super) fn style(&self) -> &Style {
        self.scored.style()
    }

    pub(super) fn with(&self, scored: Arc<dyn Scored>) -> Self {
        Self {
            scored,
            ..self.clone()
        }
    }

    /// By its game's rule, even if it is a bare sum.
    pub(super) fn score_odds(&self, meter: &Meter) -> Result<ScoreOdds, Exhausted> {
        if !self.scored.is_complete() {
            return Err(Exhausted);
        }
        meter.spend(1000)?;
        ScoreOdds::of(|cup| self.scored.score(cup), self.style().extremes, meter)
    }

    pub(super) fn odds(&self, meter: &Meter) -> Result<DeclaredOdds, Exhausted> {
        let style = *self.style();
        let mut as_rolled = self.score_odds(meter)?;
        if self.is_bare_sum() {
            let added_up = ScoreOdds::of(|cup| self.scored.add_up(cup), style.extremes, meter)?;
            as_rolled = as_rolled.with_totals_of(added_up);
        }
        let mut unstopped = None;
        if style.measure == Measure::SuccessesAtRisk
            && let Some(scored) = self.scored.with_target(None)
        {
            unstopped = Some(self.with(scored).score_odds(meter)?.totals);
        }
        Ok(DeclaredOdds {
            as_rolled,
            unstopped,
            style,
        })
    }

    fn roll_by_its_rule(&self, dice: &mut dyn Dice) -> RankedRoll {
        let Style {
            extremes,
            comparison,
            ..
        } = *self.style();
        let mut outcome = Cup::roll(dice, |cup| self.scored.score(cup));
        let rank = Score::from(&outcome).rank(extremes);
        outcome.success = self.target().map(|target| comparison.holds(rank, target));
        outcome.remarks.extend(self.scored.remarks(&outcome));
        RankedRoll { outcome, rank }
    }

    /// A bare sum is rolled as ordinary dice, and this is what its game's rule makes of the same faces.
    pub(super) fn score_as_a_check(&self, outcome: &Outcome) -> Score {
        if !self.is_bare_sum() {
            return outcome.into();
        }
        let mut dice = ScriptedDice::new(&outcome.faces().concat());
        Score::from(&Cup::roll(&mut dice, |cup| self.scored.score(cup)))
    }

    /// A bare sum takes all that ordinary dice do, such as `+1D6` or `*2`, and may then be ordinary dice.
    fn continued(&self, scanner: &Scanner) -> Option<(Check, usize)> {
        let sum = format!("({})", self.printed().dice);
        let text = format!("{sum}{}", scanner.rest());
        let dialect = scanner.dialect.playing(self.grammar);
        let mut whole = Scanner::new(&text, dialect.of_version(NotationVersion::LATEST));
        let check = whole.check().ok()?;
        Some((check, scanner.position + whole.position - sum.len()))
    }
}

impl Rules for DeclaredCheck {
    fn target(&self) -> Option<i32> {
        self.scored.target()
    }

    fn has_a_lucky_end(&self) -> bool {
        !self.is_bare_sum()
    }

    fn has_odds(&self) -> bool {
        self.scored.is_complete()
    }

    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        if self.is_bare_sum() {
            return Cup::roll(dice, |cup| self.scored.add_up(cup));
        }
        let outcome = self.roll_by_its_rule(dice).outcome;
        if outcome.fumble && outcome.total == 0 {
            return outcome;
        }
        outcome.noting(Remark::modifier(self.scored.modifier()))
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        Ok(Box::new(self.odds(meter)?))
    }

    fn grades(&self) -> Option<Grades> {
        self.style().grades
    }

    fn as_opposable(&self) -> Option<&dyn Opposable> {
        (!self.scored.has_own_target()).then_some(self)
    }
}

impl Opposable for DeclaredCheck {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        self.roll_by_its_rule(dice)
    }

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        Ok(OpenCurve::clone(&self.score_odds(meter)?.ranks))
    }

    fn ties(&self) -> Ties {
        match self.style().measure {
            Measure::Damage | Measure::Points => Ties::Draw,
            _ => self.ties,
        }
    }
}

impl GameCheck for DeclaredCheck {
    fn grammar(&self) -> &'static Grammar {
        self.grammar
    }

    fn printed(&self) -> Printed {
        self.scored.printed()
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        if self.is_bare_sum()
            && let Some((check, end)) = self.continued(scanner)
            && end > scanner.position
        {
            scanner.position = end;
            return Ok(check);
        }
        let scored = among_terms(self.grammar, scanner, |scanner| {
            self.scored.adjusted(scanner)
        })?;
        Ok(self.with(scored).into())
    }

    fn is_bare_sum(&self) -> bool {
        self.scored.is_bare_sum()
    }

    fn is_damage(&self) -> bool {
        self.style().measure == Measure::Damage && self.target().is_none()
    }

    fn with_rows(&self, rows: &BookRows) -> Result<Option<Check>, MissingRows> {
        let given = self.scored.with_rows(rows)?;
        Ok(given.map(|scored| self.with(scored).into()))
    }
}

/// Whether it has been given its rows yet makes no difference.
impl PartialEq for DeclaredCheck {
    fn eq(&self, other: &Self) -> bool {
        self.grammar.name == other.grammar.name && self.printed() == other.printed()
    }
}

impl fmt::Debug for DeclaredCheck {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.grammar.name, Check::from(self.clone()))
    }
}
