//! Damage by the power table: `K20+5@10`. The table is its publisher's, so its rows are the group's to give, or
//! stand in the check as `K[1,2,3,4,5,6,7,8,9,10]`.

use super::notation::{FirstThrow, OPENING, OPTIONS, Power, Weapon};
use crate::declared::{CommandRules, Measure, Remedy, Style, Terms};
use crate::notation::{BookRows, Cause, MissingRows, ROW_NUMBER};
use crate::odds::scoring::{Cup, Round, Score};
use crate::odds::{Outcome, Remark};

const USUAL_CRITICAL: i32 = 10;
const NO_CRITICAL: i32 = 13;
/// Nothing in the rules lowers it further.
const LOWEST_CRITICAL: i32 = 8;

/// Halved damage has none, unless one is typed.
fn critical_of(terms: &Terms<Weapon>) -> i32 {
    match (terms.critical, terms.own.halved) {
        (0, Some(_)) => NO_CRITICAL,
        (0, None) => USUAL_CRITICAL,
        (typed, _) => typed,
    }
}

/// The row for the first throw, and then those that each critical moves on to.
fn give_rows(terms: &mut Terms<Weapon>, rows: &BookRows) -> Result<(), MissingRows> {
    terms.own.rows = match terms.own.power {
        Power::Written(row) => vec![row],
        Power::Numbered(mut number) => {
            let mut numbers = vec![number];
            while terms.own.rise > 0 && number < ROW_NUMBER.max && critical_of(terms) < NO_CRITICAL
            {
                number = (number + terms.own.rise).min(ROW_NUMBER.max);
                numbers.push(number);
            }
            rows.all_of(&numbers)?
        }
    };
    Ok(())
}

/// As the table is read at, from 2 to 12. Double ones stay as they are, unless the throw is replaced.
fn reading(weapon: &Weapon, natural: i32, is_first: bool) -> i32 {
    let (thrown, bonus) = match weapon.first {
        FirstThrow::Replaced(by) if is_first => (by, 0),
        FirstThrow::Shifted(by) if is_first => (natural, by),
        _ => (natural, 0),
    };
    if thrown <= 2 {
        2
    } else {
        (thrown + bonus + weapon.shift).clamp(2, 12)
    }
}

/// What the throws so far have come to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spin {
    NotThrown,
    Fumbled,
    Plain,
    /// Holds the position of the row for the next throw.
    Critical(usize),
}

fn score(terms: &Terms<Weapon>, cup: &mut Cup) -> Score {
    let (weapon, critical) = (&terms.own, critical_of(terms));
    let last_row = weapon.rows.len().saturating_sub(1);
    let throw = |cup: &mut Cup| cup.sum(2, 6);
    let (spin, thrown) = cup.repeat(Spin::NotThrown, throw, |spin, natural| {
        let position = if let Spin::Critical(position) = spin {
            position
        } else {
            0
        };
        let read = reading(weapon, natural, spin == Spin::NotThrown);
        let row = weapon.rows.get(position).filter(|_| read > 2);
        let adds = row.map_or(0, |row| row[read as usize - 3]);
        let goes_on = read >= critical;
        let state = match spin {
            _ if goes_on => Spin::Critical((position + 1).min(last_row)),
            Spin::NotThrown if read == 2 => Spin::Fumbled,
            Spin::NotThrown => Spin::Plain,
            _ => Spin::Critical(0),
        };
        Round {
            state,
            adds,
            goes_on,
        }
    });
    if spin == Spin::Fumbled {
        return Score::of(0).fumble_if(true);
    }
    let whole = thrown + terms.modifier;
    let total = weapon
        .halved
        .map_or(whole, |after| (whole + 1).div_euclid(2) + after);
    Score::of(total).critical_if(spin != Spin::Plain)
}

/// The first throw as the table was read at, where that is not what the dice show.
fn read_as(terms: &Terms<Weapon>, outcome: &Outcome) -> Option<Remark> {
    let natural = outcome.faces().first()?.iter().sum();
    let read = reading(&terms.own, natural, true);
    (read != natural).then(|| Remark::new("read_as", read))
}

fn lower_critical(terms: &mut Terms<Weapon>) {
    let critical = critical_of(terms);
    if (LOWEST_CRITICAL + 1..NO_CRITICAL).contains(&critical) {
        terms.critical = critical - 1;
    }
}

fn raise_first_throw(terms: &mut Terms<Weapon>) {
    if let FirstThrow::Shifted(by) = &mut terms.own.first {
        *by += 1;
    }
}

pub static DAMAGE: CommandRules<Weapon> = CommandRules {
    remedies: &[
        Remedy::own(
            "wider_critical",
            || text!("remedy-wider-critical"),
            lower_critical,
        ),
        Remedy::own(
            "plus_one",
            || text!("remedy-more-damage"),
            |terms| terms.modifier += 1,
        ),
        Remedy::own(
            "higher_throw",
            || text!("remedy-higher-throw"),
            raise_first_throw,
        ),
    ],
    usual: || Terms {
        critical: 0,
        ..Terms::default()
    },
    settle: |terms| match terms.own.power {
        Power::Written(_) if terms.own.rise > 0 => Err(Cause::Named("rise-needs-rows")),
        _ => Ok(()),
    },
    remarks: &[read_as, |_, outcome| {
        outcome
            .critical
            .then(|| Remark::new("rotations", outcome.throws.len() as i32 - 1))
    }],
    give_rows: Some(give_rows),
    style: Style::by_total(Measure::Damage).worded(
        || text!("verdict-critical"),
        || text!("extreme-automatic-failure"),
    ),
    ..CommandRules::new(OPENING, OPTIONS, score)
};
