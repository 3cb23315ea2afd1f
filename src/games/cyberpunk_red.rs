//! Cyberpunk RED: `CP8+6>15` is a d10 with a stat and a skill, and has to beat the difficulty.

use crate::declared::{CommandRules, Declaration, Measure, Number, Part, Remedy, Style, Terms};
use crate::odds::scoring::{Cup, Score};
use crate::odds::{Comparison, Ties};

/// A 10 adds one more die, and a 1 takes one away. Neither decides the check by itself.
fn score(terms: &Terms, cup: &mut Cup) -> Score {
    let first = cup.die(10);
    let second = match first {
        10 => cup.die(10),
        1 => -cup.die(10),
        _ => 0,
    };
    cup.show(if second == 0 { first } else { second }, |_, _| true);
    Score::of(first + second + terms.modifier)
        .critical_if(first == 10)
        .fumble_if(first == 1)
}

static CHECK: CommandRules = CommandRules {
    // Each point of Luck is +1.
    remedies: &[Remedy::PLUS_ONE],
    style: Style {
        comparison: Comparison::Above,
        ..Style::by_total(Measure::Check)
    },
    ..CommandRules::new(
        &[Part::Letters("CP"), Part::Number(Number::MODIFIER)],
        &[Part::Also(&Part::Modifier), Part::Target],
        score,
    )
};

pub static GAME: Declaration = Declaration {
    ties: Ties::ToSecond,
    tables: "FFD HFD NCDT NCMT NMCCY NMCFA NMCFO NMCME NMCSU NMCT NMCWE SCSA SCSB SCSC SCSR SCST
        STORE STOREA STOREB STOREC VMCE VMCF VMCR VMCS VMCT",
    ..Declaration::new(
        "CyberpunkRed",
        "サイバーパンクRED",
        "Cyberpunk RED",
        &[&CHECK],
        &["CP10>15", "CP6+4>13"],
    )
};
