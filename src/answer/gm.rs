//! `gm difficulty`: what each difficulty does to a party.

use super::tables::{ladder, ladder_step};
use super::{Answer, Ask, Refusal, Row, Sheet, Text, Value};
use crate::notation::Line;
use crate::odds::limits::{Limit, TARGET};
use crate::odds::{Chance, Span, Way, last_where};
use serde::{Deserialize, Serialize};
use serde_json::json;

pub const PARTY: Limit = Limit::new("party", 1, 12);
pub const WANT: Limit = Limit::new("want", 1, 100);
pub const DEFAULT_WANT: i32 = 70;
/// Under this, a member is said to have no real chance.
const REAL_CHANCE: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difficulty {
    pub party: Vec<Line>,
    pub target: Option<i32>,
    /// In percent.
    pub want: i32,
}

struct Member {
    name: String,
    /// Never empty.
    ways: Vec<Way>,
}

impl Member {
    /// The better way at `target`, by its place among the member's ways, and its chance.
    fn best(&self, target: i32) -> (usize, Chance) {
        let chances = self
            .ways
            .iter()
            .map(|way| way.curve.chance(target))
            .enumerate();
        chances.fold((0, Chance::NEVER), |best, next| {
            if next.1.beats(best.1) { next } else { best }
        })
    }
}

struct Party(Vec<Member>);

impl Party {
    fn chances(&self, target: i32) -> Vec<Chance> {
        self.0.iter().map(|member| member.best(target).1).collect()
    }

    /// The weakest member's chance, that of at least one passing, and that of all passing.
    fn summary(&self, target: i32) -> [Chance; 3] {
        let chances = self.chances(target);
        let weakest = !chances
            .iter()
            .map(|&chance| !chance)
            .fold(Chance::NEVER, Chance::max);
        [weakest, Chance::any(&chances), Chance::all(&chances)]
    }

    fn joined(&self, part: impl Fn(&Way) -> Span) -> Span {
        self.0
            .iter()
            .flat_map(|member| &member.ways)
            .map(part)
            .reduce(Span::join)
            .unwrap_or(Span::new(0, 0))
    }

    fn without_a_real_chance(&self, target: i32) -> Option<Text> {
        let hopeless = self
            .0
            .iter()
            .filter(|member| !member.best(target).1.reaches(REAL_CHANCE));
        let names: Vec<_> = hopeless
            .map(|member| Value::clipped(&member.name, 16))
            .collect();
        (!names.is_empty()).then(|| {
            text!(
                "gm-no-real-chance",
                target = target,
                names = Value::List(names)
            )
        })
    }

    fn member_rows(&self, targets: &[i32]) -> Vec<Row> {
        let has_ways = self.0.iter().any(|member| member.ways.len() > 1);
        let marked = |value: Value, mark: bool| match (has_ways, mark) {
            (false, _) => value,
            (true, mark) => Value::Run(vec![value, if mark { "*" } else { " " }.into()]),
        };
        let head = Row::new(
            targets
                .iter()
                .map(|&target| marked(format!("≥{target}").into(), false))
                .collect(),
            Value::EMPTY,
        );
        let row = |member: &Member| {
            let cell = |(way, chance): (usize, Chance)| marked(Value::BareChance(chance), way > 0);
            Row::new(
                targets
                    .iter()
                    .map(|&target| cell(member.best(target)))
                    .collect(),
                member.name.as_str(),
            )
        };
        [head].into_iter().chain(self.0.iter().map(row)).collect()
    }

    fn sheet(&self, span: Span) -> Sheet {
        let row = |target: i32| {
            let chances = self
                .chances(target)
                .into_iter()
                .chain(self.summary(target).into_iter().skip(1));
            [target.into()]
                .into_iter()
                .chain(chances.map(Value::from))
                .collect()
        };
        let names = self.0.iter().map(|member| member.name.as_str().into());
        let header = [text!("column-difficulty").into()].into_iter().chain(names);
        Sheet {
            header: header
                .chain([text!("column-any").into(), text!("column-all").into()])
                .collect(),
            rows: span.values().map(row).collect(),
        }
    }
}

