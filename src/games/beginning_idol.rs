//! Beginning Idol. A performance, `PD5+1`, adds up the dice that match no other, so more dice can be worse.

use crate::declared::usual::TWO_DICE;
use crate::declared::{CommandRules, Declaration, Measure, Number, Part, Remedy, Style, Terms};
use crate::notation::Cause;
use crate::odds::Remark;
use crate::odds::expression::D66Order;
use crate::odds::scoring::{Cup, Score};

/// In a symphony, `12PD3`, the dice that are still on the table: a digit for each, from 1 to 7.
type OnTheTable = i32;

const MIRACLE: i32 = 10;
const SYNCHRO: i32 = 15;
const PERFECT_MIRACLE: i32 = 30;

fn faces_of(mut digits: OnTheTable) -> [i32; 10] {
    let mut showing = [0; 10];
    while digits > 0 {
        showing[digits as usize % 10] += 1;
        digits /= 10;
    }
    showing
}

fn perform(terms: &Terms<OnTheTable>, cup: &mut Cup) -> Score {
    let left = faces_of(terms.own);
    let add = |sum, face: i32, showing| sum + face * i32::from(showing + left[face as usize] == 1);
    let thrown = cup.pool(terms.dice, 6, 0, add);
    let (points, is_miracle) = match add(thrown, 7, 0) {
        0 if terms.own > 0 => (SYNCHRO, true),
        0 => (MIRACLE, true),
        // Each of the six faces, once.
        21 if thrown == 21 => (PERFECT_MIRACLE, true),
        sum => (sum, false),
    };
    cup.show(points, |face, showing| showing + left[face as usize] == 1);
    Score::of(points + terms.modifier).critical_if(is_miracle)
}

static PERFORMANCE: CommandRules<OnTheTable> = CommandRules {
    remedies: &[
        Remedy::ONE_MORE_DIE,
        Remedy::own(
            "one_die_fewer",
            || text!("remedy-one-die-fewer"),
            |terms| terms.dice -= 1,
        ),
        Remedy::PLUS_ONE,
    ],
    settle: |terms| match faces_of(terms.own) {
        [0, .., 0, 0] => Ok(()),
        _ => Err(Cause::Named("symphony-faces")),
    },
    remarks: &[|terms, outcome| {
        let is_synchro = outcome.critical && outcome.total - terms.modifier == SYNCHRO;
        is_synchro.then(|| Remark::warning("synchro", 1))
    }],
    style: Style::by_total(Measure::Points)
        .worded(|| text!("extreme-miracle"), || text!("verdict-fumble")),
    ..CommandRules::new(
        &[
            Part::Number(Number::new(0, 777_777_777, |terms| &mut terms.own)),
            Part::Letters("PD"),
            Part::Number(Number::DICE.required()),
        ],
        &[Part::MoreDice, Part::Modifier, Part::Target],
        perform,
    )
};

static CHECK: CommandRules = TWO_DICE;

pub static GAME: Declaration = Declaration {
    d66: D66Order::Ascending,
    unsupported: &["A", "SA", "C"],
    tables: "ACB ACE ACT AN AT BA BIT BPT BST BT BU BUR BVT BWT CBT CG CHO CHR CIT CPT CST CVT
        CWT DR DT FA FC FL FST GA GCH GG GUR HA HBT HW IT LIT LN LO LPT LST LUR LVT LWT MO
        MOV MS MSE MU NA NCH NUR PAR PCH RC RCB RCT RE RHB RS RTT RU SCH SEA SGT SH SIP SP
        SPA ST SU SUR SW TIT TN TPT TST TVT TWT VA VI WCH WI WT WUR",
    ..Declaration::new(
        "BeginningIdol",
        "ビギニングアイドル",
        "Beginning Idol",
        &[&PERFORMANCE, &CHECK],
        &["PD5+1", "12PD3", "2D6+1>=7"],
    )
};
