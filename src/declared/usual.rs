//! The rules that most games have, for their declarations to share.

use super::command::{CommandRules, Remedy, Style};
use super::shape::Part;
use super::terms::Terms;
use crate::odds::scoring::{Cup, Score};

/// The best two dice and the modifier. The critical and the fumble read those two alone, and the fumble comes first.
pub fn two_dice(terms: &Terms, cup: &mut Cup) -> Score {
    let natural = cup.best(terms.dice, 6, 2);
    Score::of(natural + terms.modifier)
        .fumble_if(natural <= terms.fumble)
        .critical_if(natural >= terms.critical)
}

/// All the dice and the modifier. Two sixes or more are a critical, and nothing but ones a fumble.
pub fn all_dice(terms: &Terms, cup: &mut Cup) -> Score {
    let add = |(sum, _), face, showing| (sum + face * showing, face == 6 && showing >= 2);
    let (sum, has_two_sixes) = cup.pool(terms.dice, 6, (0, false), add);
    Score::of(sum + terms.modifier)
        .fumble_if(sum == terms.dice)
        .critical_if(has_two_sixes)
}

/// A critical is called a special.
pub const WITH_SPECIALS: Style =
    Style::CHECK.worded(|| text!("extreme-special"), || text!("verdict-fumble"));

/// `2D6+1>=7`, by the rule of `two_dice`.
pub const TWO_DICE: CommandRules = CommandRules {
    remedies: &[Remedy::PLUS_ONE, Remedy::REROLL],
    style: WITH_SPECIALS,
    ..CommandRules::new(
        &[Part::SumOfD6(2, 2)],
        &[Part::Modifier, Part::Target],
        two_dice,
    )
};

/// `3D6+5>=15`, by the rule of `all_dice`.
pub const ALL_DICE: CommandRules = CommandRules {
    remedies: &[Remedy::ONE_MORE_DIE, Remedy::REROLL, Remedy::PLUS_ONE],
    ..CommandRules::new(
        &[Part::SumOfD6(1, 200)],
        &[Part::MoreDice, Part::Modifier, Part::Target],
        all_dice,
    )
};
