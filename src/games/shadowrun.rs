//! Shadowrun, 5th edition. `12B6@5` counts fives and sixes up to a limit of 5, and in `12R6` each six adds a die.
//! `#3` after either says that three hits are needed.

use crate::declared::{CommandRules, Declaration, Measure, Number, Part, Remedy, Style, Terms};
use crate::odds::scoring::{Cup, Round, Score};
use crate::odds::{Outcome, Remark, Ties};

const NO_LIMIT: i32 = 999;

#[derive(Clone, Debug, PartialEq)]
struct Pool {
    limit: i32,
    /// The lowest face that is a hit.
    hits_on: i32,
    /// The dice that miss are thrown once more. No notation says so, but the hint weighs it.
    has_second_chance: bool,
}

impl Default for Pool {
    fn default() -> Self {
        Self {
            limit: NO_LIMIT,
            hits_on: 5,
            has_second_chance: false,
        }
    }
}

/// The hits of one throw, with a fumble for a glitch, and with its sixes if those `explode`.
fn throw(dice: i32, terms: &Terms<Pool>, explode: bool, cup: &mut Cup) -> (Score, i32) {
    let hits_on = terms.own.hits_on;
    let count = |(so_far, _): (Score, i32), face, showing| {
        let hits = so_far.total + if face >= hits_on { showing } else { 0 };
        let is_glitch = so_far.fumble || (face == 1 && 2 * showing > dice);
        (
            Score::of(hits).fumble_if(is_glitch),
            if explode && face == 6 { showing } else { 0 },
        )
    };
    let (score, sixes) = cup.pool(dice, 6, (Score::of(0), 0), count);
    cup.show(score.total, |face, _| face >= hits_on);
    (score, sixes)
}

fn within_limit(terms: &Terms<Pool>, cup: &mut Cup) -> Score {
    let (mut score, _) = throw(terms.dice, terms, false, cup);
    if terms.own.has_second_chance {
        score.total += cup.successes(terms.dice - score.total, 6, terms.own.hits_on);
    }
    Score {
        total: score.total.min(terms.own.limit),
        ..score
    }
}

/// Only the first throw can glitch.
fn with_rule_of_six(terms: &Terms<Pool>, cup: &mut Cup) -> Score {
    let ((_, glitch), total) = cup.rounds((terms.dice, None), |(dice, glitch), cup| {
        let (score, sixes) = throw(dice, terms, true, cup);
        Round {
            state: (sixes, glitch.or(Some(score.fumble))),
            adds: score.total,
            goes_on: sixes > 0,
        }
    });
    Score::of(total).fumble_if(glitch == Some(true))
}

fn critical_glitch(_: &Terms<Pool>, outcome: &Outcome) -> Option<Remark> {
    let has_no_hit = outcome.throws.iter().all(|throw| throw.score == 0);
    (outcome.fumble && has_no_hit).then(|| Remark::warning("critical_glitch", 1))
}

const DICE: Part<Pool> = Part::Number(Number::dice(1, 100).required());
const HITS_ON: Part<Pool> = Part::Marked(">=", Number::new(2, 6, |terms| &mut terms.own.hits_on));

const TEST: CommandRules<Pool> = CommandRules {
    remedies: &[
        Remedy::ONE_MORE_DIE,
        Remedy::own(
            "higher_limit",
            || text!("remedy-higher-limit"),
            |terms| terms.own.limit = (terms.own.limit + 1).min(NO_LIMIT),
        ),
        Remedy::own(
            "second_chance",
            || text!("remedy-second-chance"),
            |terms| terms.own.has_second_chance = true,
        ),
    ],
    remarks: &[critical_glitch],
    style: Style::by_total(Measure::Successes)
        .worded(|| text!("verdict-critical"), || text!("extreme-glitch")),
    ..CommandRules::new(
        &[DICE, Part::Letters("B6")],
        &[
            Part::MoreDice,
            Part::Marked("@", Number::new(0, NO_LIMIT, |terms| &mut terms.own.limit)),
            HITS_ON,
            Part::MarkedTarget("#"),
        ],
        within_limit,
    )
};

const PUSHED: CommandRules<Pool> = CommandRules {
    opening: &[DICE, Part::Letters("R6")],
    options: &[Part::MoreDice, HITS_ON, Part::MarkedTarget("#")],
    score: with_rule_of_six,
    remedies: &[Remedy::ONE_MORE_DIE],
    ..TEST
};

pub static GAME: Declaration = Declaration {
    ties: Ties::ToSecond,
    ..Declaration::new(
        "ShadowRun5",
        "シャドウラン 5th Edition",
        "Shadowrun 5th Edition",
        &[&TEST, &PUSHED],
        &["10B6@5#3", "10B6", "10R6"],
    )
};
