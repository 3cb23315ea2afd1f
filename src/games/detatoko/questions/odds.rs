//! `detatoko odds`: the chance, the flag's risk, and one more rank against a reroll.

use serde::Serialize;

use super::remedies::{Remedies, Remedy};
use super::warn_of_flag;
use crate::answer::alternatives::{Measure, REAL_CHANCE};
use crate::answer::glance::headline;
use crate::answer::question::{Declaration, Route};
use crate::answer::{
    Answer, Ask, AskContext, Block, Detail, Headings, Offer, Plot, Refusal, Row, Spreadsheet, Step,
    Text, Value,
};
use crate::games::detatoko::rules::{self, DEFAULT_TARGET, DIVISOR, FLAG, Form, RANK, Skill};
use crate::notation::Check;
use crate::odds::limits::{MODIFIER, OutOfRange, REROLLS, TARGET};
use crate::odds::{Chance, Distribution, Span};

question! {
    route = Route::new("detatoko odds", "ds");
    pub struct Odds {
        rank: i32 = Declaration::number(RANK),
        /// Only a typed `JD` has none.
        target: Option<i32> = Declaration::number(TARGET).or(DEFAULT_TARGET),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
        flag: i32 = Declaration::number(FLAG).or(0).recalled(),
        rerolls: i32 = Declaration::number(REROLLS).or(0),
        /// Only a typed `DS` has none.
        divisor: Option<i32> = Declaration::number(DIVISOR).or(1).internal(),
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

    /// A `DS` holds its modified result against the flag, and a `JD` only its dice.
    fn risk_as_jd(&self, skill: Skill, risk: Chance) -> Result<Option<Text>, OutOfRange> {
        if skill.form() != Form::Check {
            return Ok(None);
        }
        let as_jd = Skill::new(
            self.rank,
            self.flag,
            self.modifier,
            Form::Value { divisor: 1 },
        )?;
        let other = as_jd
            .ending(self.target.unwrap_or(i32::MIN), self.rerolls)
            .flagged;
        let said = || text!("detatoko-as-jd", check = &self.check(as_jd), risk = other);
        Ok(other.compare(risk).is_ne().then(said))
    }

    fn plot(&self, skill: Skill, results: Span) -> Plot {
        let mut plot = Plot::new(
            text!("column-target"),
            text!("plot-caption"),
            Span::new(results.low, results.high + 1),
            self.target,
        );
        let mut add = |name: Text, skill: Skill, rerolls: i32| {
            plot.line(String::new(), name, move |target| {
                skill.ending(target, rerolls).passes
            });
        };
        add(text!("as-you-are"), skill, self.rerolls);
        add(
            text!("choice-add-rank"),
            skill.with_one_more_rank(),
            self.rerolls,
        );
        if self.target.is_some() {
            add(text!("choice-reroll"), skill, self.rerolls + 1);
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

fn sheet(skill: Skill, rerolls: i32) -> Spreadsheet {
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
    Spreadsheet::new(header, (once.min()..=once.max()).map(row))
}

impl Ask for Odds {
    fn answer(&self, _: &AskContext) -> Result<Answer, Refusal> {
        let skill = self.skill()?;
        let rerolls = self.rerolls;
        let results = skill.results();
        let span = Span::new(results.min(), results.max());
        let mean = results.mean();
        let sd = results.standard_deviation();
        let risk = skill
            .ending(self.target.unwrap_or(i32::MIN), rerolls)
            .flagged;
        let remedies = self
            .target
            .map(|target| Remedies::new(skill, target, rerolls));
        let remedies = remedies.as_ref();

        let stronger = skill.with_one_more_rank().results().mean();
        let best = match remedies {
            Some(remedies) => remedies.weighed.what_if().map(|what_if| what_if.key),
            None => stronger.exceeds(mean).then_some(Remedy::AddDice),
        };

        let figures = Figures {
            check: self.check(skill),
            chance: remedies.map(|each| each.now.passes),
            flag_risk: risk,
            mean,
            sd,
            options: Options {
                add_dice: remedies.map(|each| each.stronger.passes),
                reroll: remedies.map(|each| each.rerolled.passes),
            },
            best,
        };
        let title = headline(&figures.check, figures.chance, mean);
        let detail = Detail::Deferred(
            Box::new(move || sheet(skill, rerolls)),
            Some(self.plot(skill, span)),
        );
        let mut answer = Answer::new(title, figures, detail);
        if rerolls > 0 {
            answer.say(text!("with-rerolls", count = rerolls));
        }
        if let Some(target) = self.target.filter(|&target| target > span.high) {
            answer.say(text!(
                "out-of-reach-above",
                highest = span.high,
                short = target - span.high
            ));
        }
        match remedies {
            Some(remedies) => remedies.weighed.recommend(&mut answer),
            None if best.is_none() => answer.say(text!("hint-nothing-raises-average")),
            None => answer.say(text!(
                "hint-what-if-average",
                choice = text!("choice-add-rank"),
                mean = stronger
            )),
        }
        if !risk.is_impossible() {
            warn_of_flag(skill, risk, &mut answer);
            answer.footnotes.push(text!("detatoko-note-flag"));
        }
        answer
            .body
            .extend(self.risk_as_jd(skill, risk)?.map(Block::Line));
        if let Some(remedies) = remedies {
            remedies.tabulate(&mut answer);
        }
        answer.fold();
        answer.table(
            Headings::new([
                text!("head-result"),
                text!("head-exactly"),
                text!("head-or-more"),
            ])
            .under(text!("detatoko-table")),
            self.rows(&results),
        );
        answer.say(text!("summary-spread", mean = mean, sd = sd));
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step::new("rank")];
        if self.target.is_some() {
            steps.extend([
                Step::new("target").folded(),
                Step::new("rerolls").adds_first().folded(),
            ]);
        }
        steps
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        let Ok(skill) = self.skill() else {
            return Vec::new();
        };
        let chance = |skill: Skill| {
            self.target
                .map(|target| skill.ending(target, self.rerolls).passes)
        };
        let is_hopeless = chance(skill).is_some_and(|chance| !chance.reaches(REAL_CHANCE));
        let mut rolls =
            vec![Offer::new(text!("button-roll"), self.check(skill)).advised_if(!is_hopeless)];
        let remedies = self
            .target
            .map(|target| Remedies::new(skill, target, self.rerolls));
        let what_if =
            remedies.and_then(|remedies| remedies.weighed.what_if().map(|what_if| what_if.key));
        if what_if == Some(Remedy::AddDice) && self.rank < RANK.max {
            let stronger = self.check(skill.with_one_more_rank());
            rolls.push(Offer::new(text!("detatoko-button-roll-stronger"), stronger));
        }
        rolls
    }
}
