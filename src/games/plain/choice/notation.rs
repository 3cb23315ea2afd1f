//! `choice[a,b]`, `choice(a,b)`, `choice a b`, `choice2[a,b,c]` and `choice[1-6]`.

use super::Choice;
use crate::notation::{Cause, Check, Head, Parsed, Printed, Scanner, fold};
use crate::odds::limits::Limit;

const ITEMS: Limit = Limit::new("choice-items", 2, 100);
/// What is picked is the verdict, which has one line.
const PICKED_LENGTH: Limit = Limit::new("choice-length", 0, 180);

pub fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    head.refuse_count(scanner)?;
    let picks_at = scanner.position;
    let picks = scanner.digits().unwrap_or(1) as usize;
    scanner.skip_spaces();
    let start = scanner.position;
    let typed = read_list(scanner)?;
    let items = match &typed[..] {
        [only] => range(only).unwrap_or_default(),
        _ => typed.clone(),
    };
    scanner.blame(start, ITEMS.check_count(items.len()))?;
    if !(1..=items.len()).contains(&picks) {
        return Err(scanner.mistake_at(picks_at, Cause::Named("choice-picks")));
    }
    scanner.blame(start, PICKED_LENGTH.check_count(longest(&items, picks)))?;
    let Some(written) = in_brackets(&typed.join(",")) else {
        return Err(scanner.mistake_at(start, Cause::Named("choice-brackets")));
    };
    Ok(Choice {
        picks,
        items,
        written,
    }
    .into())
}

/// Without brackets, the list is the rest of the line.
fn read_list(scanner: &mut Scanner) -> Parsed<Vec<String>> {
    let closing = scanner.eat_one_of(&[("[", ']'), ("(", ')')]);
    let start = scanner.position;
    while scanner.peek().is_some() && scanner.peek() != closing {
        scanner.position += 1;
    }
    let list = scanner.typed(start, scanner.position);
    if closing.is_some() && !(scanner.eat("]") || scanner.eat(")")) {
        return Err(scanner.mistake(Cause::Named("bracket-open")));
    }

    // Beside commas, a `、` is part of a sentence.
    let separates: fn(char) -> bool = if list.contains([',', '，']) {
        |c| fold(c) == ','
    } else if list.contains(['、', '､']) || closing.is_some() {
        |c| matches!(c, '、' | '､')
    } else {
        char::is_whitespace
    };
    let items = list.split(separates).map(str::trim);
    Ok(items
        .filter(|item| !item.is_empty())
        .map(String::from)
        .collect())
}

/// `1-6` or `A-F`. One that is too long is cut just past the limit, and so refused.
fn range(text: &str) -> Option<Vec<String>> {
    let most = ITEMS.max as usize + 1;
    let (from, to) = text.split_once(|c| fold(c) == '-')?;
    let number = |end: &str| end.chars().map(fold).collect::<String>().parse::<u32>();
    if let (Ok(from), Ok(to)) = (number(from), number(to)) {
        return Some((from..=to).take(most).map(|n| n.to_string()).collect());
    }
    let from: char = from.parse().ok()?;
    let to: char = to.parse().ok()?;
    let mut alphabets = ['A'..='Z', 'a'..='z', 'Ａ'..='Ｚ', 'ａ'..='ｚ'].into_iter();
    alphabets.find(|letters| letters.contains(&from) && letters.contains(&to))?;
    Some((from..=to).map(String::from).collect())
}

/// The most characters that the picks can come to, with a separator after each.
fn longest(items: &[String], picks: usize) -> usize {
    let mut lengths: Vec<_> = items.iter().map(|item| item.chars().count() + 2).collect();
    lengths.sort_unstable();
    lengths.iter().rev().take(picks).sum()
}

/// `None` if an item would close either kind of bracket.
fn in_brackets(list: &str) -> Option<String> {
    let has = |closing| list.contains(|c| fold(c) == closing);
    match (has(']'), has(')')) {
        (false, _) => Some(format!("[{list}]")),
        (true, false) => Some(format!("({list})")),
        (true, true) => None,
    }
}

impl Choice {
    pub fn in_notation(&self) -> Printed {
        let dice = match self.picks {
            1 => format!("choice{}", self.written),
            picks => format!("choice{picks}{}", self.written),
        };
        Printed { dice, goal: None }
    }

    pub fn read_adjustment(&self, _: &mut Scanner) -> Parsed<Check> {
        Ok(self.clone().into())
    }
}
