//! Figures in print. `0%` and `100%` mean impossible and certain, and nothing else does.

use crate::odds::Chance;

/// Rounds half up. A true half such as 3.125 may have been computed a hair under it.
fn rounded(value: f64, decimals: usize) -> f64 {
    let scale = 10_f64.powi(decimals as i32);
    let size = (value.abs() * scale + 0.5 + 1e-9).floor();
    // Adding zero turns -0 into 0.
    size.copysign(value) / scale + 0.0
}

pub fn real(value: f64, decimals: usize) -> String {
    format!("{:.decimals$}", rounded(value, decimals))
}

/// In percent, without the sign.
pub fn percent(chance: Chance, decimals: usize) -> String {
    if chance.is_impossible() {
        return "0".to_owned();
    }
    if chance.is_certain() {
        return "100".to_owned();
    }
    let shown = rounded(100.0 * chance.hit(), decimals);
    let least = 0.1_f64.powi(decimals as i32);
    if shown <= 0.0 {
        format!("<{least:.decimals$}")
    } else if shown >= 100.0 {
        format!(">{:.decimals$}", 100.0 - least)
    } else {
        format!("{shown:.decimals$}")
    }
}

pub fn gain(gain: Option<f64>, decimals: usize) -> String {
    match gain.map(|gain| rounded(gain, decimals)) {
        None => "±0".to_owned(),
        Some(..=0.0) => format!("+<{:.decimals$}", 0.1_f64.powi(decimals as i32)),
        Some(gain) => format!("+{gain:.decimals$}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_impossible_and_the_certain_print_as_such() {
        let remote = Chance::power(1.0, 0.1, 999);
        let chances = [
            Chance::NEVER,
            remote,
            Chance::ratio(1, 32),
            Chance::ratio(1, 10_000),
            !remote,
            Chance::ALWAYS,
        ];
        assert_eq!(
            chances.map(|chance| percent(chance, 2)),
            ["0", "<0.01", "3.13", "0.01", ">99.99", "100"]
        );
        assert_eq!(
            chances.map(|chance| percent(chance, 0)),
            ["0", "<1", "3", "<1", ">99", "100"]
        );
    }

    #[test]
    fn small_figures_keep_their_meaning() {
        assert_eq!(
            [None, Some(1e-30), Some(2.055)].map(|each| gain(each, 2)),
            ["±0", "+<0.01", "+2.06"]
        );
        assert_eq!([-1e-9, -2.5].map(|each| real(each, 2)), ["0.00", "-2.50"]);
    }
}
