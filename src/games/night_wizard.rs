//! Night Wizard, 3rd edition: `12NW+3@7,10#2,5$2>=25`. Its criticals and fumbles are lists of throws, and
//! `$2` spends two dice of prana.

use crate::declared::{
    CommandRules, Declaration, Measure, Number, Part, Remedy, Style, Terms, list_of,
};
use crate::notation::{Cause, Parsed, Scanner};
use crate::odds::Ties;
use crate::odds::limits::Limit;
use crate::odds::scoring::{Cup, Round, Score};

/// Any that two dice can't show stands for none.
const THROW: Limit = Limit::new("term", 0, 99);

#[derive(Clone, Debug, PartialEq)]
struct Throws {
    criticals: Vec<i32>,
    fumbles: Vec<i32>,
}

impl Default for Throws {
    fn default() -> Self {
        Self {
            criticals: vec![10],
            fumbles: vec![5],
        }
    }
}

fn read_list(mark: &str, scanner: &mut Scanner, list: &mut Vec<i32>) -> Parsed<bool> {
    let is_here = scanner.eat(mark) && scanner.at_operand();
    if is_here {
        *list = list_of(THROW, scanner)?;
    }
    Ok(is_here)
}

fn print_list(mark: &str, list: &[i32]) -> String {
    let numbers: Vec<_> = list.iter().map(i32::to_string).collect();
    format!("{mark}{}", numbers.join(","))
}

/// What is thrown next. Each but the first holds how the first throw went.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Next {
    First,
    Again(Score),
    Prana(Score),
}

/// A critical counts as 10 and is thrown again. A first throw that is a fumble counts as −10, and wastes no prana.
fn round(terms: &Terms<Throws>, next: Next, cup: &mut Cup) -> Round<Next> {
    if let Next::Prana(_) = next {
        let adds = cup.sum(terms.dice, 6);
        return Round {
            state: next,
            adds,
            goes_on: false,
        };
    }
    let natural = cup.sum(2, 6);
    let this = Score::of(0)
        .fumble_if(next == Next::First && terms.own.fumbles.contains(&natural))
        .critical_if(terms.own.criticals.contains(&natural));
    let first = if let Next::Again(first) = next {
        first
    } else {
        this
    };
    let (state, adds) = match (this.fumble, this.critical) {
        (true, _) => (Next::Prana(first), -10),
        (false, true) => (Next::Again(first), 10),
        (false, false) => (Next::Prana(first), natural),
    };
    cup.show(adds, |_, _| true);
    Round {
        state,
        adds,
        goes_on: !this.fumble,
    }
}

fn score(terms: &Terms<Throws>, cup: &mut Cup) -> Score {
    let (last, thrown) = cup.rounds(Next::First, |next, cup| round(terms, next, cup));
    let total = thrown + terms.modifier;
    match last {
        Next::Again(first) | Next::Prana(first) => Score { total, ..first },
        Next::First => Score::of(total),
    }
}

static CHECK: CommandRules<Throws> = CommandRules {
    remedies: &[
        Remedy::own(
            "one_more_die",
            || text!("remedy-prana"),
            |terms| terms.dice += 1,
        ),
        Remedy::PLUS_ONE,
    ],
    usual: || Terms {
        dice: 0,
        ..Terms::default()
    },
    settle: |terms| {
        if (2..=12).all(|throw| terms.own.criticals.contains(&throw)) {
            return Err(Cause::Named("exploding-for-ever"));
        }
        Ok(())
    },
    style: Style::by_total(Measure::Check),
    ..CommandRules::new(
        &[Part::Number(Number::MODIFIER), Part::Letters("NW")],
        &[
            Part::MoreDice,
            Part::Also(&Part::Modifier),
            Part::Own {
                read: |scanner, terms| read_list("@", scanner, &mut terms.own.criticals),
                print: |terms| print_list("@", &terms.own.criticals),
            },
            Part::Own {
                read: |scanner, terms| read_list("#", scanner, &mut terms.own.fumbles),
                print: |terms| print_list("#", &terms.own.fumbles),
            },
            Part::Marked("$", Number::dice(0, 50)),
            Part::Target,
        ],
        score,
    )
};

pub static GAME: Declaration = Declaration {
    ties: Ties::ToSecond,
    ..Declaration::new(
        "NightWizard3rd",
        "ナイトウィザード The 3rd Edition",
        "Night Wizard 3rd Edition",
        &[&CHECK],
        &["12NW@7#5>=20", "12NW+3@7,10#2,5$2>=30"],
    )
};
