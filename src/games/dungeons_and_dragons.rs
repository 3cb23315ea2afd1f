//! Dungeons & Dragons, 5th edition: an attack, `AT+5@19>=15A`; any other d20, `AR+3>=12D`; and the
//! damage of a weapon in two hands, `2H2D6+3`.

use crate::declared::{CommandRules, Declaration, Measure, Number, Part, Remedy, Style, Terms};
use crate::notation::{Parsed, RuleWord, Scanner, Takes};
use crate::odds::expression::{Again, Handful, ThrownAgain};
use crate::odds::scoring::{Cup, Score};

#[derive(Clone, Debug, Default, PartialEq)]
struct Edge {
    /// 1 with advantage, and −1 with disadvantage.
    advantage: i32,
    /// A d4 is added.
    is_blessed: bool,
}

/// Advantage and disadvantage cancel out.
fn read_edge(scanner: &mut Scanner, terms: &mut Terms<Edge>) -> Parsed<bool> {
    let letter = scanner.eat_one_of(&[("A", 1), ("[ADV]", 1), ("D", -1), ("[DIS]", -1)]);
    terms.own.advantage = (terms.own.advantage + letter.unwrap_or(0)).signum();
    let is_blessed = scanner.eat("B") || scanner.eat("[BLESS]");
    terms.own.is_blessed |= is_blessed;
    Ok(letter.is_some() || is_blessed)
}

const EDGE: Part<Edge> = Part::Own {
    read: read_edge,
    print: |terms| {
        let advantage = ["D", "", "A"][(terms.own.advantage + 1) as usize];
        format!("{advantage}{}", if terms.own.is_blessed { "B" } else { "" })
    },
};

/// The d20 that counts, and the total.
fn throw(terms: &Terms<Edge>, cup: &mut Cup) -> (i32, Score) {
    let natural = match terms.own.advantage {
        1 => cup.best(2, 20, 1),
        -1 => cup.worst(2, 20),
        _ => cup.die(20),
    };
    let blessing = if terms.own.is_blessed { cup.die(4) } else { 0 };
    (natural, Score::of(natural + blessing + terms.modifier))
}

const ADVANTAGE: Remedy<Edge> = Remedy::own(
    "advantage",
    || text!("remedy-advantage"),
    |terms| terms.own.advantage = (terms.own.advantage + 1).min(1),
);
const BLESS: Remedy<Edge> = Remedy::own(
    "bless",
    || text!("remedy-bless"),
    |terms| terms.own.is_blessed = true,
);

static ATTACK: CommandRules<Edge> = CommandRules {
    remedies: &[
        ADVANTAGE,
        BLESS,
        Remedy::PLUS_ONE,
        Remedy::WIDER_CRITICAL.what_if(),
    ],
    usual: || Terms {
        critical: 20,
        ..Terms::default()
    },
    ..CommandRules::new(
        &[Part::Letters("AT")],
        &[
            Part::Modifier,
            Part::Marked("@", Number::CRITICAL),
            Part::Target,
            EDGE,
        ],
        |terms, cup| {
            let (natural, score) = throw(terms, cup);
            score
                .critical_if(natural >= terms.critical)
                .fumble_if(natural == 1)
        },
    )
};

static ABILITY: CommandRules<Edge> = CommandRules {
    remedies: &[ADVANTAGE, BLESS, Remedy::PLUS_ONE],
    ..CommandRules::new(
        &[Part::Letters("AR")],
        &[Part::Modifier, Part::Target, EDGE],
        |terms, cup| throw(terms, cup).1,
    )
};

/// Its own term is the dice's sides. Each 1 or 2 is thrown once more.
static TWO_HANDED: CommandRules<i32> = CommandRules {
    remedies: &[Remedy::ONE_MORE_DIE.what_if(), Remedy::PLUS_ONE],
    style: Style::by_total(Measure::Damage),
    ..CommandRules::new(
        &[
            Part::Letters("2H"),
            Part::Number(Number::DICE.required()),
            Part::Marked("D", Number::new(1, 100, |terms| &mut terms.own).required()),
        ],
        &[Part::Modifier, Part::Target],
        |&Terms {
             dice,
             modifier,
             own,
             ..
         },
         cup| {
            let thrown = ThrownAgain {
                count: dice,
                sides: own,
                again: Again::Once(2),
                keep: dice,
                highest: true,
            };
            Score::of(cup.handful(Handful::Again(thrown)) + modifier)
        },
    )
};

const RULE_WORDS: &[RuleWord] = &[
    RuleWord::new(&["VS AC", "VS DC", "AC", "DC"], Takes::Number, ">=$"),
    RuleWord::new(
        &["ADVANTAGE", "ADV", "アドバンテージ", "有利"],
        Takes::Nothing,
        "[ADV]",
    ),
    RuleWord::new(
        &[
            "DISADVANTAGE",
            "DISADV",
            "DIS",
            "ディスアドバンテージ",
            "不利",
        ],
        Takes::Nothing,
        "[DIS]",
    ),
    RuleWord::new(&["BLESSED", "BLESS", "ブレス"], Takes::Nothing, "[BLESS]"),
];

pub static GAME: Declaration = Declaration {
    rule_words: RULE_WORDS,
    ..Declaration::new(
        "DungeonsAndDragons5",
        "ダンジョンズ＆ドラゴンズ第5版",
        "Dungeons & Dragons 5th Edition",
        &[&ATTACK, &ABILITY, &TWO_HANDED],
        &["AT+5>=16", "AT+5@19>=16A", "AR+3>=15DB", "2H2D6+3"],
    )
};
