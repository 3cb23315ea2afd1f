//! Meikyu Kingdom: `3MK+2>=11` keeps the best two of three dice.

use crate::declared::usual::{TWO_DICE, two_dice};
use crate::declared::{CommandRules, Declaration, Number, Part, Remedy, Style};
use crate::odds::expression::D66Order;

const STYLE: Style = Style::CHECK.worded(
    || text!("extreme-absolute-success"),
    || text!("extreme-absolute-failure"),
);

static BEST_TWO: CommandRules = CommandRules {
    remedies: &[Remedy::ONE_MORE_DIE, Remedy::PLUS_ONE],
    style: STYLE,
    ..CommandRules::new(
        &[Part::Number(Number::DICE.required()), Part::Letters("MK")],
        &[Part::MoreDice, Part::Modifier, Part::Target],
        two_dice,
    )
};

static CHECK: CommandRules = CommandRules {
    remedies: &[Remedy::PLUS_ONE],
    style: STYLE,
    ..TWO_DICE
};

pub static GAME: Declaration = Declaration {
    d66: D66Order::Ascending,
    tables: "ABT ART CAT CBT CFT CHT CRT DFT ET FBT FRT FWT IDT IFT KCT KDT KMT KNT LBT LIT LRT
        MLT MPT NAME NAMEA NAMEB NAMEEX NAMEFA NT ORT PNT RET RIT RUIT RWIT SBT SHT SIT T1T
        T2T T3T T4T T5T TBT THT TT VBT VHT WBT WIT WORD",
    ..Declaration::new(
        "MeikyuKingdom",
        "迷宮キングダム",
        "Meikyu Kingdom",
        &[&BEST_TWO, &CHECK],
        &["3MK+2>=11", "2D6+2>=9"],
    )
};
