//! `utakaze odds`: whether to make a Critical Call.

use super::{REROLLS_SHOWN, key, name};
use crate::answer::leads::leads;
use crate::answer::question::{Command, Declaration};
use crate::answer::tables::ladder;
use crate::answer::{Answer, Ask, Context, Offer, Plot, Refusal, Row, Steps, Text, Value};
use crate::games::utakaze::rules::{
    self, BothStyles, DICE, DIFFICULTY, DRAGON_FACE, EASIEST, Pool, Style,
};
use crate::notation::Check;
use crate::odds::limits::REROLLS;
use crate::odds::{Chance, Curve, Span, last_where};
use serde::Serialize;
use std::sync::Arc;

question! {
    command = Command::new("utakaze odds", "uk");
    pub struct Odds {
        dice: i32 = Declaration::number(DICE),
        target: Option<i32> = Declaration::number(DIFFICULTY),
        rerolls: i32 = Declaration::number(REROLLS).or(0),
        dragon: Option<i32> = Declaration::number(DRAGON_FACE),
        /// A typed check has chosen its style already: a call if it names a face.
        declared: bool = Declaration::switch().internal(),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    normal: Option<Chance>,
    call: Option<Chance>,
    best: Option<&'static str>,
    chance: Option<Chance>,
    mean: f64,
    call_at: Vec<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_rerolls: Option<Vec<Chance>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    add_dice: Option<Chance>,
}

fn by_rerolls(once: Chance) -> Vec<Chance> {
    (0..=REROLLS_SHOWN)
        .map(|rerolls| once.in_tries(rerolls + 1))
        .collect()
}

impl Odds {
    pub fn about(check: rules::Check) -> Self {
        Self {
            dice: check.pool.dice(),
            target: check.target.map(|target| target.max(DIFFICULTY.min)),
            rerolls: 0,
            dragon: check.dragon,
            declared: true,
        }
    }

    fn check(&self, pool: Pool) -> rules::Check {
        rules::Check {
            pool,
            dragon: self.dragon,
            target: self.target,
            opposed: false,
        }
    }

    fn with_rerolls(&self, chance: Chance) -> Chance {
        chance.in_tries(self.rerolls + 1)
    }

    fn plot(&self, both: &Arc<BothStyles>, larger: &Arc<BothStyles>, span: Span) -> Plot {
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
            let both = Arc::clone(both);
            let chance = move |target| both.levels(style).chance(target).in_tries(tries);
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

    fn hint_for_target(
        &self,
        both: &BothStyles,
        larger: &BothStyles,
        target: i32,
        answer: &mut Answer,
    ) {
        let once = both.best_chance(target);
        let more = self.with_rerolls(larger.best_chance(target));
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
        if once.is_impossible() || once.is_certain() {
            return;
        }
        let mut rows = Vec::new();
        for (rerolls, chance) in (0..).zip(by_rerolls(once)) {
            let gain = if rerolls == 0 {
                Value::EMPTY
            } else {
                Value::gain(chance, once.in_tries(rerolls))
            };
            rows.push(
                Row::new(vec![rerolls.into(), chance.into(), gain], Value::EMPTY)
                    .marked(rerolls == self.rerolls),
            );
        }
        answer.table(text!("utakaze-rerolls-table"), rows);
        answer.footnotes.push(text!("utakaze-note-reroll"));
    }

    /// The difficulties at which a call is better.
    fn call_at(&self, both: &BothStyles) -> Vec<Span> {
        let calls = leads(Span::new(EASIEST, 2 * self.dice), |target| {
            both.better(target).filter(|&style| style == Style::Call)
        });
        calls.into_iter().map(|lead| lead.span).collect()
    }

    fn title(&self, both: &BothStyles, call_at: &[Span]) -> Text {
        let Some(target) = self.target else {
            let words = call_at.iter().map(|&span| {
                if span.high == 2 * self.dice {
                    text!("span-from", low = span.low).into()
                } else {
                    Value::from(span)
                }
            });
            return text!(
                "utakaze-title-when",
                dice = self.dice,
                difficulties = Value::list(words)
            );
        };
        if both.best_chance(target).is_impossible() {
            return text!("utakaze-title-impossible");
        }
        text!(
            "utakaze-title",
            best = key(both.better(target)),
            normal = self.with_rerolls(both.normal.chance(target)),
            call = self.with_rerolls(both.call.chance(target))
        )
    }

    fn rows(&self, both: &BothStyles, span: Span) -> Vec<Row> {
        let mut rows = Vec::new();
        for target in ladder(span, self.target) {
            let cells = vec![
                target.into(),
                self.with_rerolls(both.normal.chance(target)).into(),
                self.with_rerolls(both.call.chance(target)).into(),
            ];
            let better = if both.best_chance(target).is_impossible() {
                Value::EMPTY
            } else {
                name(both.better(target)).into()
            };
            rows.push(Row::new(cells, better).marked(Some(target) == self.target));
        }
        rows
    }
}

impl Ask for Odds {
    fn answer(&self, _: &mut Context) -> Result<Answer, Refusal> {
        let pool = Pool::new(self.dice)?;
        let both = Arc::new(BothStyles::new(pool));
        let larger = Arc::new(BothStyles::new(pool.with_one_more()));
        let asked = |style| {
            self.target
                .map(|target| self.with_rerolls(both.levels(style).chance(target)))
        };
        let better = self.target.and_then(|target| both.better(target));
        let mut own = self.check(pool);
        let style = if self.declared {
            own.style()
        } else {
            better.unwrap_or(Style::Normal)
        };
        if !self.declared {
            own.dragon = None;
        }
        let check = Check::from(own);
        let call_at = self.call_at(&both);
        let figures = Figures {
            check: check.clone(),
            normal: asked(Style::Normal),
            call: asked(Style::Call),
            best: self.target.map(|_| key(better)),
            chance: asked(style),
            mean: both.levels(style).mean(),
            call_at: call_at.iter().map(|span| [span.low, span.high]).collect(),
            by_rerolls: self
                .target
                .map(|target| by_rerolls(both.best_chance(target))),
            add_dice: self
                .target
                .map(|target| self.with_rerolls(larger.best_chance(target))),
        };

        let span = both.normal.span().join(both.call.span());
        let mut answer = Answer::new(
            self.title(&both, &call_at),
            figures,
            self.plot(&both, &larger, span),
        );
        if self.declared
            && let Some(chance) = asked(style)
        {
            answer.say(text!("utakaze-as-typed", check = &check, chance = chance));
        } else if let Some(target) = self.target {
            answer.say(text!("utakaze-setup", dice = self.dice, target = target));
        }
        if self.rerolls > 0 {
            answer.say(text!("with-rerolls", count = self.rerolls));
        }
        answer.table(text!("utakaze-table"), self.rows(&both, span));
        match self.target {
            Some(target) => self.hint_for_target(&both, &larger, target, &mut answer),
            None => answer.say(text!(
                "utakaze-averages",
                normal = both.normal.mean(),
                call = both.call.mean(),
                more_normal = larger.normal.mean(),
                more_call = larger.call.mean()
            )),
        }
        Ok(answer)
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        steps.add("dice", |by| Self {
            dice: self.dice + by,
            ..*self
        });
        if let Some(target) = self.target {
            steps.add("difficulty", |by| Self {
                target: Some(target + by),
                ..*self
            });
        }
        steps.add_rerolls(self.rerolls, |rerolls| Self { rerolls, ..*self });
        steps
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        Pool::new(self.dice).map_or(Vec::new(), |pool| super::rolls(self.check(pool)))
    }
}
