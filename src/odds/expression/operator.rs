//! Arithmetic on two results, and on two distributions.

use crate::odds::{Distribution, Exhausted, FLOOR, Meter, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Down,
    Up,
    Nearest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide(Rounding),
    Max,
    Min,
}

impl Operator {
    /// The divisor is never zero: `Expr::binary` refuses any that could be.
    pub fn apply(self, left: i32, right: i32) -> i64 {
        let (left, right) = (i64::from(left), i64::from(right));
        let (top, bottom) = (left * right.signum(), right.abs());
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Max => left.max(right),
            Self::Min => left.min(right),
            Self::Divide(Rounding::Down) => top.div_euclid(bottom),
            Self::Divide(Rounding::Up) => -(-top).div_euclid(bottom),
            Self::Divide(Rounding::Nearest) => {
                top.signum() * ((2 * top.abs() + bottom) / (2 * bottom))
            }
        }
    }
}

/// What it takes to build a result into a distribution, and to answer from it.
pub(super) const PER_RESULT: usize = 50;

/// The sum of two independent results.
pub fn added(
    left: &Distribution,
    right: &Distribution,
    meter: &Meter,
) -> Result<Distribution, Exhausted> {
    let bounds = Span::new(left.min() + right.min(), left.max() + right.max());
    combined(left, Operator::Add, right, bounds, meter)
}

pub fn mapped(
    results: &Distribution,
    meter: &Meter,
    change: impl Fn(i32) -> i32,
) -> Result<Distribution, Exhausted> {
    meter.spend(PER_RESULT * results.points().len())?;
    Ok(results.map(change))
}

fn width(span: Span) -> usize {
    span.high.abs_diff(span.low) as usize + 1
}

fn has_no_gaps(results: &Distribution) -> bool {
    results.points().len() == width(Span::new(results.min(), results.max()))
}

/// `left` and `right` are independent, and every result is within `bounds`.
pub(super) fn combined(
    left: &Distribution,
    operator: Operator,
    right: &Distribution,
    bounds: Span,
    meter: &Meter,
) -> Result<Distribution, Exhausted> {
    let apply = |left, right| operator.apply(left, right) as i32;
    if let &[(only, _)] = left.points() {
        return mapped(right, meter, |right| apply(only, right));
    }
    if let &[(only, _)] = right.points() {
        return mapped(left, meter, |left| apply(left, only));
    }
    if has_no_gaps(left) && has_no_gaps(right) {
        match operator {
            Operator::Add => return convolved(left, right, meter),
            Operator::Subtract => {
                return convolved(left, &mapped(right, meter, |value| -value)?, meter);
            }
            Operator::Multiply | Operator::Divide(_) | Operator::Max | Operator::Min => {}
        }
    }

    let pairs = left.points().len().saturating_mul(right.points().len());
    // A table of every result in the bounds would be mostly empty, so the pairs are sorted instead.
    if width(bounds) / 8 > pairs {
        meter.spend(pairs.saturating_mul(3 * PER_RESULT))?;
        return Ok(Distribution::unsorted(
            left.pairs_with(right, apply).collect(),
        ));
    }
    let per_pair = if matches!(operator, Operator::Divide(_)) {
        8
    } else {
        4
    };
    meter.spend(
        pairs
            .saturating_mul(per_pair)
            .saturating_add(20 * width(bounds)),
    )?;
    let results = Distribution::gather(bounds.low, bounds.high, left.pairs_with(right, apply));
    meter.spend(PER_RESULT * results.points().len())?;
    Ok(results)
}

/// The sum of two distributions without gaps, in a loop that the compiler can vectorise.
fn convolved(
    left: &Distribution,
    right: &Distribution,
    meter: &Meter,
) -> Result<Distribution, Exhausted> {
    let length = left.points().len() + right.points().len() - 1;
    meter.spend(
        left.points().len().saturating_mul(right.points().len()) / 2 + PER_RESULT * length,
    )?;
    let theirs: Vec<f64> = right
        .points()
        .iter()
        .map(|&(_, weight)| weight.max(FLOOR))
        .collect();
    let mut sums = vec![0.0; length];
    for (offset, &(_, weight)) in left.points().iter().enumerate() {
        let weight = weight.max(FLOOR);
        for (sum, other) in sums[offset..].iter_mut().zip(&theirs) {
            *sum += weight * other;
        }
    }
    Ok(Distribution::dense(left.min() + right.min(), sums))
}
