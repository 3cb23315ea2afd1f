//! `utakaze odds`: whether to make a Critical Call.

use super::{REROLLS_SHOWN, key, name};
use crate::answer::leads::leads;
use crate::answer::tables::ladder;
use crate::answer::{Answer, Ask, Knob, Plot, Refusal, Row, Text, Value};
use crate::odds::limits::REROLLS;
use crate::odds::utakaze::{self, Choice, DIFFICULTY, EASIEST, Pool, Style};
use crate::odds::{Chance, Check, Curve, Span, last_where};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    dice: i32,
    target: Option<i32>,
    rerolls: i32,
    dragon: Option<i32>,
    /// A typed check has chosen its way already: a call if it names a face.
    declared: bool,
}

impl From<utakaze::Check> for Odds {
    fn from(check: utakaze::Check) -> Self {
        let target = check.target.map(|target| target.max(DIFFICULTY.min));
        Self {
            dice: check.pool.dice(),
            target,
            rerolls: 0,
            dragon: check.dragon,
            declared: true,
        }
    }
}

impl Odds {
    pub fn new(dice: i32, target: Option<i32>, rerolls: i32) -> Self {
        Self {
            dice,
            target,
            rerolls,
            dragon: None,
            declared: false,
        }
    }

    pub fn with_dragon(self, dragon: Option<i32>) -> Self {
        Self { dragon, ..self }
    }

    fn pool(&self) -> Result<Pool, Refusal> {
        DIFFICULTY.check_optional(self.target)?;
        REROLLS.check(self.rerolls)?;
        utakaze::DRAGON_FACE.check_optional(self.dragon)?;
        Ok(Pool::new(self.dice)?)
    }

    fn check(&self, pool: Pool) -> utakaze::Check {
        utakaze::Check {
            pool,
            dragon: self.dragon,
            target: self.target,
            opposed: false,
        }
    }

    fn with_rerolls(&self, chance: Chance) -> Chance {
        chance.in_tries(self.rerolls + 1)
    }

    fn plot(&self, choice: &Arc<Choice>, larger: &Arc<Choice>, span: Span) -> Plot {
        let visible = last_where(span, |target| {
            self.with_rerolls(larger.best_chance(target)).reaches(0.005)
        });
        let shown = Span::new(span.low, visible.unwrap_or(span.low) + 1);
        let mut plot = Plot::new(
            text!("column-difficulty"),
            text!("utakaze-caption"),
            shown,
            self.target,
        )
        .listing(Span::new(EASIEST, 2 * self.dice + 2));
        let tries = self.rerolls + 1;
        for (style, mark) in [(Style::Normal, ""), (Style::Call, "@")] {
            let choice = Arc::clone(choice);
            let chance = move |target| choice.levels(style).chance(target).in_tries(tries);
            plot.line(format!("{}UK{mark}", self.dice), name(Some(style)), chance);
        }
        let larger = Arc::clone(larger);
        plot.line(
            "+1D".to_owned(),
            text!("choice-add-dice", count = 1),
            move |t| larger.best_chance(t).in_tries(tries),
        );
        plot
    }

    fn hint_for_target(&self, choice: &Choice, larger: &Choice, target: i32, answer: &mut Answer) {
        let (once, more) = (
            choice.best_chance(target),
            self.with_rerolls(larger.best_chance(target)),
        );
        let now = self.with_rerolls(once);
        if once.is_impossible() {
            answer.say(text!("utakaze-out-of-reach", dice = (target + 1) / 2));
        } else if more.beats(now) {
            let way = name(larger.better(target));
            answer.say(text!(
                "utakaze-one-more",
                chance = more,
                gain = Value::gain(more, now),
                way = way
            ));
        } else if !once.is_certain() {
            answer.say(text!(
                "hint-gains-nothing",
                choices = text!("choice-add-dice", count = 1)
            ));
        }
        let by_rerolls: Vec<_> = (0..=REROLLS_SHOWN)
            .map(|rerolls| once.in_tries(rerolls + 1))
            .collect();
        if !once.is_impossible() && !once.is_certain() {
            let rows = (0..).zip(&by_rerolls).map(|(rerolls, &chance)| {
                let gain = if rerolls == 0 {
                    Value::EMPTY
                } else {
                    Value::gain(chance, once.in_tries(rerolls))
                };
                Row::new(vec![rerolls.into(), chance.into(), gain], Value::EMPTY)
                    .marked(rerolls == self.rerolls)
            });
            answer.table(text!("utakaze-rerolls-table"), rows);
            answer.footnotes.push(text!("utakaze-note-reroll"));
        }
        answer.figures["by_rerolls"] = json!(by_rerolls);
        answer.figures["add_dice"] = json!(more);
    }

