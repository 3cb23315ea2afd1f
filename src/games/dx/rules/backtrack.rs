//! The backtrack: rolling encroachment back under 100 at the end of a scenario.

mod odds;

pub use odds::{Odds, SAFE};

use crate::answer::question::Named;
use crate::odds::limits::Limit;
use crate::odds::{Dice, Outcome, Remark, Throw};

pub const LOIS: Limit = Limit::new("lois", 0, 7);
pub const E_LOIS: Limit = Limit::new("e-lois", 0, 100);
pub const REDUCE: Limit = Limit::new("reduce", 0, 9999);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub doubled: bool,
    /// Takes the extra roll if the first one isn't enough.
    pub extra: bool,
}

impl Strategy {
    pub const SINGLE: Self = Self::new(false, false);
    pub const SINGLE_EXTRA: Self = Self::new(false, true);
    pub const DOUBLE: Self = Self::new(true, false);
    pub const DOUBLE_EXTRA: Self = Self::new(true, true);

    pub const fn new(doubled: bool, extra: bool) -> Self {
        Self { doubled, extra }
    }
}

/// The D-Lois that change the backtrack, one for each way of changing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DLois {
    Persona,
    Survivor,
    Comrade,
    EnhancedComrade,
    Undying,
    Corpse,
    Stable,
}

impl Named for DLois {
    const NAMES: &[(Self, &str)] = &[
        (Self::Persona, "persona"),
        (Self::Survivor, "survivor"),
        (Self::Comrade, "comrade"),
        (Self::EnhancedComrade, "comrade-enhanced"),
        (Self::Undying, "undying"),
        (Self::Corpse, "corpse"),
        (Self::Stable, "stable"),
    ];
}

impl DLois {
    /// From a text in lower case that holds its title, in either language.
    pub fn titled(text: &str) -> Option<Self> {
        const TITLES: [(DLois, &[&str]); 7] = [
            (
                DLois::Persona,
                &["戦闘用人格", "生きる伝説", "persona", "living legend"],
            ),
            (
                DLois::Survivor,
                &["生還者", "世界の守護者", "survivor", "guardian"],
            ),
            (DLois::EnhancedComrade, &["戦友・強化", "enhanced"]),
            (DLois::Comrade, &["戦友", "comrade"]),
            (DLois::Undying, &["不死者", "悪夢", "undying", "nightmare"]),
            (DLois::Corpse, &["屍人", "corpse"]),
            (DLois::Stable, &["安定体", "stable"]),
        ];
        TITLES
            .iter()
            .find(|(_, titles)| titles.iter().any(|title| text.contains(title)))
            .map(|&(d_lois, _)| d_lois)
    }
}

/// A character as the scenario ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backtrack {
    pub encroachment: i32,
    /// Without Tituses and D-Lois.
    pub lois: i32,
    pub e_lois: i32,
    pub d_lois: Option<DLois>,
    /// Comes off before any roll, as Memories do.
    pub reduce: i32,
}

impl Backtrack {
    /// The highest encroachment at which the character returns.
    pub fn highest_human(self) -> i32 {
        if self.d_lois == Some(DLois::Undying) {
            119
        } else {
            99
        }
    }

    pub fn first_dice(self, doubled: bool) -> i32 {
        let change = match self.d_lois {
            Some(DLois::Persona) => -1,
            Some(DLois::Survivor) => 3,
            Some(DLois::Comrade) => 2,
            Some(DLois::EnhancedComrade) => 4,
            Some(DLois::Undying | DLois::Corpse | DLois::Stable) | None => 0,
        };
        let for_lois = if doubled { 2 * self.lois } else { self.lois };
        (for_lois + self.e_lois + change).max(0)
    }

    /// Its total is the encroachment that is left, and it succeeds if the character returns.
    /// [`Odds::throws_again`] says when 安定体 should take a second one instead.
    pub fn roll_first(self, doubled: bool, dice: &mut dyn Dice) -> Outcome {
        let faces = dice.roll_many(self.first_dice(doubled), 10);
        let spoiled = usize::from(self.d_lois == Some(DLois::Corpse) && !faces.is_empty());
        let kept = faces.len() - spoiled;
        let mut throw = Throw::keeping(faces, kept, false);
        throw.score += spoiled as i32;
        self.rolled_off(self.encroachment - self.reduce, throw)
            .noting(Remark::restating("corpse", spoiled as i32))
            .noting(Remark::restating("reduced", self.reduce))
    }

    /// Whether E-Lois dice are to be rolled on their own, before the choice to double. 屍人 and
    /// 安定体 act on the whole first roll, so theirs stay in it.
    pub fn rolls_e_lois_first(self) -> bool {
        let acts_on_whole = matches!(self.d_lois, Some(DLois::Corpse | DLois::Stable));
        self.e_lois > 0 && self.lois > 0 && !acts_on_whole
    }

    /// The E-Lois dice alone, and the backtrack that is still to be rolled.
    pub fn roll_e_lois(self, dice: &mut dyn Dice) -> (Outcome, Self) {
        let faces = dice.roll_many(self.e_lois, 10);
        let throw = Throw::keeping(faces, self.e_lois as usize, true);
        let outcome = Outcome {
            success: None,
            ..self.rolled_off(self.encroachment - self.reduce, throw)
        };
        let rest = Self {
            encroachment: outcome.total,
            e_lois: 0,
            reduce: 0,
            ..self
        };
        (
            outcome.noting(Remark::restating("reduced", self.reduce)),
            rest,
        )
    }

    /// The extra roll, from what the first roll `left`.
    pub fn roll_extra(self, left: i32, dice: &mut dyn Dice) -> Outcome {
        let faces = dice.roll_many(self.lois, 10);
        self.rolled_off(left, Throw::keeping(faces, self.lois as usize, true))
    }

    fn rolled_off(self, before: i32, throw: Throw) -> Outcome {
        let left = (before - throw.score).max(0);
        Outcome {
            total: left,
            success: Some(left <= self.highest_human()),
            throws: vec![throw],
            ..Outcome::default()
        }
    }

    /// For the encroachment that the first roll `left`. The extra roll earns none, like being lost.
    pub fn experience(self, left: i32, doubled: bool) -> i32 {
        match left {
            _ if left > self.highest_human() => 0,
            _ if doubled => 3,
            100.. => 3,
            71.. => 5,
            51.. => 4,
            31.. => 3,
            _ => 2,
        }
    }
}
