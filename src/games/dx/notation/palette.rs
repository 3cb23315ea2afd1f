//! Palette lines in the dialects of other tools.

use crate::notation::fold;

/// ゆとシート's own chat writes `3+1dx+2@10-1` for BCDice's `(3+1)dx+2@(10-1)`.
pub fn with_brackets(line: &str) -> Option<String> {
    let (formula, comment) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
    let (count, rest) = formula.split_at(find_letters(formula)?);
    let Some((modifier, crit)) = rest.split_once(['@', '＠']) else {
        return Some(format!("({count}){rest}{comment}"));
    };
    let (crit, goal) = crit.split_at(crit.find(|c| ">≥".contains(fold(c))).unwrap_or(crit.len()));
    Some(format!("({count}){modifier}@({crit}){goal}{comment}"))
}

/// Where `DX` stands, outside any variable's name.
fn find_letters(formula: &str) -> Option<usize> {
    let mut in_name = false;
    for (at, c) in formula.char_indices() {
        match fold(c) {
            '{' => in_name = true,
            '}' => in_name = false,
            'D' if !in_name && formula[at..].chars().nth(1).map(fold) == Some('X') => {
                return Some(at);
            }
            _ => {}
        }
    }
    None
}
