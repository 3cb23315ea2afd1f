//! Each member's best try at a difficulty, and the party's together.

use serde::Serialize;

use crate::answer::alternatives::REAL_CHANCE;
use crate::answer::{Refusal, Row, Spreadsheet, Text, Value, notation};
use crate::notation::{Check, Line};
use crate::odds::{Approach, Chance, Comparison, Goal, Meter};

#[derive(Serialize)]
pub struct MemberFigures {
    name: String,
    check: Check,
    chance: Chance,
    way: Option<&'static str>,
}

struct Member {
    name: String,
    check: Check,
    /// Never empty.
    approaches: Vec<Approach>,
}

/// A member's best try at a difficulty.
struct Attempt {
    chance: Chance,
    /// Its place among the member's approaches. The first is the usual one.
    approach: usize,
}

/// A number to roll under is the member's own skill, and a face to reach is part of the dice.
pub fn has_own_difficulty(check: &Check) -> bool {
    let is_to_reach = |goal: Goal| goal.comparison != Comparison::AtMost;
    check.target().is_some() && check.printed().goal.is_some_and(is_to_reach)
}

fn without_difficulty(check: &Check) -> String {
    let printed = check.printed();
    match printed.goal {
        Some(goal) if goal.comparison == Comparison::AtMost => notation(check),
        _ => printed.dice,
    }
}

impl Member {
    fn new(line: &Line, meter: &Meter) -> Result<Self, Refusal> {
        let name = if line.comment.is_empty() {
            without_difficulty(&line.check)
        } else {
            line.comment.clone()
        };
        let approaches = line.check.approaches(meter).map_err(|_| {
            text!(
                "gm-too-heavy",
                name = Value::clipped(&name, 40),
                check = &line.check
            )
        })?;
        if approaches.is_empty() {
            return Err(text!("gm-no-difficulty", check = &line.check).into());
        }
        Ok(Self {
            name,
            check: line.check.clone(),
            approaches,
        })
    }

    fn best(&self, target: i32) -> Attempt {
        let mut best = Attempt {
            chance: Chance::NEVER,
            approach: 0,
        };
        for (approach, each) in self.approaches.iter().enumerate() {
            let chance = each.curve.chance(target);
            if chance.beats(best.chance) {
                best = Attempt { chance, approach };
            }
        }
        best
    }

    fn figures(&self, target: i32) -> MemberFigures {
        let best = self.best(target);
        MemberFigures {
            name: self.name.clone(),
            check: self.check.clone(),
            chance: best.chance,
            way: self.approaches[best.approach].name,
        }
    }
}

pub struct Party {
    members: Vec<Member>,
}

impl Party {
    pub fn new(lines: &[Line], meter: &Meter) -> Result<Self, Refusal> {
        let members = lines.iter().map(|line| Member::new(line, meter));
        Ok(Self {
            members: members.collect::<Result<_, _>>()?,
        })
    }

    pub fn chances(&self, target: i32) -> Vec<Chance> {
        self.members
            .iter()
            .map(|member| member.best(target).chance)
            .collect()
    }

    pub fn approaches(&self) -> impl Iterator<Item = &Approach> {
        self.members.iter().flat_map(|member| &member.approaches)
    }

    /// The names of those who have no real chance.
    pub fn hopeless(&self, target: i32) -> Vec<Value> {
        self.members
            .iter()
            .filter(|member| !member.best(target).chance.reaches(REAL_CHANCE))
            .map(|member| Value::clipped(&member.name, 16))
            .collect()
    }

    /// The name of the approach that a star in the table stands for.
    pub fn starred_approach(&self) -> Option<&'static str> {
        self.members
            .iter()
            .find_map(|member| member.approaches.get(1)?.name)
    }

    /// As many difficulties as leave a phone room for the names.
    pub fn room_for_columns(&self) -> usize {
        if self.starred_approach().is_some() {
            3
        } else {
            4
        }
    }

    pub fn figures(&self, target: i32) -> Vec<MemberFigures> {
        self.members
            .iter()
            .map(|member| member.figures(target))
            .collect()
    }

    /// Where any cell may have a star, every cell keeps room for one.
    fn cell(&self, value: Value, starred: bool) -> Value {
        if self.starred_approach().is_none() {
            return value;
        }
        Value::Run(vec![value, if starred { "*" } else { " " }.into()])
    }

    pub fn member_rows(&self, targets: &[i32], heading: fn(i32) -> String) -> Vec<Row> {
        let head = targets
            .iter()
            .map(|&target| self.cell(heading(target).into(), false));
        let mut rows = vec![Row::new(head.collect(), Value::EMPTY)];
        for member in &self.members {
            let attempts = targets.iter().map(|&target| member.best(target));
            let cells =
                attempts.map(|best| self.cell(Value::BareChance(best.chance), best.approach > 0));
            rows.push(Row::new(cells.collect(), member.name.as_str()));
        }
        rows
    }

    /// Each member, and then the party as a whole.
    pub fn rows(&self, targets: &[i32], heading: fn(i32) -> String) -> Vec<Row> {
        let mut rows = self.member_rows(targets, heading);
        if self.members.len() > 1 {
            let together = |combine: fn(&[Chance]) -> Chance, label: Text| {
                let chances = targets.iter().map(|&target| combine(&self.chances(target)));
                let cells = chances.map(|chance| self.cell(Value::BareChance(chance), false));
                Row::new(cells.collect(), label)
            };
            rows.push(Row::new(Vec::new(), Value::EMPTY));
            rows.push(together(Chance::any, text!("gm-row-any")));
            rows.push(together(Chance::all, text!("gm-row-all")));
        }
        rows
    }

    pub fn member_sheet(&self, targets: &[i32]) -> Spreadsheet {
        let mut header = vec![text!("column-difficulty").into()];
        for member in &self.members {
            header.push(member.name.as_str().into());
        }
        let mut rows = Vec::new();
        for &target in targets {
            let mut row = vec![target.into()];
            row.extend(self.chances(target).into_iter().map(Value::from));
            rows.push(row);
        }
        Spreadsheet { header, rows }
    }

    pub fn sheet(&self, targets: &[i32]) -> Spreadsheet {
        let mut sheet = self.member_sheet(targets);
        sheet.header.push(text!("column-any").into());
        sheet.header.push(text!("column-all").into());
        for (row, &target) in sheet.rows.iter_mut().zip(targets) {
            let chances = self.chances(target);
            row.push(Chance::any(&chances).into());
            row.push(Chance::all(&chances).into());
        }
        sheet
    }
}
