//! `2DM<=7`, `2+1DM<=7`, `2DM<=7E1`, and by level and ability, `2DA5+1` and `BDA5`.

use super::rules::{self, DICE, NEED, TARGET};
use crate::notation::{
    Cause, Check, GameCheck, Grammar, Head, Keyword, NotationVersion, Parsed, Printed, RuleWord,
    Scanner, Takes,
};
use crate::odds::{Comparison, Goal};

pub static GRAMMAR: Grammar = Grammar {
    bcdice_id: Some("Emoklore"),
    bare_die: 10,
    rule_words: &[
        RuleWord::new(&["完全一致"], Takes::Nothing, "*2D"),
        RuleWord::new(&["ルーツ属性一致", "属性一致"], Takes::Nothing, "+1D"),
        RuleWord::new(&["強度", "INTENSITY"], Takes::Number, "<=$"),
        RuleWord::new(&["ダイスボーナス", "ダイス", "DICE"], Takes::Number, "$+D"),
        RuleWord::new(&["判定値"], Takes::Change, "$+"),
    ],
    ..Grammar::new(
        "emoklore",
        &[
            Keyword::new("DM", NotationVersion::SECOND, read_pool).after_arithmetic(),
            Keyword::new("DA", NotationVersion::SECOND, read_skill),
            Keyword::new("BDA", NotationVersion::SECOND, read_base_skill),
        ],
    )
};

fn read_pool(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let Some(target) = scanner.target_to_roll_under()? else {
        return Err(scanner.mistake(Cause::Named("emoklore-target-missing")));
    };
    let mut dice = head.count.unwrap_or(1);
    if scanner.eat("E") {
        dice = dice.saturating_add(scanner.signed_number()?);
    }
    finish(scanner, head.start, dice, target, 1)
}

/// A level is a die and a point of target. Left out, it is a base skill.
fn read_skill(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let ability = scanner.within(TARGET, Scanner::number)?;
    let dice = head.count.unwrap_or(1).saturating_add(scanner.modifier()?);
    let target = ability.saturating_add(head.count.unwrap_or(0));
    finish(scanner, head.start, dice, target, 1)
}

fn read_base_skill(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    head.refuse_count(scanner)?;
    read_skill(scanner, head)
}

/// Penalties can take the dice and the target to 0, and no further. A `>=2` asks for that many successes.
fn finish(scanner: &mut Scanner, start: usize, dice: i32, target: i32, need: i32) -> Parsed<Check> {
    let need_at = scanner.position;
    let need = scanner.target()?.unwrap_or(need);
    Ok(rules::Check {
        dice: scanner.blame(start, DICE.check(dice.max(0)))?,
        target: scanner.blame(start, TARGET.check(target.max(0)))?,
        need: scanner.blame(need_at, NEED.check(need))?,
    }
    .into())
}

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        let Self { dice, target, need } = *self;
        if need > 1 {
            return Printed::with_modifier(format!("{dice}DM<={target}"), 0, Some(need));
        }
        let comparison = Comparison::AtMost;
        Printed {
            dice: format!("{dice}DM"),
            goal: Some(Goal { comparison, target }),
        }
    }

    /// `検索+1D` changes the dice, `検索+1` and `検索<=8` the target, and `検索>=2` the successes needed.
    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let start = scanner.position;
        let Self {
            mut dice,
            mut target,
            need,
        } = *self;
        if scanner.eat("*2D") {
            dice *= 2;
        }
        while let Some(sign) = [("+", 1), ("-", -1)]
            .iter()
            .find(|(sign, _)| scanner.eat_spaced(sign))
            .map(|&(_, sign)| sign)
        {
            let change = sign * scanner.within(TARGET, Scanner::number)?;
            if scanner.eat("D") {
                dice += change;
            } else {
                target += change;
            }
        }
        let before_sign = scanner.position;
        let has_target = scanner.comparison() == Some(Comparison::AtMost);
        scanner.position = before_sign;
        if has_target {
            target = scanner.target_to_roll_under()?.unwrap_or(target);
        }
        finish(scanner, start, dice, target, need)
    }
}
