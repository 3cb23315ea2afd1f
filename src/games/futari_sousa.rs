//! Futari Sousa: `DT` is the detective's two d10, and `AS` the assistant's two d6. `3DT` has advantage,
//! `1DT` disadvantage, and `DT6` other dice. The highest has to reach 4.

use crate::declared::usual::WITH_SPECIALS;
use crate::declared::{CommandRules, Declaration, Number, Part, Remedy, Terms};
use crate::odds::expression::D66Order;
use crate::odds::scoring::{Cup, Score};

type Sides = i32;

/// Any 6 is a special, even on a d10, and nothing but ones a fumble.
fn score(terms: &Terms<Sides>, cup: &mut Cup) -> Score {
    let note = |(highest, has_six), face, showing| match showing {
        0 => (highest, has_six),
        _ => (face, has_six || face == 6),
    };
    let (highest, has_six) = cup.pool(terms.dice, terms.own, (0, false), note);
    cup.show(highest, |face, _| face == highest);
    Score::of(highest)
        .critical_if(has_six)
        .fumble_if(highest == 1)
}

fn usual(sides: Sides) -> Terms<Sides> {
    Terms {
        target: Some(4),
        own: sides,
        ..Terms::default()
    }
}

const DICE: Part<Sides> = Part::Number(Number::dice(1, 20));
const SIDES: Part<Sides> = Part::Number(Number::new(6, 10, |terms| &mut terms.own));

const DETECTIVE: CommandRules<Sides> = CommandRules {
    remedies: &[Remedy::ONE_MORE_DIE],
    usual: || usual(10),
    style: WITH_SPECIALS,
    ..CommandRules::new(
        &[DICE, Part::Letters("DT"), SIDES],
        &[Part::MoreDice, Part::Target],
        score,
    )
};

const ASSISTANT: CommandRules<Sides> = CommandRules {
    opening: &[DICE, Part::Letters("AS"), SIDES],
    usual: || usual(6),
    ..DETECTIVE
};

pub static GAME: Declaration = Declaration {
    d66: D66Order::Ascending,
    tables: "ACT BGAI BGAJ BGAP BGDD BGDG BGDM BT EV6F EV6S EVA EVB EVC EVD EVE EVF EVG EVH EVL
        EVM EVN EVO EVP EVQ EVR EVS EVT EVV EVW EVX EVZ EWT FLT FLTA FLTB FLTC FLTD FLTF
        FLTH FLTI FLTL FLTO FLTRA FLTS FLTU FLTW FST GRT HT JBT LDT MIT MITE NCT OBT SHAD
        SHAR SHBT SHDS SHEG SHEM SHEP SHFM SHFR SHFT SHGD SHHD SHHE SHHF SHIM SHIN SHIS SHJS
        SHKD SHLD SHLM SHMP SHND SHNE SHNO SHNT SHPI SHRD SHRM SHSA SHSB SHSE SHWP SHXP WMT",
    ..Declaration::new(
        "FutariSousa",
        "フタリソウサ",
        "Futari Sousa",
        &[&DETECTIVE, &ASSISTANT],
        &["2AS", "3DT", "1DT6"],
    )
};
