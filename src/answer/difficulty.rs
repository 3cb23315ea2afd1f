//! `gm difficulty`: what each difficulty does to a party.

use super::question::{Accepts, Command, Declaration};
use super::tables::ladder_step;
use super::{Answer, Ask, Context, Detail, Refusal, Row, Sheet, Text, Value};
use crate::notation::{Check, Line};
use crate::odds::limits::{Limit, TARGET};
use crate::odds::{Approach, Chance, Meter, Span, last_where};
use serde::Serialize;
use std::sync::Arc;

pub const PARTY: Limit = Limit::new("party", 1, 12);
const WANT: Limit = Limit::new("want", 1, 100);
/// Under this, a member is said to have no real chance.
const REAL_CHANCE: f64 = 0.05;

question! {
    command = Command::new("gm difficulty", "gm").private();
    pub struct Difficulty {
        party: Vec<Line> = Declaration::new(Accepts::Party(PARTY)),
        target: Option<i32> = Declaration::number(TARGET),
        /// In percent.
        want: i32 = Declaration::number(WANT).or(70),
        /// The party has been made from it by now.
        skill: Option<String> = Declaration::new(Accepts::CheckName),
    }
}

#[derive(Serialize)]
struct Figures {
    target: i32,
    want: i32,
    members: Vec<MemberFigures>,
    any: Chance,
    all: Chance,
    suggested: Suggested,
}

#[derive(Serialize)]
struct MemberFigures {
    name: String,
    check: Check,
    chance: Chance,
    way: Option<&'static str>,
}

