//! Checks against their game's own difficulties, for a comparison.

use super::members::Members;
use super::party::{Party, has_own_difficulty};
use super::scale::Scale;
use crate::answer::{AskContext, DifficultyTerms, Refusal, Spreadsheet, Table};
use crate::notation::Line;

pub struct SideBySide {
    pub table: Table,
    pub sheet: Spreadsheet,
}

impl SideBySide {
    /// `None` unless all are of one game whose checks hold a skill, and not a target that could be shared.
    pub fn new(lines: &[Line], context: &AskContext) -> Result<Option<Self>, Refusal> {
        let Some(Line { check: first, .. }) = lines.first() else {
            return Ok(None);
        };
        let Some(grades) = first.grades() else {
            return Ok(None);
        };
        for Line { check, .. } in lines {
            if check.grammar().name != first.grammar().name
                || check.target().is_none()
                || has_own_difficulty(check)
                || check.approaches(context.meter)?.is_empty()
            {
                return Ok(None);
            }
        }
        let party = Party::new(Members::of_lines(lines).able, 0, context.meter)?;
        let scale = Scale::Grades(grades);
        let columns = scale.columns(grades.ordinary, party.room_for_columns());
        let caption = DifficultyTerms::of(context.games.advice(first)).caption();
        Ok(Some(Self {
            table: Table {
                headings: party.headings(&columns, grades.heading).under(caption),
                rows: party.member_rows(&columns),
            },
            sheet: party.member_sheet(&scale.listed(grades.ordinary)),
        }))
    }
}
