mod fight;
mod odds;
mod push_or_luck;
mod sanity;
mod verdicts;

pub use fight::Fight;
pub use odds::Odds;
pub use sanity::Sanity;
pub use verdicts::Verdicts;

use super::rules::Edition;
use crate::answer::{Headings, Row, Spreadsheet, Value};
use crate::odds::limits::Limit;
use std::ops::RangeInclusive;

const EDITION: Limit = Limit::new("coc-edition", 6, 7);
/// Skills are stepped by this much, which `step-coc-skill` and its like say.
const SKILL_STEP: i32 = 10;

impl Edition {
    fn numbered(number: i32) -> Self {
        if number == 6 {
            Self::Sixth
        } else {
            Self::Seventh
        }
    }

    pub fn number(self) -> i32 {
        match self {
            Self::Sixth => 6,
            Self::Seventh => 7,
        }
    }
}

/// `11-25`, in the narrow characters that a table's cell needs.
fn range(rolls: RangeInclusive<i32>) -> Value {
    let (low, high) = rolls.into_inner();
    if low == high {
        low.to_string().into()
    } else {
        format!("{low}-{high}").into()
    }
}

fn level_headings() -> Headings {
    Headings::new([text!("head-rolls"), text!("head-probability")]).then(text!("head-result"))
}

/// A table of rolls, their chance and their verdict, as a file.
fn sheet_of(rows: &[Row]) -> Spreadsheet {
    let header = [
        text!("coc-column-rolls"),
        text!("column-exactly"),
        text!("column-verdict"),
    ];
    let with_label = |row: &Row| [&row.cells[..], std::slice::from_ref(&row.label)].concat();
    Spreadsheet::new(header, rows.iter().map(with_label))
}
