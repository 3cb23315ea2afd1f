//! How a party's attacks change from round to round, written short enough for buttons to carry.
//!
//! Members are between `/` and rounds, from the second on, between `,`. Each round is empty, an
//! adjustment to the one before, or a whole check: `,+1D/14DX7[攻9]`.

use super::{read_own_check, scanner_for};
use crate::games::dx::rules::{Adjustment, Amount, Check, Tags};

/// From each member's check in each round.
pub fn write_later_rounds(party: &[Vec<Check>]) -> String {
    let of_member = |checks: &Vec<Check>| {
        let changes: Vec<_> = checks
            .windows(2)
            .map(|pair| change(pair[0], pair[1]))
            .collect();
        changes.join(",").trim_end_matches(',').to_owned()
    };
    let members: Vec<_> = party.iter().map(of_member).collect();
    members.join("/").trim_end_matches('/').to_owned()
}

fn change(before: Check, after: Check) -> String {
    let flat_power = |check: Check| check.tags.power.unwrap_or_default().flat;
    let more_power = flat_power(after) - flat_power(before);
    let adjustment = Adjustment {
        dice: after.pool.dice() - before.pool.dice(),
        crit_change: after.pool.crit().value() - before.pool.crit().value(),
        modifier: after.pool.modifier() - before.pool.modifier(),
        tags: Tags {
            power: (more_power != 0).then_some(Amount::flat(more_power)),
            ..Tags::default()
        },
        ..Adjustment::default()
    };
    let short = adjustment.to_string();
    if changed(before, &short) == Some(after) {
        short
    } else {
        crate::notation::Check::from(after).to_string()
    }
}

fn changed(before: Check, text: &str) -> Option<Check> {
    let mut scanner = scanner_for(text);
    let after = if scanner.at_operand() {
        read_own_check(&mut scanner).ok()?
    } else {
        Adjustment::read(&mut scanner).ok()?.apply(before).ok()?
    };
    scanner.peek().is_none().then_some(after)
}

/// Each member's check in each of `rounds`, from those of the first.
pub fn read_later_rounds(text: &str, first: &[Check], rounds: usize) -> Option<Vec<Vec<Check>>> {
    let mut members = text.split('/');
    let mut party = Vec::new();
    for &check in first {
        let mut changes = members.next().unwrap_or_default().split(',');
        let mut checks = vec![check];
        for round in 1..rounds {
            checks.push(changed(
                checks[round - 1],
                changes.next().unwrap_or_default(),
            )?);
        }
        party.push(checks);
    }
    Some(party)
}
