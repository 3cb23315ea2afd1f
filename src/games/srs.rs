//! The Standard RPG System and its games: `2D6+2@11#3>=10`, or `2D6+2>=10[11,3]`.

use crate::declared::{CommandRules, Declaration, Number, Part, Remedy, Style, Terms};
use crate::notation::{Cause, Parsed, Scanner};
use crate::odds::Ties;
use crate::odds::scoring::{Cup, Score};

/// A throw that is both is a critical.
fn score(terms: &Terms, cup: &mut Cup) -> Score {
    let natural = cup.sum(2, 6);
    Score::of(natural + terms.modifier)
        .critical_if(natural >= terms.critical)
        .fumble_if(natural <= terms.fumble)
}

/// `[11,3]`, `[11]`, `[,3]`, or `[]`, which only asks for the two to be told.
fn read_brackets(scanner: &mut Scanner, terms: &mut Terms) -> Parsed<bool> {
    if !scanner.eat("[") || !(scanner.at_operand() || matches!(scanner.peek(), Some(',' | ']'))) {
        return Ok(false);
    }
    Number::CRITICAL.read(scanner, terms)?;
    if scanner.eat_spaced(",") {
        Number::FUMBLE.read(scanner, terms)?;
    }
    if !scanner.eat("]") {
        return Err(scanner.mistake(Cause::Named("bracket-open")));
    }
    terms.has_hidden_target = (terms.critical, terms.fumble) == (12, 2);
    Ok(true)
}

const OPTIONS: &[Part<()>] = &[
    Part::Modifier,
    Part::Marked("@", Number::CRITICAL),
    Part::Marked("#", Number::FUMBLE),
    Part::Target,
    Part::Own {
        read: read_brackets,
        print: |_| String::new(),
    },
];

/// Some of the games have letters that stand for the `2D6`.
const fn check(opening: &'static [Part<()>]) -> CommandRules {
    const REMEDIES: &[Remedy<()>] = &[
        Remedy::PLUS_ONE,
        Remedy::WIDER_CRITICAL,
        Remedy::REROLL.what_if(),
    ];
    CommandRules {
        remedies: REMEDIES,
        style: Style::CHECK.worded(
            || text!("extreme-auto-success"),
            || text!("extreme-auto-failure"),
        ),
        ..CommandRules::new(opening, OPTIONS, score)
    }
}

static CHECK: CommandRules = check(&[Part::SumOfD6(2, 2)]);
static MG: CommandRules = check(&[Part::Letters("MG")]);
static AL: CommandRules = check(&[Part::Letters("AL")]);
static TR: CommandRules = check(&[Part::Letters("TR")]);

pub static SRS: Declaration = Declaration {
    ties: Ties::ToSecond,
    ..Declaration::new(
        "SRS",
        "スタンダードRPGシステム",
        "Standard RPG System",
        &[&CHECK],
        &["2D6+4@11>=13", "2D6+2>=10[11,3]"],
    )
};

pub static METALLIC_GUARDIAN: Declaration = Declaration {
    ties: Ties::ToSecond,
    ..Declaration::new(
        "MetallicGuardian",
        "メタリックガーディアンRPG",
        "Metallic Guardian",
        &[&CHECK, &MG],
        &["MG+4@11>=13", "2D6+2>=10[11,3]"],
    )
    .reading_as("SRS")
};

pub static ALSHARD: Declaration = Declaration {
    ties: Ties::ToSecond,
    ..Declaration::new(
        "Alshard",
        "アルシャード",
        "Alshard",
        &[&CHECK, &AL],
        &["AL+4@11>=13", "2D6+2>=10[11,3]"],
    )
    .reading_as("SRS")
};

pub static TENKA_RYOURAN: Declaration = Declaration {
    ties: Ties::ToSecond,
    ..Declaration::new(
        "TenkaRyouran",
        "天下繚乱",
        "Tenka Ryouran",
        &[&CHECK, &TR],
        &["TR+4@11>=13", "2D6+2>=10[11,3]"],
    )
    .reading_as("SRS")
};
