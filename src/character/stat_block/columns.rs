//! Values that a book prints apart from their labels, put back beside them.

use crate::character::stats::meaning;
use crate::notation::fold;

fn has_digit(word: &str) -> bool {
    word.contains(|c| fold(c).is_ascii_digit())
}

/// `知名度／弱点値：9／13` is two values, and the dash in `移動速度：14／－` is none.
fn unpaired(word: &str) -> Option<String> {
    let (labels, values) = word.split_once([':', '：'])?;
    let (first, second) = values.split_once(['/', '／'])?;
    match labels.split_once(['/', '／']) {
        Some((one, other)) if has_digit(first) && has_digit(second) => {
            Some(format!("{one}:{first} {other}:{second}"))
        }
        None if second.chars().map(fold).eq(['-']) => Some(format!("{labels}:{first}")),
        _ => None,
    }
}

/// `None` unless `above` is a row of headings, such as `命中力 打撃点 HP`, and `below` has a cell for each.
fn under_headings(above: &str, below: &str) -> Option<String> {
    let headings: Vec<_> = above.split_whitespace().collect();
    let cells: Vec<_> = below.split_whitespace().collect();
    let known = headings
        .iter()
        .filter(|word| meaning(word).is_some())
        .count();
    if has_digit(above) || known < 3 || cells.len() != headings.len() {
        return None;
    }
    let (mut values, mut remarks) = (Vec::new(), Vec::new());
    for (heading, cell) in headings.into_iter().zip(cells) {
        if has_digit(cell) {
            values.push(format!("{heading}:{cell}"));
        } else if cell.contains(char::is_alphabetic) && !cell.chars().map(fold).eq(['-']) {
            remarks.push(format!("({cell})"));
        }
    }
    (!values.is_empty()).then(|| [values, remarks].concat().join(" "))
}

pub fn with_labels_beside_values(text: &str) -> String {
    let mut relabelled = String::with_capacity(text.len());
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        if let Some(joined) = lines.peek().and_then(|below| under_headings(line, below)) {
            lines.next();
            relabelled += &joined;
            relabelled.push('\n');
            continue;
        }
        for piece in line.split_inclusive(char::is_whitespace) {
            let word = piece.trim_end();
            relabelled += unpaired(word).as_deref().unwrap_or(word);
            relabelled += &piece[word.len()..];
        }
    }
    relabelled
}
