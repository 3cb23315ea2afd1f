//! `detatoko odds`: the chance, the flag's risk, and one more rank against a reroll.

use crate::answer::choices::{Choice, Choices, rank_averages};
use crate::answer::{Answer, Ask, Detail, Knob, Plot, Refusal, Row, Sheet, Text, Value};
use crate::odds::detatoko::{self, Form, Skill};
use crate::odds::limits::{REROLLS, TARGET};
use crate::odds::{Check, Span};
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    rank: i32,
    target: Option<i32>,
    modifier: i32,
    flag: i32,
    rerolls: i32,
    /// Present for a typed `JD`.
    divisor: Option<i32>,
}

impl From<detatoko::Check> for Odds {
    fn from(detatoko::Check { skill, target }: detatoko::Check) -> Self {
        let divisor = if let Form::Value { divisor } = skill.form() {
            Some(divisor)
        } else {
            None
        };
        Self {
            rank: skill.rank(),
            target,
            modifier: skill.modifier(),
            flag: skill.flag(),
            rerolls: 0,
            divisor,
        }
    }
}

impl Odds {
    pub fn new(rank: i32, target: i32, modifier: i32, flag: i32, rerolls: i32) -> Self {
        Self {
            rank,
            target: Some(target),
            modifier,
            flag,
            rerolls,
            divisor: None,
        }
    }

    fn skill(&self) -> Result<Skill, Refusal> {
        TARGET.check_optional(self.target)?;
        REROLLS.check(self.rerolls)?;
        let form = self
            .divisor
            .map_or(Form::Check, |divisor| Form::Value { divisor });
        Ok(Skill::new(self.rank, self.flag, self.modifier, form)?)
    }

    fn check(&self, skill: Skill) -> Check {
        Check::Detatoko(detatoko::Check {
            skill,
            target: self.target,
        })
    }

    fn detail(&self, skill: Skill, results: Span) -> Detail {
        let caption = if self.target.is_some() {
            text!("detatoko-caption")
        } else {
            text!("plot-caption")
        };
        let mut plot = Plot::new(
            text!("column-target"),
            caption,
            Span::new(results.low, results.high + 1),
            self.target,
        );
        let letters = if self.divisor.is_some() { "JD" } else { "DS" };
        let mut add = |label: String, heading: Text, skill: Skill, rerolls: i32| {
            plot.line(label, heading, move |target| {
                skill.ending(target, rerolls).passes
            });
        };
        let rerolls = self.rerolls;
        add(
            format!("{}{letters}", self.rank),
            text!("column-chance"),
            skill,
            rerolls,
        );
        add(
            format!("{}{letters}", self.rank + 1),
            text!("choice-add-rank"),
            skill.with_one_more_rank(),
            rerolls,
        );
        if self.target.is_some() {
            add("↻".to_owned(), text!("choice-reroll"), skill, rerolls + 1);
        }
        let sheet = move || {
            let header = [
                "column-result",
                "column-exactly",
                "column-chance",
                "choice-add-rank",
                "choice-reroll",
            ];
            let once = skill.results();
            let row = |result: i32| {
                let tried = [
                    (skill, rerolls),
                    (skill.with_one_more_rank(), rerolls),
                    (skill, rerolls + 1),
                ];
                let chances =
                    tried.map(|(skill, rerolls)| skill.ending(result, rerolls).passes.into());
                [result.into(), once.exactly(result).into()]
                    .into_iter()
                    .chain(chances)
                    .collect()
            };
            Sheet::new(header.map(|key| text!(key)), results.values().map(row))
        };
        Detail::Deferred(Box::new(sheet), plot)
    }
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        self.skill().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let skill = self.skill()?;
        let (results, check) = (skill.results(), self.check(skill));
        let (mean, sd) = (results.mean(), results.standard_deviation());
        let ending = skill.ending(self.target.unwrap_or(i32::MIN), self.rerolls);
        let chance = self.target.map(|_| ending.passes);
        let title = match chance {
            Some(chance) => text!("title-chance", check = &check, chance = chance),
            None => text!("title-average", check = &check, mean = mean),
        };
        let figures = json!({
            "check": check, "chance": chance, "flag_risk": ending.flagged, "mean": mean, "sd": sd,
            "options": { "add_dice": null, "reroll": null },
        });
        let span = Span::new(results.min(), results.max());
        let mut answer = Answer::new(title, figures, self.detail(skill, span));
        if self.rerolls > 0 {
            answer.say(text!("with-rerolls", count = self.rerolls));
        }
        let stronger = skill.with_one_more_rank();
        let best = if let Some(target) = self.target {
            let listed = vec![
                Choice::new(
                    "add_dice",
                    text!("choice-add-rank"),
                    stronger.ending(target, self.rerolls).passes,
                ),
                Choice::new(
                    "reroll",
                    text!("choice-reroll"),
                    skill.ending(target, self.rerolls + 1).passes,
                ),
            ];
            let choices = Choices::new(ending.passes, listed);
            if ending.passes.is_impossible() {
                answer.say(text!(
                    "out-of-reach-above",
                    highest = span.high,
                    short = target - span.high
                ));
            }
            choices.recommend(&mut answer);
            choices.tabulate(&mut answer);
            answer.figures["options"] = choices.options();
            choices.best()
        } else {
            rank_averages(
                &mut answer,
                (mean, "hint-best-average"),
                vec![(
                    "add_dice",
                    text!("choice-add-rank"),
                    stronger.results().mean(),
                )],
            )
        };
        answer.figures["best"] = json!(best);
        if !ending.flagged.is_impossible() {
            answer.say(text!(
                "detatoko-flag-risk",
                flag = self.flag,
                risk = ending.flagged
            ));
            answer
                .footnotes
                .extend(self.target.map(|_| text!("detatoko-note-flag")));
        }
        let tallest = results
            .points()
            .iter()
            .map(|point| point.1)
            .fold(0.0, f64::max);
        let rows = span.values().map(|result| {
            let exactly = results.exactly(result);
            let cells = vec![
                result.into(),
                exactly.into(),
                results.at_least(result).into(),
            ];
            Row::new(cells, Value::Bar(0.7 * exactly.hit() / tallest))
                .marked(Some(result) == self.target)
        });
        answer.table(text!("detatoko-table"), rows);
        answer.say(text!("summary-spread", mean = mean, sd = sd));
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        let mut knobs = vec![(super::RANK, &mut self.rank)];
        if let Some(target) = &mut self.target {
            knobs.extend([(Knob::TARGET, target), (Knob::REROLLS, &mut self.rerolls)]);
        }
        knobs
    }

    fn rolls(&self) -> Vec<(Text, Check)> {
        Vec::from_iter(
            self.skill()
                .map(|skill| (text!("button-roll"), self.check(skill))),
        )
    }
}
