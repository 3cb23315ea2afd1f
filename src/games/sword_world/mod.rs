//! Sword World 2.5 and 2.0: `2D6+5>=12`, where double sixes always pass and double ones always fail, and
//! `2D6@10+20>=35`, a transcendent check that is thrown again on 10 or more.

mod notation;
mod power;

use crate::declared::{CommandRules, Declaration, Number, Part, Remedy, Style, Terms};
use crate::odds::scoring::{Cup, Round, Score};
use crate::odds::{Outcome, Remark, Ties};

const NEVER_AGAIN: i32 = 13;
const SUPER_SUCCESS: i32 = 41;

/// Whether the dice may be turned over, as a human's may once a day. No notation says so, but the hint weighs it.
type MayFlip = bool;

fn score(terms: &Terms<MayFlip>, cup: &mut Cup) -> Score {
    // Its state is how the first throw went.
    let throw = |cup: &mut Cup| cup.sum(2, 6);
    let (first, thrown) = cup.repeat(None, throw, |first: Option<Score>, mut natural| {
        if terms.own && first.is_none() {
            natural = natural.max(14 - natural);
        }
        let this = Score::of(0)
            .critical_if(natural == 12)
            .fumble_if(natural == 2);
        Round {
            state: first.or(Some(this)),
            adds: natural,
            goes_on: natural >= terms.critical,
        }
    });
    Score {
        total: thrown + terms.modifier,
        ..first.unwrap_or(Score::of(0))
    }
}

fn super_success(_: &Terms<MayFlip>, outcome: &Outcome) -> Option<Remark> {
    let is_super =
        outcome.success == Some(true) && outcome.throws.len() > 1 && outcome.total >= SUPER_SUCCESS;
    (is_super && !outcome.critical).then(|| Remark::warning("super_success", 1))
}

const AUTOMATIC: Style = Style::CHECK.worded(
    || text!("extreme-automatic-success"),
    || text!("extreme-automatic-failure"),
);

static CHECK: CommandRules<MayFlip> = CommandRules {
    remedies: &[
        Remedy::PLUS_ONE,
        Remedy::own(
            "plus_two",
            || text!("remedy-plus-two"),
            |terms| terms.modifier += 2,
        )
        .what_if(),
        Remedy::own("flip", || text!("remedy-flip"), |terms| terms.own = true).what_if(),
    ],
    usual: || Terms {
        critical: NEVER_AGAIN,
        ..Terms::default()
    },
    remarks: &[super_success],
    style: AUTOMATIC,
    ..CommandRules::new(
        &[Part::SumOfD6(2, 2)],
        &[
            Part::Marked("@", Number::new(3, 99, |terms| &mut terms.critical)),
            Part::Modifier,
            Part::Target,
        ],
        score,
    )
};

const EXAMPLES: &[&str] = &[
    "2D6+5>=13",
    "K20+5@10",
    "K[0,1,2,3,4,5,6,7,8,9]+5@10>=15",
    "2D6@10+20>=35",
];

pub static VERSION_2_5: Declaration = Declaration {
    ties: Ties::ToSecond,
    unsupported: &["OHK", "DRU"],
    tables: "ABT FT GR TT",
    ..Declaration::new(
        "SwordWorld2.5",
        "ソード・ワールド2.5",
        "Sword World 2.5",
        &[&CHECK, &power::DAMAGE],
        EXAMPLES,
    )
};

pub static VERSION_2_0: Declaration = Declaration {
    ties: Ties::ToSecond,
    unsupported: &["OHK"],
    tables: "FT GR TT",
    ..Declaration::new(
        "SwordWorld2.0",
        "ソード・ワールド2.0",
        "Sword World 2.0",
        &[&CHECK, &power::DAMAGE],
        EXAMPLES,
    )
    .reading_as("SwordWorld2.5")
};
