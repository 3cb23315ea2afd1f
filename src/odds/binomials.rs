//! Counting the ways to choose some dice out of more.

/// The number of ways to choose 0, 1, … and all of `n` things.
pub fn binomials(n: usize) -> Vec<f64> {
    let mut row = Vec::with_capacity(n + 1);
    row.push(1.0);
    for i in 0..n {
        row.push(row[i] * (n - i) as f64 / (i + 1) as f64);
    }
    row
}
