//! What every game's check can do.

use super::limits::Limit;
use super::{Chance, Curve, Dice, Exhausted, Meter, OpenCurve, Outcome};

/// A check as its game scores it: on real dice, and as odds. The two must agree on every throw.
///
/// ```
/// use saiyomi::internals::*;
///
/// /// One D6 that has to reach a target.
/// struct OneDie(i32);
///
/// impl Rules for OneDie {
///     fn target(&self) -> Option<i32> {
///         Some(self.0)
///     }
///
///     fn roll(&self, dice: &mut dyn Dice) -> Outcome {
///         let face = dice.roll(6);
///         Outcome {
///             throws: vec![Throw::in_order(vec![face])],
///             total: face,
///             success: Some(face >= self.0),
///             ..Outcome::default()
///         }
///     }
///
///     fn curve(&self, _: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
///         let faces = Distribution::sum_of_dice(1, 6);
///         Ok(Box::new(FiniteCurve::new(faces, Comparison::AtLeast)))
///     }
/// }
///
/// let check = OneDie(4);
/// assert_eq!(check.roll(&mut ScriptedDice::new(&[5])).success, Some(true));
/// let curve = check.curve(&Meter::for_question()).unwrap();
/// assert!((curve.chance(4).hit() - 0.5).abs() < 1e-12);
/// ```
pub trait Rules {
    fn target(&self) -> Option<i32>;

    /// Whether a high or a low result is known to be the lucky one.
    fn has_a_lucky_end(&self) -> bool {
        true
    }

    /// False where the result is a word or a mere sum, which has no average and no rank.
    fn has_odds(&self) -> bool {
        true
    }

    /// Scores real dice, drawn in the order that BCDice draws them.
    fn roll(&self, dice: &mut dyn Dice) -> Outcome;

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted>;

    /// How a player may take on a difficulty set by the GM; empty if the check has no such thing.
    fn approaches(&self, meter: &Meter) -> Result<Vec<Approach>, Exhausted> {
        Ok(vec![Approach {
            name: None,
            curve: self.curve(meter)?,
        }])
    }

    /// The chance of passing a `difficulty` of the GM's within so many rerolls, where one roll passes it `once`.
    fn with_rerolls(&self, once: Chance, _difficulty: i32, rerolls: i32) -> Chance {
        once.in_tries(rerolls + 1)
    }

    /// The difficulties that `approaches` are asked about, unless they are any number to reach.
    fn grades(&self) -> Option<Grades> {
        None
    }

    /// `None` if it can't be rolled against another check, as one that has a target to reach can't.
    fn as_opposable(&self) -> Option<&dyn Opposable> {
        None
    }
}

/// One side of an opposed roll. Each roll has a rank, and the higher rank wins.
pub trait Opposable {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll;

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted>;

    fn ties(&self) -> Ties {
        Ties::Draw
    }
}

pub struct RankedRoll {
    pub outcome: Outcome,
    pub rank: i32,
}

impl RankedRoll {
    pub fn by_total(outcome: Outcome) -> Self {
        Self {
            rank: outcome.total,
            outcome,
        }
    }
}

/// Who wins when both sides rank the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    Draw,
    /// The one who acts, and whose check is written first.
    ToFirst,
    /// The one who reacts.
    ToSecond,
}

/// A game's own difficulties, each known by the number that a GM types for it.
#[derive(Clone, Copy)]
pub struct Grades {
    /// Those that are suggested, the easiest first. The numbers only rise, or only fall.
    pub usual: &'static [i32],
    /// The one that holds where the GM names none.
    pub ordinary: i32,
    /// Those that may be asked about.
    pub limit: Limit,
    /// A few ASCII characters for the head of a table's column.
    pub heading: fn(i32) -> String,
}

/// One of the ways in which a game lets a check be rolled.
pub struct Approach {
    pub name: Option<&'static str>,
    pub curve: Box<dyn Curve>,
}
