//! `utakaze odds`: whether to make a Critical Call, and how often to reroll.

use std::sync::Arc;

use serde::Serialize;

use super::rerolls::Rerolls;
use super::{REROLLS_SHOWN, key, name, verdict};
use crate::answer::alternatives::REAL_CHANCE;
use crate::answer::leads::leads;
use crate::answer::question::{Declaration, Given, Route};
use crate::answer::{
    Answer, Ask, AskContext, Headings, Offer, Plot, Question, Refusal, Row, Step, Text, Value,
    round_step,
};
use crate::games::utakaze::counters::hope_of;
use crate::games::utakaze::hope::{HOPE, RerollCost, mean_rerolls};
use crate::games::utakaze::rules::{
    self, BothStyles, DICE, DIFFICULTY, DRAGON_FACE, EASIEST, Pool, Style,
};
use crate::notation::Check;
use crate::odds::limits::REROLLS;
use crate::odds::{Chance, Curve, Span, last_where};

/// The steps of a table of difficulties that fits a phone's screen.
const MOST_STEPS: i32 = 9;
/// Its rows where one difficulty was asked about, and advice stands under it.
const ROWS: i32 = 5;

question! {
    route = Route::new("utakaze odds", "uk");
    pub struct Odds {
        dice: i32 = Declaration::number(DICE),
        target: Option<i32> = Declaration::number(DIFFICULTY),
        rerolls: i32 = Declaration::number(REROLLS).or(0),
        dragon: Option<i32> = Declaration::number(DRAGON_FACE).remembered(),
        /// A typed check has chosen its style already: a call if it names a face.
        declared: bool = Declaration::switch().internal(),
        hope: Option<i32> = Declaration::number(HOPE),
        /// The typed check named no face, so `dragon` is only the one that is remembered.
        uncalled: bool = Declaration::switch().internal(),
        reroll_cost: RerollCost = RerollCost::DECLARATION,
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
    mean_rerolls: Option<f64>,
    mean_hope: Option<f64>,
}

/// The odds of the pool, and of one more die.
struct Pools {
    both: Arc<BothStyles>,
    larger: Arc<BothStyles>,
    /// The difficulties at which a call is better.
    call_at: Vec<Span>,
    span: Span,
}

impl Pools {
    fn new(pool: Pool) -> Self {
        let both = BothStyles::new(pool);
        let calls = leads(Span::new(EASIEST, 2 * pool.dice()), |target| {
            both.better(target).filter(|&style| style == Style::Call)
        });
        Self {
            call_at: calls.into_iter().map(|lead| lead.span).collect(),
            span: both.normal.span().join(both.call.span()),
            both: Arc::new(both),
            larger: Arc::new(BothStyles::new(pool.with_one_more())),
        }
    }
}

impl Odds {
    pub fn about(check: rules::Check) -> Question {
        let mut question = Question::from(Self {
            dice: check.pool.dice(),
            target: check.target.map(|target| target.max(DIFFICULTY.min)),
            rerolls: 0,
            dragon: check.dragon,
            declared: true,
            hope: None,
            uncalled: check.dragon.is_none(),
            reroll_cost: RerollCost::default(),
        });
        // It is the channel's to say.
        question.set(RerollCost::OPTION, Given::LeftOut);
        question
    }

    fn check(&self, pool: Pool) -> rules::Check {
        rules::Check {
            pool,
            dragon: self.dragon,
            target: self.target,
            opposed: false,
            to_beat: None,
        }
    }

    fn with_rerolls(&self, chance: Chance) -> Chance {
        chance.in_tries(self.rerolls + 1)
    }

    fn figures(&self, pool: Pool, pools: &Pools) -> Figures {
        let Pools { both, larger, .. } = pools;
        let asked = |style| Some(self.with_rerolls(both.levels(style).chance(self.target?)));
        let better = self.target.and_then(|target| both.better(target));
        let once = self.target.map(|target| both.best_chance(target));
        let by_rerolls = |once: Chance| (1..=REROLLS_SHOWN + 1).map(move |n| once.in_tries(n));
        let mut own = self.check(pool);
        if self.uncalled || !self.declared {
            own.dragon = None;
        }
        let style = match better {
            Some(better) if !self.declared => better,
            _ => own.style(),
        };
        Figures {
            check: own.into(),
            normal: asked(Style::Normal),
            call: asked(Style::Call),
            best: self.target.map(|_| key(better)),
            chance: asked(style),
            mean: both.levels(style).mean(),
            call_at: pools.call_at.iter().map(|at| [at.low, at.high]).collect(),
            by_rerolls: once.map(|once| by_rerolls(once).collect()),
            add_dice: self
                .target
                .map(|target| self.with_rerolls(larger.best_chance(target))),
            mean_rerolls: once.map(|once| mean_rerolls(once, self.rerolls)),
            mean_hope: once.map(|once| self.reroll_cost.mean(once, self.rerolls)),
        }
    }

    /// Up to the last difficulty with a chance that would show on a chart.
    fn visible(&self, styles: &BothStyles, span: Span) -> Span {
        let shows = |target| self.with_rerolls(styles.best_chance(target)).reaches(0.005);
        Span::new(span.low, last_where(span, shows).unwrap_or(span.low))
    }

    fn plot(&self, pools: &Pools) -> Plot {
        let visible = self.visible(&pools.larger, pools.span);
        let mut plot = Plot::new(
            text!("column-difficulty"),
            text!("utakaze-caption"),
            Span::new(visible.low, visible.high + 1),
            self.target,
        )
        .listing(Span::new(EASIEST, 2 * self.dice + 2));
        let tries = self.rerolls + 1;
        for style in [Style::Normal, Style::Call] {
            let both = Arc::clone(&pools.both);
            let chance = move |target| both.levels(style).chance(target).in_tries(tries);
            plot.line(String::new(), name(Some(style)), chance);
        }
        let larger = Arc::clone(&pools.larger);
        let chance = move |target| larger.best_chance(target).in_tries(tries);
        plot.line(String::new(), text!("choice-add-dice", count = 1), chance);
        plot
    }

    fn title(&self, Pools { both, call_at, .. }: &Pools) -> Text {
        let Some(target) = self.target else {
            let words = call_at.iter().map(|&span| {
                if span.high == 2 * self.dice {
                    text!("span-from", low = span.low).into()
                } else {
                    Value::from(span)
                }
            });
            let difficulties = Value::list(words);
            return text!(
                "utakaze-title-when",
                dice = self.dice,
                difficulties = difficulties
            );
        };
        if both.best_chance(target).is_impossible() {
            return text!("utakaze-title-impossible");
        }
        let normal = both.normal.chance(target);
        let call = both.call.chance(target);
        text!(
            "utakaze-title",
            best = verdict(both.better(target), normal, call),
            normal = self.with_rerolls(normal),
            call = self.with_rerolls(call)
        )
    }

    fn tabulate(&self, both: &BothStyles, targets: Vec<i32>, answer: &mut Answer) {
        let mut rows = Vec::new();
        for target in targets {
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
        answer.table(
            Headings::new([
                text!("head-difficulty"),
                text!("head-normal"),
                text!("head-call"),
            ])
            .then(text!("head-better")),
            rows,
        );
    }

    fn one_more_die(&self, Pools { both, larger, .. }: &Pools, target: i32) -> Text {
        let more = self.with_rerolls(larger.best_chance(target));
        if !more.beats(self.with_rerolls(both.best_chance(target))) {
            return text!("utakaze-one-more-useless");
        }
        let way = name(larger.better(target));
        text!("utakaze-one-more", chance = more, way = way)
    }

    /// The asked difficulty among its nearest that can be passed.
    fn difficulties_near(&self, target: i32) -> Vec<i32> {
        let highest = (2 * self.dice).max(EASIEST);
        let last = (target + ROWS / 2).max(EASIEST + ROWS - 1).min(highest);
        let mut near: Vec<_> = ((last - ROWS + 1).max(EASIEST)..=last).collect();
        if !near.contains(&target) {
            near.push(target);
            near.sort_unstable();
        }
        near
    }

    fn advise_on(&self, target: i32, rerolls: Rerolls, pools: &Pools, answer: &mut Answer) {
        self.tabulate(&pools.both, self.difficulties_near(target), answer);
        let once = pools.both.best_chance(target);
        if once.is_impossible() {
            answer.say(text!("utakaze-out-of-reach", dice = (target + 1) / 2));
        } else if once.is_certain() {
            answer.say(text!("hint-certain"));
        } else {
            rerolls.advise(once, answer);
            answer.fold();
            answer.say(self.one_more_die(pools, target));
            rerolls.tabulate(once, answer);
        }
    }

    fn survey(&self, pools: &Pools, answer: &mut Answer) {
        let Pools { both, larger, .. } = pools;
        if self.rerolls > 0 {
            answer.say(text!("with-rerolls", count = self.rerolls));
            answer.footnotes.push(self.reroll_cost.note());
        }
        let visible = self.visible(both, pools.span);
        let targets = visible.multiples_of(round_step(visible, MOST_STEPS));
        self.tabulate(both, targets.collect(), answer);
        answer.fold();
        answer.say(text!(
            "utakaze-averages",
            normal = both.normal.mean(),
            call = both.call.mean(),
            more_normal = larger.normal.mean(),
            more_call = larger.call.mean()
        ));
    }
}

impl Ask for Odds {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let pool = Pool::new(self.dice)?;
        let pools = Pools::new(pool);
        let figures = self.figures(pool, &pools);
        let as_typed = figures
            .chance
            // Otherwise the title has said it.
            .filter(|&chance| {
                self.declared
                    && figures
                        .normal
                        .into_iter()
                        .chain(figures.call)
                        .any(|other| other.beats(chance))
            })
            .map(|chance| text!("utakaze-as-typed", check = &figures.check, chance = chance));
        let mut answer = Answer::new(self.title(&pools), figures, self.plot(&pools));
        let Some(target) = self.target else {
            self.survey(&pools, &mut answer);
            answer.unused_options.extend(["hope", RerollCost::OPTION]);
            return Ok(answer);
        };
        let setup = as_typed.unwrap_or(text!("utakaze-setup", dice = self.dice, target = target));
        let rerolls = Rerolls {
            planned: self.rerolls,
            cost: self.reroll_cost,
            hope: self.hope.or(hope_of(context.character)),
        };
        rerolls.set_the_scene(setup, &mut answer);
        answer.advises_rolling = pools.both.best_chance(target).reaches(REAL_CHANCE);
        self.advise_on(target, rerolls, &pools, &mut answer);
        if pools.both.best_chance(target).is_impossible() {
            answer.unused_options.extend(["hope", RerollCost::OPTION]);
        }
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        vec![
            Step::new("dice"),
            Step::new("difficulty").of("target").folded(),
            Step::new("rerolls").adds_first().folded(),
        ]
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        let Ok(pool) = Pool::new(self.dice) else {
            return Vec::new();
        };
        let both = BothStyles::new(pool);
        let better = self
            .target
            .map(|target| both.better(target).unwrap_or(Style::Normal));
        super::rolls(self.check(pool), better)
    }
}
