//! `detatoko odds`: the chance, the flag's risk, and one more rank against a reroll.

use crate::answer::alternatives::{Alternatives, Averages};
use crate::answer::glance::headline;
use crate::answer::question::{Command, Declaration};
use crate::answer::{
    Answer, Ask, Context, Detail, Offer, Plot, Refusal, Row, Sheet, Steps, Text, Value,
};
use crate::games::detatoko::rules::{self, DEFAULT_TARGET, DIVISOR, FLAG, Form, RANK, Skill};
use crate::notation::Check;
use crate::odds::limits::{MODIFIER, OutOfRange, REROLLS, TARGET};
use crate::odds::{Chance, Distribution, Span};
use serde::Serialize;

question! {
    command = Command::new("detatoko odds", "ds");
    pub struct Odds {
        rank: i32 = Declaration::number(RANK),
        /// Only a typed `JD` has none.
        target: Option<i32> = Declaration::number(TARGET).or(DEFAULT_TARGET),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
        flag: i32 = Declaration::number(FLAG).or(0),
        rerolls: i32 = Declaration::number(REROLLS).or(0),
        /// Present for a typed `JD`.
        divisor: Option<i32> = Declaration::number(DIVISOR).internal(),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    chance: Option<Chance>,
    flag_risk: Chance,
    mean: f64,
    sd: f64,
    options: Options,
    best: Option<Remedy>,
}

#[derive(Serialize)]
struct Options {
    add_dice: Option<Chance>,
    reroll: Option<Chance>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Remedy {
    AddDice,
    Reroll,
}

impl Odds {
    pub fn about(rules::Check { skill, target }: rules::Check) -> Self {
        let divisor = match skill.form() {
            Form::Value { divisor } => Some(divisor),
            Form::Check => None,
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

    fn skill(&self) -> Result<Skill, OutOfRange> {
        let form = self
            .divisor
            .map_or(Form::Check, |divisor| Form::Value { divisor });
        Skill::new(self.rank, self.flag, self.modifier, form)
    }

    fn check(&self, skill: Skill) -> Check {
        rules::Check {
            skill,
            target: self.target,
        }
        .into()
    }

    fn plot(&self, skill: Skill, results: Span) -> Plot {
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
        add(
            format!("{}{letters}", self.rank),
            text!("column-chance"),
            skill,
            self.rerolls,
        );
        add(
            format!("{}{letters}", self.rank + 1),
            text!("choice-add-rank"),
            skill.with_one_more_rank(),
            self.rerolls,
        );
        if self.target.is_some() {
            add(
                "↻".to_owned(),
                text!("choice-reroll"),
                skill,
                self.rerolls + 1,
            );
        }
        plot
    }

    fn rows(&self, results: &Distribution) -> Vec<Row> {
        let tallest = results
            .points()
            .iter()
            .map(|&(_, weight)| weight)
            .fold(0.0, f64::max);
        let mut rows = Vec::new();
        for result in results.min()..=results.max() {
            let exactly = results.exactly(result);
            let cells = vec![
                result.into(),
                exactly.into(),
                results.at_least(result).into(),
            ];
            rows.push(
                Row::new(cells, Value::Bar(0.7 * exactly.hit() / tallest))
                    .marked(Some(result) == self.target),
            );
        }
        rows
    }
}

fn sheet(skill: Skill, rerolls: i32) -> Sheet {
    let header = [
        text!("column-result"),
        text!("column-exactly"),
        text!("column-chance"),
        text!("choice-add-rank"),
        text!("choice-reroll"),
    ];
    let once = skill.results();
    let row = |result: i32| {
        vec![
            result.into(),
            once.exactly(result).into(),
            skill.ending(result, rerolls).passes.into(),
            skill
                .with_one_more_rank()
                .ending(result, rerolls)
                .passes
                .into(),
            skill.ending(result, rerolls + 1).passes.into(),
        ]
    };
    Sheet::new(header, (once.min()..=once.max()).map(row))
}

impl Ask for Odds {
    fn answer(&self, _: &mut Context) -> Result<Answer, Refusal> {
        let skill = self.skill()?;
        let stronger = skill.with_one_more_rank();
        let rerolls = self.rerolls;
        let results = skill.results();
        let span = Span::new(results.min(), results.max());
        let mean = results.mean();
        let sd = results.standard_deviation();
        let ending = skill.ending(self.target.unwrap_or(i32::MIN), rerolls);
        let chance = self.target.map(|_| ending.passes);

        let options = Options {
            add_dice: self
                .target
                .map(|target| stronger.ending(target, rerolls).passes),
            reroll: self
                .target
                .map(|target| skill.ending(target, rerolls + 1).passes),
        };
        let mut alternatives = Alternatives::to(ending.passes);
        alternatives.add(Remedy::AddDice, text!("choice-add-rank"), options.add_dice);
        alternatives.add(Remedy::Reroll, text!("choice-reroll"), options.reroll);
        let mut averages = Averages::to(mean);
        if self.target.is_none() {
            averages.add(
                Remedy::AddDice,
                text!("choice-add-rank"),
                stronger.results().mean(),
            );
        }

        let check = self.check(skill);
        let title = headline(&check, chance, mean);
        let figures = Figures {
            check,
            chance,
            flag_risk: ending.flagged,
            mean,
            sd,
            options,
            best: alternatives.best().or(averages.best()),
        };
        let detail = Detail::Deferred(
            Box::new(move || sheet(skill, rerolls)),
            Some(self.plot(skill, span)),
        );
        let mut answer = Answer::new(title, figures, detail);
        if rerolls > 0 {
            answer.say(text!("with-rerolls", count = rerolls));
        }
        if let Some(target) = self.target {
            if ending.passes.is_impossible() {
                answer.say(text!(
                    "out-of-reach-above",
                    highest = span.high,
                    short = target - span.high
                ));
            }
            alternatives.recommend(&mut answer);
            alternatives.tabulate(&mut answer);
        } else {
            averages.recommend(text!("hint-best-average"), &mut answer);
        }
        if !ending.flagged.is_impossible() {
            answer.say(text!(
                "detatoko-flag-risk",
                flag = self.flag,
                risk = ending.flagged
            ));
            if self.target.is_some() {
                answer.footnotes.push(text!("detatoko-note-flag"));
            }
        }
        answer.table(text!("detatoko-table"), self.rows(&results));
        answer.say(text!("summary-spread", mean = mean, sd = sd));
        Ok(answer)
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        steps.add("rank", |by| Self {
            rank: self.rank + by,
            ..*self
        });
        if let Some(target) = self.target {
            steps.add("target", |by| Self {
                target: Some(target + by),
                ..*self
            });
            steps.add_rerolls(self.rerolls, |rerolls| Self { rerolls, ..*self });
        }
        steps
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        match self.skill() {
            Ok(skill) => vec![Offer::new(text!("button-roll"), self.check(skill))],
            Err(_) => Vec::new(),
        }
    }
}
