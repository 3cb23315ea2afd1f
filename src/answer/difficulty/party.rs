//! Each member's best try at a difficulty, and the party's together.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::members::{Skill, Skilled};
use crate::answer::alternatives::REAL_CHANCE;
use crate::answer::{Headings, Refusal, Row, Spreadsheet, Text, Value, notation};
use crate::notation::Check;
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
    skills: Vec<Skill>,
    /// Never empty.
    ways: Vec<Way>,
    /// The most that they make.
    rerolls: i32,
}

/// One approach to one of a member's skills.
struct Way {
    skill: usize,
    /// Whether it is the skill's first approach.
    is_usual: bool,
    approach: Approach,
}

/// A member's best try at a difficulty.
struct Attempt<'a> {
    chance: Chance,
    way: &'a Way,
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
    fn new(skilled: Skilled, rerolls: i32, meter: &Meter) -> Result<Self, Refusal> {
        let Skilled {
            mut name,
            skills,
            most_rerolls,
        } = skilled;
        let first = &skills[0].check;
        if name.is_empty() {
            name = without_difficulty(first);
        }
        let mut ways = Vec::new();
        for (skill, Skill { check, .. }) in skills.iter().enumerate() {
            let too_heavy = |_| {
                text!(
                    "gm-too-heavy",
                    name = Value::clipped(&name, 40),
                    check = check
                )
            };
            let approaches = check.approaches(meter).map_err(too_heavy)?;
            for (position, approach) in approaches.into_iter().enumerate() {
                let is_usual = position == 0;
                ways.push(Way {
                    skill,
                    is_usual,
                    approach,
                });
            }
        }
        if ways.is_empty() {
            return Err(text!("gm-no-difficulty", check = first).into());
        }
        let rerolls = most_rerolls.map_or(rerolls, |most| most.min(rerolls));
        Ok(Self {
            name,
            skills,
            ways,
            rerolls,
        })
    }

    fn skill_of(&self, way: &Way) -> &Skill {
        &self.skills[way.skill]
    }

    fn best(&self, target: i32) -> Attempt<'_> {
        let mut best = Attempt {
            chance: Chance::NEVER,
            way: &self.ways[0],
        };
        for way in &self.ways {
            let mut chance = way.approach.curve.chance(target);
            if self.rerolls > 0 {
                chance = self
                    .skill_of(way)
                    .check
                    .with_rerolls(chance, target, self.rerolls);
            }
            if chance.beats(best.chance) {
                best = Attempt { chance, way };
            }
        }
        best
    }

    fn figures(&self, target: i32) -> MemberFigures {
        let Attempt { chance, way } = self.best(target);
        MemberFigures {
            name: self.name.clone(),
            check: self.skill_of(way).check.clone(),
            chance,
            way: way.approach.name,
        }
    }
}

pub struct Party {
    members: Vec<Member>,
}

impl Party {
    pub fn new(members: Vec<Skilled>, rerolls: i32, meter: &Meter) -> Result<Self, Refusal> {
        let members = members
            .into_iter()
            .map(|member| Member::new(member, rerolls, meter));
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

    fn ways(&self) -> impl Iterator<Item = &Way> {
        self.members.iter().flat_map(|member| &member.ways)
    }

    pub fn approaches(&self) -> impl Iterator<Item = &Approach> {
        self.ways().map(|way| &way.approach)
    }

    /// Those who can pay for fewer than `rerolls`, each with how many.
    pub fn short_of(&self, rerolls: i32) -> Vec<Value> {
        let short = self
            .members
            .iter()
            .filter(|member| member.rerolls < rerolls);
        let said = |member: &Member| {
            text!(
                "gm-member-rerolls",
                name = Value::clipped(&member.name, 16),
                count = member.rerolls
            )
            .into()
        };
        short.map(said).collect()
    }

    /// Each character's name, with that of the skill that they would use.
    pub fn best_skills(&self, target: i32) -> Vec<(&str, &str)> {
        let mut best = Vec::new();
        for member in &self.members {
            let skill = member.skill_of(member.best(target).way);
            if !skill.name.is_empty() {
                best.push((member.name.as_str(), skill.name.as_str()));
            }
        }
        best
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
        self.ways().find(|way| !way.is_usual)?.approach.name
    }

    /// As many difficulties as leave a phone room for the names.
    pub fn room_for_columns(&self) -> usize {
        let has_long_name = self.members.iter().any(|member| member.name.width() > 8);
        if has_long_name || self.starred_approach().is_some() {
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

    pub fn headings(&self, targets: &[i32], heading: fn(i32) -> String) -> Headings {
        let cell = |&target: &i32| self.cell(heading(target).into(), false);
        Headings::new(targets.iter().map(cell)).then(text!("head-who"))
    }

    pub fn member_rows(&self, targets: &[i32]) -> Vec<Row> {
        let mut rows = Vec::new();
        for member in &self.members {
            let attempts = targets.iter().map(|&target| member.best(target));
            let cells =
                attempts.map(|best| self.cell(Value::BareChance(best.chance), !best.way.is_usual));
            rows.push(Row::new(cells.collect(), member.name.as_str()));
        }
        rows
    }

    /// Each member, and then the party as a whole.
    pub fn rows(&self, targets: &[i32]) -> Vec<Row> {
        let mut rows = self.member_rows(targets);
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
