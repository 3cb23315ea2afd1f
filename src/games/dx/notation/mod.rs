//! `10DX8+4>=30`, `10DX+4@8`, `10DX@8+4`, `12DX7+4[攻15][妖精]>=40`.

mod adjustment;
mod defenders;
mod effects;

mod tags;
#[cfg(test)]
mod tests;

pub use defenders::read_defenders;
pub use effects::{COST, Cost, Currency, cost_and_name, read_effects};

use super::rules::{self, Adjustment, Amount, DEFAULT_CRIT, Pool};
use crate::answer::Refusal;
use crate::notation::{
    Cause, Check, Dialect, GameCheck, Grammar, Head, Keyword, Label, NotationVersion, Parsed,
    Printed, Reader, RuleWord, Scanner, Takes, fold, trim,
};
use crate::odds::Goal;
use crate::odds::limits::DICE;
use adjustment::knows_effects;

pub static GRAMMAR: Grammar = Grammar {
    unsupported: &[(&["ET", "HC", "PCP", "PCN"], Cause::BookTable)],
    bcdice_id: Some("DoubleCross"),
    labels: &[
        Label::new("C値", NotationVersion::FIRST),
        Label::new("C", NotationVersion::FIRST),
        Label::new("クリティカル値", NotationVersion::SECOND),
        Label::new("クリティカル", NotationVersion::SECOND),
        Label::new("クリ値", NotationVersion::SECOND),
        Label::new("CRIT", NotationVersion::SECOND),
    ],
    rule_words: &[
        RuleWord::new(
            &["判定ダイス", "ダイス数", "ダイス", "DICE"],
            Takes::Number,
            "$+D",
        ),
        RuleWord::new(
            &["達成値", "固定値", "修正値", "修正", "MOD"],
            Takes::Number,
            "$+",
        ),
        RuleWord::new(&["攻撃力", "POWER"], Takes::Number, "[攻$]"),
        RuleWord::new(&["難易度", "目標値", "TARGET"], Takes::Number, ">=$"),
        RuleWord::new(
            &["クリティカル値", "C値", "CRIT", "C"],
            Takes::Change,
            "C$+",
        ),
        RuleWord::new(&["クリティカル値", "C値", "CRIT"], Takes::Number, "@$"),
    ],
    bare_die: 10,
    guess: Some(from_older_notation),
    palette: Some(&super::character::Palettes),
    ..Grammar::new("dx", &[Keyword::new("DX", NotationVersion::FIRST, read)])
};

/// For an option that only this game reads.
fn scanner_for(text: &str) -> Scanner<'_> {
    let dialect = Dialect {
        grammars: &[],
        played: &GRAMMAR,
        default: &GRAMMAR,
        version: NotationVersion::LATEST,
    };
    Scanner::new(text, dialect)
}

/// The items of a list. One more than any list may hold is enough to refuse it.
fn items(text: &str) -> impl Iterator<Item = &str> {
    const MOST: usize = 13;
    let pieces = text.split([',', '，', '、', '､', ';', '；', '\n', '\r']);
    let items = pieces.map(|piece| trim(trim(piece).trim_matches('`')));
    items.filter(|item| !item.is_empty()).take(MOST)
}

fn read_own_check(scanner: &mut Scanner) -> Parsed<rules::Check> {
    let start = scanner.position;
    let own = scanner.check()?.downcast().copied();
    own.ok_or_else(|| scanner.mistake_at(start, Cause::NotACheck))
}

/// Refuses another game's check.
pub fn own(check: &Check) -> Result<rules::Check, Refusal> {
    match check.downcast() {
        Some(&own) => Ok(own),
        None => Err(text!("dx-other-game", check = check).into()),
    }
}

/// A whole text such as `3+2D`.
pub fn read_amount(text: &str) -> Option<Amount> {
    let mut scanner = scanner_for(text);
    let amount = Amount::read(&mut scanner).ok()?;
    scanner.skip_spaces();
    scanner.peek().is_none().then_some(amount)
}

/// A buff's effect. One in rule words is found from what it does to a roomy check.
pub fn read_adjustment(text: &str, reader: Reader) -> Option<Adjustment> {
    let mut scanner = scanner_for(text);
    if let Ok(adjustment) = Adjustment::read(&mut scanner)
        && scanner.rest().trim().is_empty()
    {
        return Some(adjustment);
    }
    let before = rules::Check::new(Pool::new(100, DEFAULT_CRIT, 0).ok()?, None);
    let after = *reader
        .apply(&before.into(), text)
        .ok()?
        .downcast::<rules::Check>()?;
    let crit = Adjustment::of_crit(after.pool.crit().value() - DEFAULT_CRIT, None);
    Some(Adjustment {
        dice: after.pool.dice() - before.pool.dice(),
        modifier: after.pool.modifier(),
        tags: after.tags,
        ..crit
    })
}

fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    // Penalties can take a pool under zero, which fails as no dice do.
    let count = head.count.map(|count| count.max(0));
    let dice = Head { count, ..head }.count(scanner, DICE, None)?;
    let crit = if scanner.at_operand() {
        Some(adjustment::read_crit(scanner)?)
    } else {
        None
    };
    let rest = adjustment::read_in_check(scanner, crit)?;
    let bare = scanner.blame(head.start, Pool::new(dice, DEFAULT_CRIT, 0))?;
    finish(scanner, head.start, rules::Check::new(bare, None), rest)
}

/// Applies what was read from `start` on, and reads any target.
fn finish(
    scanner: &mut Scanner,
    start: usize,
    check: rules::Check,
    adjustment: Adjustment,
) -> Parsed<Check> {
    let check = scanner.blame(start, adjustment.apply(check))?;
    let target = scanner.target()?.or(check.target);
    if knows_effects(scanner) {
        refuse_misplaced_tag(scanner)?;
    }
    Ok(check.with_target(target).into())
}

/// As a comment, it would be passed over without a word.
fn refuse_misplaced_tag(scanner: &mut Scanner) -> Parsed<()> {
    let end = scanner.position;
    if tags::is_at(scanner) {
        return Err(scanner.mistake(Cause::Named("tag-misplaced")));
    }
    scanner.skip_spaces();
    if tags::is_at(scanner) {
        return Err(scanner.mistake(Cause::Named("stray")));
    }
    scanner.position = end;
    Ok(())
}

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        let pool = format!("{}DX{}", self.pool.dice(), self.pool.crit().value());
        let Printed { dice, .. } = Printed::with_modifier(pool, self.pool.modifier(), None);
        Printed {
            dice: format!("{dice}{}", self.tags),
            goal: self.target.map(Goal::at_least),
        }
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let start = scanner.position;
        let adjustment = Adjustment::read(scanner)?;
        finish(scanner, start, *self, adjustment)
    }
}

/// `5r+4@8` is how dice bots used to write `5DX+4@8`.
fn from_older_notation(text: &str) -> Option<String> {
    let (at, letter) = text
        .char_indices()
        .find(|&(_, c)| fold(c).is_alphabetic())?;
    let count = &text[..at];
    let rest = &text[at + letter.len_utf8()..];
    // With a number after it, `5R6` is another game's roll.
    let stands_alone = !rest.starts_with(|c| fold(c).is_ascii_alphanumeric());
    (fold(letter) == 'R' && stands_alone).then(|| format!("{count}DX{rest}"))
}
