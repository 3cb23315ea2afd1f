//! Goblin Slayer: `GS10@11#3>=17` is 2D6+10, and `MCPI2$6` a prayer with +2 at 6 points of karma.

use crate::declared::usual::two_dice;
use crate::declared::{CommandRules, Declaration, Measure, Number, Part, Remedy, Style};
use crate::odds::Remark;
use crate::odds::expression::Rounding;
use crate::odds::limits::Limit;
use crate::odds::scoring::Score;

static CHECK: CommandRules = CommandRules {
    remedies: &[
        Remedy::PLUS_ONE,
        Remedy::WIDER_CRITICAL.what_if(),
        Remedy::REROLL.what_if(),
    ],
    style: Style::CHECK.worded(
        || text!("extreme-great-success"),
        || text!("extreme-great-failure"),
    ),
    ..CommandRules::new(
        &[Part::Letters("GS"), Part::Number(Number::MODIFIER)],
        &[
            Part::Also(&Part::Modifier),
            Part::Marked("@", Number::CRITICAL),
            Part::Marked("#", Number::FUMBLE),
            Part::Target,
        ],
        two_dice,
    )
};

/// At 12 points, nobody may pray.
const KARMA: Limit = Limit::new("term", 1, 11);

static PRAYER: CommandRules = CommandRules {
    remedies: &[Remedy::PLUS_ONE.what_if()],
    settle: |terms| Ok(KARMA.check_optional(terms.target).map(drop)?),
    remarks: &[|terms, _| Some(Remark::warning("karma", terms.target? + 1))],
    style: Style::by_total(Measure::Check),
    ..CommandRules::new(
        &[
            Part::Letters("MCPI"),
            Part::Number(Number::MODIFIER),
            Part::MarkedTarget("$"),
        ],
        &[Part::Also(&Part::Modifier)],
        |terms, cup| Score::of(cup.sum(2, 6) + terms.modifier),
    )
};

pub static GAME: Declaration = Declaration {
    rounding: Rounding::Up,
    unsupported: &["DB"],
    ..Declaration::new(
        "GoblinSlayer",
        "ゴブリンスレイヤーTRPG",
        "Goblin Slayer",
        &[&CHECK, &PRAYER],
        &["GS10@11>=17", "MCPI2$8"],
    )
};
