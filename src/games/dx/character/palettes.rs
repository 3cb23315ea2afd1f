//! Checks as ゆとシート and its like write them: with blank fields, and without brackets round their dice.

use crate::notation::fold;
use crate::notation::palette::PaletteRules;

/// The variable for a palette's one damage line that belongs to no combo.
pub const GENERAL_POWER: &str = "基本攻撃力";

pub struct Palettes;

/// A check, cut at its letters.
pub struct Cut<'a> {
    pub dice: &'a str,
    pub after: &'a str,
}

/// The first place outside any variable's name at which `is_wanted` holds for the rest of the text.
fn find(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let mut in_name = false;
    for (at, c) in text.char_indices() {
        match fold(c) {
            '{' => in_name = true,
            '}' => in_name = false,
            _ if !in_name && is_wanted(&text[at..]) => return Some(at),
            _ => {}
        }
    }
    None
}

/// What follows `start`, in any width or case.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    for wanted in start.chars() {
        if fold(rest.next()?) != wanted {
            return None;
        }
    }
    Some(rest.as_str())
}

fn begins_with_sign(text: &str) -> bool {
    text.starts_with(|c| "+-".contains(fold(c)))
}

pub fn cut(formula: &str) -> Option<Cut<'_>> {
    let at = find(formula, |rest| after(rest, "DX").is_some())?;
    Some(Cut {
        dice: &formula[..at],
        after: after(&formula[at..], "DX")?,
    })
}

/// What is in the bracket that the text begins with, and what follows it.
fn in_bracket(text: &str) -> Option<(&str, &str)> {
    let inside = after(text, "(")?;
    let mut depth = 1;
    for (at, c) in inside.char_indices() {
        match fold(c) {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some((&inside[..at], &inside[at + c.len_utf8()..]));
        }
    }
    None
}

fn unbracketed(text: &str) -> &str {
    match in_bracket(text) {
        Some((inside, "")) => inside,
        _ => text,
    }
}

/// A blank field leaves its `+` behind: `5++3`, `(5+)`.
fn without_blanks(sum: &str) -> String {
    let mut kept = String::new();
    let mut rest = sum.chars().peekable();
    while let Some(c) = rest.next() {
        let adds_nothing =
            fold(c) == '+' && rest.peek().is_none_or(|&next| "+-)".contains(fold(next)));
        if !adds_nothing {
            kept.push(c);
        }
    }
    kept
}

fn without_leading_plus(sum: &str) -> String {
    let sum = without_blanks(sum);
    after(&sum, "+").unwrap_or(&sum).to_owned()
}

/// A crit that is blank, or only a change, starts from 10.
pub fn whole_crit(written: &str) -> String {
    let crit = without_blanks(written);
    if crit.is_empty() || begins_with_sign(&crit) {
        format!("10{crit}")
    } else {
        crit
    }
}

fn split_off_target(text: &str) -> (&str, &str) {
    let at = find(text, |rest| rest.starts_with(|c| ">≥".contains(fold(c))));
    text.split_at(at.unwrap_or(text.len()))
}

impl PaletteRules for Palettes {
    fn mend(&self, formula: &str) -> Option<String> {
        // Any `x3` stands apart, and any `S` comes first.
        let check = formula.rsplit(char::is_whitespace).next()?;
        let check = after(check, "S").unwrap_or(check);
        let prefixes = &formula[..formula.len() - check.len()];
        let Cut { dice, after: rest } = cut(check)?;
        let (rest, target) = split_off_target(rest);
        let rest = if let Some((crit, modifier)) = in_bracket(rest) {
            format!("({}){}", whole_crit(crit), without_blanks(modifier))
        } else if let Some((modifier, crit)) = rest.split_once(['@', '＠']) {
            // Only a check without brackets is from a tool that reads all after the `@` as the crit.
            if unbracketed(dice) == dice && find(dice, begins_with_sign).is_some() {
                format!(
                    "{}@({})",
                    without_blanks(modifier),
                    whole_crit(unbracketed(crit))
                )
            } else {
                format!("{}@{}", without_blanks(modifier), whole_crit(crit))
            }
        } else {
            without_blanks(rest)
        };
        let dice = without_leading_plus(unbracketed(dice));
        Some(format!("{prefixes}({dice})dx{rest}{target}"))
    }

    fn is_blank(&self, formula: &str) -> bool {
        let Some(Cut { dice, .. }) = cut(formula) else {
            return false;
        };
        let dice = unbracketed(dice);
        let is_only_variable = |name: &str| name.ends_with('}') && !name.contains('{');
        without_blanks(dice).is_empty() || dice.strip_prefix("+{").is_some_and(is_only_variable)
    }

    fn power_in(&self, formula: &str) -> Option<String> {
        let rest = after(formula, "D10")?;
        if !rest.is_empty() && !begins_with_sign(rest) {
            return None;
        }
        let power = without_leading_plus(rest);
        Some(if power.is_empty() {
            "0".to_owned()
        } else {
            power
        })
    }

    fn with_power(&self, formula: &str, power: &str) -> String {
        let (check, target) = split_off_target(formula);
        format!("{}[攻{power}]{target}", check.trim_end())
    }

    fn general_power(&self) -> &'static str {
        GENERAL_POWER
    }
}
