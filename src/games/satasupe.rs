//! Satasupe. `5R>=7[3,2,10S]` throws 2D6 against 7 up to five times, and stops at three successes. Doubles of 2
//! or less are a fumble, and 10 or more a killer blow, at which `S` stops too. `SR7` is a temperament roll.

use crate::declared::{
    CommandRules, Declaration, Measure, Number, Part, Remedy, Style, Terms, Zone,
};
use crate::notation::{Cause, Parsed, Scanner};
use crate::odds::Remark;
use crate::odds::expression::D66Order;
use crate::odds::scoring::{Cup, Round, Score};

#[derive(Clone, Debug, Default, PartialEq)]
struct Throws {
    difficulty: i32,
    stops_at_critical: bool,
}

const NO_CRITICAL: i32 = 13;

fn read_brackets(scanner: &mut Scanner, terms: &mut Terms<Throws>) -> Parsed<bool> {
    if !scanner.eat("[") || matches!(scanner.peek(), Some('+' | '-')) {
        return Ok(false);
    }
    if scanner.at_operand() {
        terms.target = Some(scanner.number()?).filter(|&needed| needed > 0);
    }
    for number in [Number::FUMBLE, Number::CRITICAL] {
        if scanner.eat_spaced(",") {
            number.read(scanner, terms)?;
        }
    }
    terms.own.stops_at_critical |= scanner.eat("S");
    if !scanner.eat("]") {
        return Err(scanner.mistake(Cause::Named("bracket-open")));
    }
    Ok(true)
}

fn print_brackets(terms: &Terms<Throws>) -> String {
    let needed = terms
        .target
        .map(|needed| needed.to_string())
        .unwrap_or_default();
    let stop = if terms.own.stops_at_critical { "S" } else { "" };
    match (terms.fumble, terms.critical) {
        (1, NO_CRITICAL) if needed.is_empty() => String::new(),
        (1, NO_CRITICAL) => format!("[{needed}]"),
        (fumble, NO_CRITICAL) => format!("[{needed},{fumble}]"),
        (fumble, critical) => format!("[{needed},{fumble},{critical}{stop}]"),
    }
}

/// A difficulty is from 5 to 12, and what it has over 12 goes to the fumble.
fn settle(terms: &mut Terms<Throws>) -> Result<(), Cause> {
    terms.fumble = terms.fumble.max(1) + (terms.own.difficulty - 12).max(0);
    terms.own.difficulty = terms.own.difficulty.clamp(5, 12);
    if terms.critical == 0 || terms.critical >= NO_CRITICAL {
        (terms.critical, terms.own.stops_at_critical) = (NO_CRITICAL, false);
    }
    if terms.fumble >= 6 {
        return Err(Cause::Named("fumble-is-certain"));
    }
    Ok(())
}

/// Its total is 1 for a success.
fn throw(terms: &Terms<Throws>, cup: &mut Cup) -> Score {
    let (first, second) = (cup.die(6), cup.die(6));
    cup.show_together();
    Score {
        total: i32::from(first + second >= terms.own.difficulty),
        critical: first + second >= terms.critical,
        fumble: first == second && first <= terms.fumble,
    }
}

/// A state is the throws that are left, and a score whose total counts successes only where they decide when to stop.
fn score(terms: &Terms<Throws>, cup: &mut Cup) -> Score {
    let step = |(left, so_far): (i32, Score), thrown: Score| {
        let counted = terms.target.map_or(0, |_| so_far.total + thrown.total);
        let now = Score::of(counted)
            .fumble_if(thrown.fumble)
            .critical_if(so_far.critical || thrown.critical);
        let stops = now.fumble
            || Some(counted) == terms.target
            || (thrown.critical && terms.own.stops_at_critical);
        let goes_on = left > 1 && !stops;
        Round {
            state: (if goes_on { left - 1 } else { 0 }, now),
            adds: thrown.total,
            goes_on,
        }
    };
    let start = (terms.dice, Score::of(0));
    let ((_, last), total) = cup.repeat(start, |cup| throw(terms, cup), step);
    Score { total, ..last }
}

static CHECK: CommandRules<Throws> = CommandRules {
    remedies: &[
        Remedy::own(
            "one_more_throw",
            || text!("remedy-one-more-throw"),
            |terms| terms.dice += 1,
        ),
        Remedy::own(
            "easier",
            || text!("remedy-easier"),
            |terms| terms.own.difficulty -= 1,
        ),
    ],
    usual: || Terms {
        critical: NO_CRITICAL,
        fumble: 1,
        ..Terms::default()
    },
    settle,
    style: Style::by_total(Measure::SuccessesAtRisk)
        .worded(|| text!("extreme-killer-blow"), || text!("verdict-fumble")),
    ..CommandRules::new(
        &[
            Part::Number(Number::dice(1, 20).required()),
            Part::Letters("R"),
            Part::Marked(
                ">=",
                Number::new(0, 99, |terms: &mut Terms<Throws>| &mut terms.own.difficulty)
                    .required(),
            ),
        ],
        &[
            Part::MoreDice,
            Part::Own {
                read: read_brackets,
                print: print_brackets,
            },
            Part::Also(&Part::MarkedTarget("#")),
        ],
        score,
    )
};

/// Its own term is the character's temperament.
static TEMPERAMENT: CommandRules<i32> = CommandRules {
    remarks: &[|terms, outcome| {
        Some(Remark::warning(
            "temperament",
            (outcome.total - terms.own).signum() + 2,
        ))
    }],
    zones: |&Terms { own, .. }| {
        let zone = |name, totals| Zone { name, totals };
        vec![
            zone(text!("zone-composed"), i32::MIN..=own - 1),
            zone(text!("zone-torn"), own..=own),
            zone(text!("zone-impulsive"), own + 1..=i32::MAX - 1),
        ]
    },
    style: Style::by_total(Measure::Points).worded(
        || text!("extreme-temperament-falls"),
        || text!("extreme-temperament-rises"),
    ),
    ..CommandRules::new(
        &[
            Part::Letters("SR"),
            Part::Number(Number::new(0, 99, |terms| &mut terms.own).required()),
        ],
        &[Part::Modifier],
        |terms, cup| {
            let natural = cup.sum(2, 6);
            Score::of(natural + terms.modifier)
                .critical_if(natural == 12)
                .fumble_if(natural == 2)
        },
    )
};

pub static GAME: Declaration = Declaration {
    d66: D66Order::Ascending,
    tables: "ACCIDENTT AFTERT AJITORET BUDTT CHINATOWNRET CIVICCENTERRET COLLEGEIT COMBATIET
        COMBATIHT CRIMEIET CRIMEIHT CULTUREIET CULTUREIHT DOWNTOWNRET ENTERT FATALT FATALVT
        FUMBLET GACCIDENTT GAT GENERALACCIDENTT GENERALAT GETGT GETKT GETNT GETSST GETZT
        JAILHOUSERET JIGOKUSPARET KUSAIMT LIFEIET LIFEIHT LOVEIET LOVEIHT LOVELOVERET
        MINAMIRET NPCT PAYT RFT RFUMBLET ROMANCEFT ROMANCEFUMBLET SHAOKINRET TAGT TIMEUT
        TREATMENTIT WARSHIPLANDRET",
    ..Declaration::new(
        "Satasupe",
        "サタスペ",
        "Satasupe",
        &[&CHECK, &TEMPERAMENT],
        &["5R>=7[2]", "6R>=8[,3,11]", "SR7"],
    )
};
