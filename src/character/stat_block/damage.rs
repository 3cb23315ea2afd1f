//! A stat block's damage, which may add its owner's bonus by name: `1D3+DB`.

use crate::notation::{Dialect, Scanner, fold};

/// The ways to write the bonus, folded, each with whether it is halved. One comes before those that it holds.
const BONUS: [(&str, bool); 5] = [
    ("+1/2DB", true),
    ("+DB/2", true),
    ("+{DB}", false),
    ("{DB}", false),
    ("+DB", false),
];

fn folded(damage: &str) -> String {
    damage.chars().map(fold).filter(|&c| c != ' ').collect()
}

pub fn adds_bonus(damage: &str) -> bool {
    let damage = folded(damage);
    BONUS.iter().any(|(written, _)| damage.contains(written))
}

/// `bonus` is as the block gives it: `+1D4`, `1D4`, `-1` or `0`.
pub fn with_bonus(damage: &str, bonus: &str) -> String {
    let bonus = folded(bonus);
    let (sign, amount) = match bonus.strip_prefix('-') {
        Some(amount) => ('-', amount),
        None => ('+', bonus.trim_start_matches('+')),
    };
    let mut damage = folded(damage);
    for (written, is_halved) in BONUS {
        let added = match amount {
            "0" => String::new(),
            _ if is_halved => format!("{sign}({amount})/2"),
            _ => format!("{sign}{amount}"),
        };
        damage = damage.replace(written, &added);
    }
    damage
}

/// Whether a text is a number or dice and nothing more, whatever the bonus in it comes to.
pub fn is_damage(text: &str, dialect: Dialect) -> bool {
    let whole = with_bonus(text, "1");
    let mut scanner = Scanner::new(&whole, dialect);
    scanner.sum().is_ok() && scanner.peek().is_none()
}