impl Difficulty {
    fn party(&self) -> Result<Party, Refusal> {
        self.validate()?;
        let member = |line: &Line| {
            let ways = line.check.rules().ways();
            if ways.is_empty() {
                return Err(Refusal::from(text!(
                    "gm-no-difficulty",
                    check = &line.check
                )));
            }
            let dice = line
                .check
                .to_string()
                .split(['<', '>', '='])
                .next()
                .unwrap_or_default()
                .to_owned();
            Ok(Member {
                name: if line.comment.is_empty() {
                    dice
                } else {
                    line.comment.clone()
                },
                ways,
            })
        };
        self.party
            .iter()
            .map(member)
            .collect::<Result<_, _>>()
            .map(Party)
    }
}

impl Ask for Difficulty {
    fn validate(&self) -> Result<(), Refusal> {
        PARTY.check_count(self.party.len())?;
        TARGET.check_optional(self.target)?;
        WANT.check(self.want)?;
        if let Some([first, second]) = self
            .party
            .array_windows()
            .find(|[a, b]| a.check.game() != b.check.game())
        {
            let game = |line: &Line| text!(format!("game-{}", line.check.game().name()));
            let mixed = text!(
                "gm-mixed",
                first = &first.check,
                first_game = game(first),
                second = &second.check,
                second_game = game(second)
            );
            return Err(mixed.into());
        }
        Refusal::unless_affordable(self.party.iter().map(|line| &line.check))
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let party = self.party()?;
        let (span, whole) = (
            party.joined(|way| way.curve.span()).within(TARGET),
            party.joined(|way| way.curve.reach()).within(TARGET),
        );
        let level = f64::from(self.want) / 100.0;
        let [each, any, all] = [0, 1, 2]
            .map(|kind| last_where(whole, |target| party.summary(target)[kind].reaches(level)));
        let focus = self.target.or(each).or(any).unwrap_or(whole.low);
        let [_, any_passes, all_pass] = party.summary(focus);

        let members = party.0.iter().zip(&self.party).map(|(member, line)| {
            let (way, chance) = member.best(focus);
            json!({ "name": member.name, "check": line.check, "chance": chance, "way": member.ways[way].name })
        });
        let figures = json!({
            "target": focus, "want": self.want, "members": members.collect::<Vec<_>>(), "any": any_passes, "all": all_pass,
            "suggested": { "each": each, "any": any, "all": all },
        });
        let title = match (self.target, each) {
            (Some(target), _) => text!(
                "gm-title-target",
                target = target,
                any = any_passes,
                all = all_pass
            ),
            (None, Some(each)) => text!("gm-title", target = each, want = self.want),
            (None, None) => text!("gm-title-none", want = self.want),
        };
        let mut answer = Answer::new(title, figures, party.sheet(span.including(Some(focus))));
        let shown = |target: Option<i32>| target.map_or(text!("gm-none").into(), Value::from);
        answer.say(text!(
            "gm-suggested",
            want = self.want,
            each = shown(each),
            any = shown(any),
            all = shown(all)
        ));
        let warning = party.without_a_real_chance(focus);
        if let Some(warning) = warning.or_else(|| {
            any.filter(|_| self.target.is_none())
                .and_then(|any| party.without_a_real_chance(any))
        }) {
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
            party.member_rows(&[first, first + step, first + 2 * step]),
        );
        let row = |target: i32| {
            let [_, any, all] = party.summary(target);
            Row::new(vec![target.into(), any.into(), all.into()], Value::EMPTY)
                .marked(target == focus)
        };
        answer.table(
            text!("gm-party-table"),
            ladder(span, Some(focus)).into_iter().map(row),
        );
        if let Some(name) = party.0.iter().find_map(|member| member.ways.get(1)?.name) {
            answer.footnotes.push(text!(format!("gm-note-{name}")));
        }
        if self
            .party
            .iter()
            .any(|line| line.check.rules().target().is_some())
        {
            answer.footnotes.push(text!("gm-note-targets"));
        }
        Ok(answer)
    }
}