    /// Says at which difficulties to call.
    fn verdict_by_difficulty(&self, choice: &Choice) -> (Text, Vec<Span>) {
        let highest = 2 * self.dice;
        let calls = leads(Span::new(EASIEST, highest), |target| {
            choice.better(target).filter(|&way| way == Style::Call)
        });
        let calls: Vec<_> = calls.into_iter().map(|lead| lead.span).collect();
        let words = calls.iter().map(|&span| match span.high == highest {
            true => text!("span-from", low = span.low).into(),
            false => Value::from(span),
        });
        (
            text!(
                "utakaze-title-when",
                dice = self.dice,
                difficulties = Value::list(words)
            ),
            calls,
        )
    }
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        self.pool().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let pool = self.pool()?;
        let (choice, larger) = (
            Arc::new(Choice::new(pool)),
            Arc::new(Choice::new(pool.with_one_more())),
        );
        let chance = |style, target| self.with_rerolls(choice.levels(style).chance(target));
        let asked = |style| self.target.map(|target| chance(style, target));
        let better = self.target.and_then(|target| choice.better(target));
        let (when, calls) = self.verdict_by_difficulty(&choice);
        let title = match asked(Style::Normal).zip(asked(Style::Call)) {
            Some((normal, call)) if normal.max(call).is_impossible() => {
                text!("utakaze-title-impossible")
            }
            Some((normal, call)) => text!(
                "utakaze-title",
                best = key(better),
                normal = normal,
                call = call
            ),
            None => when,
        };
        let declared = self.declared.then_some(if self.dragon.is_some() {
            Style::Call
        } else {
            Style::Normal
        });
        let style = declared.or(better).unwrap_or(Style::Normal);
        let check = Check::Utakaze(utakaze::Check {
            dragon: self.dragon.filter(|_| self.declared),
            ..self.check(pool)
        });
        let figures = json!({
            "check": check, "normal": asked(Style::Normal), "call": asked(Style::Call), "best": self.target.map(|_| key(better)),
            "chance": asked(style), "mean": choice.levels(style).mean(),
            "call_at": calls.iter().map(|span| [span.low, span.high]).collect::<Vec<_>>(),
        });
        let span = choice.normal.span().join(choice.call.span());
        let mut answer = Answer::new(title, figures, self.plot(&choice, &larger, span));
        if let Some(target) = self.target {
            answer.say(match declared {
                Some(style) => text!(
                    "utakaze-as-typed",
                    check = &check,
                    chance = chance(style, target)
                ),
                None => text!("utakaze-setup", dice = self.dice, target = target),
            });
        }
        if self.rerolls > 0 {
            answer.say(text!("with-rerolls", count = self.rerolls));
        }
        let rows = ladder(span, self.target).into_iter().map(|target| {
            let cells = vec![
                target.into(),
                chance(Style::Normal, target).into(),
                chance(Style::Call, target).into(),
            ];
            let way = if choice.best_chance(target).is_impossible() {
                Value::EMPTY
            } else {
                name(choice.better(target)).into()
            };
            Row::new(cells, way).marked(Some(target) == self.target)
        });
        answer.table(text!("utakaze-table"), rows);
        match self.target {
            Some(target) => self.hint_for_target(&choice, &larger, target, &mut answer),
            None => answer.say(text!(
                "utakaze-averages",
                normal = choice.normal.mean(),
                call = choice.call.mean(),
                more_normal = larger.normal.mean(),
                more_call = larger.call.mean(),
            )),
        }
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        let mut knobs = vec![(Knob::DICE, &mut self.dice)];
        knobs.extend(
            self.target
                .as_mut()
                .map(|target| (Knob("difficulty"), target)),
        );
        knobs.push((Knob::REROLLS, &mut self.rerolls));
        knobs
    }

    fn rolls(&self) -> Vec<(Text, Check)> {
        self.pool()
            .map_or(Vec::new(), |pool| super::rolls(self.check(pool)))
    }
}