/// The highest difficulties passed as often as is wanted: by each member, by anyone, and by all at once.
#[derive(Clone, Copy, Serialize)]
struct Suggested {
    each: Option<i32>,
    any: Option<i32>,
    all: Option<i32>,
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

impl Member {
    fn new(line: &Line, meter: &Meter) -> Result<Self, Refusal> {
        let name = if line.comment.is_empty() {
            line.check.printed().dice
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

struct Party {
    members: Vec<Member>,
}

impl Party {
    fn chances(&self, target: i32) -> Vec<Chance> {
        self.members
            .iter()
            .map(|member| member.best(target).chance)
            .collect()
    }

    fn approaches(&self) -> impl Iterator<Item = &Approach> {
        self.members.iter().flat_map(|member| &member.approaches)
    }

    fn suggest(&self, targets: Span, level: f64) -> Suggested {
        Suggested {
            each: last_where(targets, |target| {
                self.chances(target)
                    .iter()
                    .all(|chance| chance.reaches(level))
            }),
            any: last_where(targets, |target| {
                Chance::any(&self.chances(target)).reaches(level)
            }),
            all: last_where(targets, |target| {
                Chance::all(&self.chances(target)).reaches(level)
            }),
        }
    }

    fn without_a_real_chance(&self, target: i32) -> Option<Text> {
        let hopeless = self
            .members
            .iter()
            .filter(|member| !member.best(target).chance.reaches(REAL_CHANCE));
        let names: Vec<_> = hopeless
            .map(|member| Value::clipped(&member.name, 16))
            .collect();
        if names.is_empty() {
            return None;
        }
        Some(text!(
            "gm-no-real-chance",
            target = target,
            names = Value::List(names)
        ))
    }

    /// Each member, and then the party as a whole.
    fn rows(&self, targets: &[i32]) -> Vec<Row> {
        let has_stars = self
            .members
            .iter()
            .any(|member| member.approaches.len() > 1);
        let cell = |value: Value, starred: bool| {
            if !has_stars {
                return value;
            }
            Value::Run(vec![value, if starred { "*" } else { " " }.into()])
        };
        let head = targets
            .iter()
            .map(|target| cell(format!("≥{target}").into(), false));
        let mut rows = vec![Row::new(head.collect(), Value::EMPTY)];
        for member in &self.members {
            let attempts = targets.iter().map(|&target| member.best(target));
            let cells =
                attempts.map(|best| cell(Value::BareChance(best.chance), best.approach > 0));
            rows.push(Row::new(cells.collect(), member.name.as_str()));
        }
        if self.members.len() > 1 {
            let together = |combine: fn(&[Chance]) -> Chance, label: Text| {
                let chances = targets.iter().map(|&target| combine(&self.chances(target)));
                let cells = chances.map(|chance| cell(Value::BareChance(chance), false));
                Row::new(cells.collect(), label)
            };
            rows.push(Row::new(Vec::new(), Value::EMPTY));
            rows.push(together(Chance::any, text!("gm-row-any")));
            rows.push(together(Chance::all, text!("gm-row-all")));
        }
        rows
    }

    fn sheet(&self, span: Span) -> Sheet {
        let mut header = vec![text!("column-difficulty").into()];
        header.extend(
            self.members
                .iter()
                .map(|member| Value::from(member.name.as_str())),
        );
        header.push(text!("column-any").into());
        header.push(text!("column-all").into());
        let mut rows = Vec::new();
        for target in span.values() {
            let chances = self.chances(target);
            let mut row = vec![target.into()];
            row.extend(chances.iter().copied().map(Value::from));
            row.push(Chance::any(&chances).into());
            row.push(Chance::all(&chances).into());
            rows.push(row);
        }
        Sheet { header, rows }
    }
}

impl Ask for Difficulty {
    fn validate(&self) -> Result<(), Refusal> {
        for [first, second] in self.party.array_windows() {
            let first_game = first.check.grammar().name;
            let second_game = second.check.grammar().name;
            if first_game != second_game {
                return Err(text!(
                    "gm-mixed",
                    first = &first.check,
                    first_game = Text::of_family("game", first_game),
                    second = &second.check,
                    second_game = Text::of_family("game", second_game)
                )
                .into());
            }
        }
        Ok(())
    }

    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let party = Arc::new(Party {
            members: self
                .party
                .iter()
                .map(|line| Member::new(line, context.meter))
                .collect::<Result<_, _>>()?,
        });
        let span = Span::joining(party.approaches().map(|each| each.curve.span())).within(TARGET);
        let whole = Span::joining(party.approaches().map(|each| each.curve.reach())).within(TARGET);
        let suggested = party.suggest(whole, f64::from(self.want) / 100.0);
        let focus = self
            .target
            .or(suggested.each)
            .or(suggested.any)
            .unwrap_or(whole.low);
        let chances = party.chances(focus);
        let figures = Figures {
            target: focus,
            want: self.want,
            members: party
                .members
                .iter()
                .map(|member| member.figures(focus))
                .collect(),
            any: Chance::any(&chances),
            all: Chance::all(&chances),
            suggested,
        };
        let title = match (self.target, suggested.each) {
            (Some(target), _) => text!(
                "gm-title-target",
                target = target,
                any = figures.any,
                all = figures.all
            ),
            (None, Some(each)) => text!("gm-title", target = each, want = self.want),
            (None, None) => text!("gm-title-none", want = self.want),
        };
        let listed = Arc::clone(&party);
        let sheet = move || listed.sheet(span.including(Some(focus)));
        let mut answer = Answer::new(title, figures, Detail::Deferred(Box::new(sheet), None));

        let shown = |target: Option<i32>| target.map_or(text!("gm-none").into(), Value::from);
        answer.say(text!(
            "gm-suggested",
            want = self.want,
            each = shown(suggested.each),
            any = shown(suggested.any),
            all = shown(suggested.all)
        ));
        let mut warning = party.without_a_real_chance(focus);
        if warning.is_none()
            && self.target.is_none()
            && let Some(any) = suggested.any
        {
            warning = party.without_a_real_chance(any);
        }
        if let Some(warning) = warning {
            answer.say(warning);
        }

        let step = ladder_step(span);
        let first = if focus - step < whole.low {
            focus
        } else {
            focus - step
        };
        answer.table(
            text!("gm-members-table"),
            party.rows(&[first, first + step, first + 2 * step]),
        );
        if let Some(starred) = party
            .members
            .iter()
            .find_map(|member| member.approaches.get(1)?.name)
        {
            answer.footnotes.push(Text::of_family("gm-note", starred));
        }
        if self.party.iter().any(|line| line.check.target().is_some()) {
            answer.footnotes.push(text!("gm-note-targets"));
        }
        Ok(answer)
    }
}
