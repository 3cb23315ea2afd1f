//! `3DS`, `3DS7+1>=10`, `3JD7-1`, `4JD/3`: rank, flag, modifier and target.

use super::rules::{self, DIVISOR, Form, Skill};
use crate::notation::{
    Cause, Check, GameCheck, Grammar, Head, Keyword, NotationVersion, Parsed, Printed, RuleWord,
    Scanner, Takes,
};
use crate::odds::expression::D66Order;

pub static GRAMMAR: Grammar = Grammar {
    unsupported: &[(&["SST", "WST", "SBET", "WBET"], Cause::BookTable)],
    bcdice_id: Some("DetatokoSaga"),
    bare_d66: D66Order::Ascending,
    rule_words: &[
        RuleWord::new(&["スキルランク", "ランク", "RANK"], Takes::Change, "$+D"),
        RuleWord::new(&["半分", "HALF"], Takes::Nothing, "/2"),
        RuleWord::new(&["修正", "判定値"], Takes::Number, "$+"),
        RuleWord::new(&["目標値", "TARGET"], Takes::Number, ">=$"),
    ],
    ..Grammar::new(
        "detatoko",
        &[
            Keyword::new("DS", NotationVersion::FIRST, read),
            Keyword::new("JD", NotationVersion::FIRST, read),
        ],
    )
};

fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let rank = head.count(scanner, rules::RANK, None)?;
    let flag = scanner.optional_within(rules::FLAG)?.unwrap_or(0);
    let is_check = head.letters == "DS";
    let form = if is_check {
        Form::Check
    } else {
        Form::Value { divisor: 1 }
    };
    let skill = scanner.blame(head.start, Skill::new(rank, flag, 0, form))?;
    let target = if is_check {
        Some(rules::DEFAULT_TARGET)
    } else {
        None
    };
    rules::Check { skill, target }.adjusted(scanner)
}

fn read_divisor(scanner: &mut Scanner) -> Parsed<i32> {
    let start = scanner.position;
    match scanner.number()? {
        0 => Err(scanner.mistake_at(start, Cause::Named("division-by-zero"))),
        divisor => scanner.blame(start, DIVISOR.check(divisor)),
    }
}

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        let skill = self.skill;
        let mut dice = format!(
            "{}{}",
            skill.rank(),
            if skill.form() == Form::Check {
                "DS"
            } else {
                "JD"
            }
        );
        if skill.flag() != 0 {
            dice += &skill.flag().to_string();
        }
        if skill.is_divided()
            && let Form::Value { divisor } = skill.form()
        {
            dice += &format!("/{divisor}");
        }
        Printed::with_modifier(dice, skill.modifier(), self.target)
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let skill = self.skill;
        let start = scanner.position;
        let rank = skill
            .rank()
            .saturating_add(scanner.added_dice().unwrap_or(0))
            .max(0);
        let after_rank = scanner.position;
        let modifier = skill.modifier() + scanner.modifier_before_slash()?;
        let slash = scanner.position;
        let is_modified = slash > after_rank || modifier != 0;
        let mut form = skill.form();
        if scanner.eat_spaced("/") {
            if form == Form::Check {
                return Err(scanner.mistake_at(slash, Cause::Named("ds-divided")));
            }
            if is_modified || skill.is_divided() {
                return Err(scanner.mistake_at(slash, Cause::Named("jd-both")));
            }
            form = Form::Value {
                divisor: read_divisor(scanner)?,
            };
        } else if is_modified && skill.is_divided() {
            return Err(scanner.mistake_at(start, Cause::Named("jd-both")));
        }
        let skill = scanner.blame(start, Skill::new(rank, skill.flag(), modifier, form))?;
        Ok(Self {
            skill,
            target: scanner.target()?.or(self.target),
        }
        .into())
    }
}
