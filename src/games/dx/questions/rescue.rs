//! `dx rescue`: saving a failed roll with 財産点, Fairy Hand or a Titus's +1D10.

use crate::answer::alternatives::{Alternatives, is_toss_up};
use crate::answer::question::{Declaration, Route};
use crate::answer::{Answer, Ask, AskContext, Offer, Plot, Question, Refusal, Row, Step, Text};
use crate::games::dx::actions::{Raise, Raising};
use crate::games::dx::rules::rescue::{NoSuchRoll, Rolled};
use crate::games::dx::rules::{
    self, Amount, CLAW, CRIT, Crit, DEFAULT_CRIT, POWER, POWER_DICE, Pool,
};
use crate::odds::limits::{Limit, MODIFIER, TARGET};
use crate::odds::{Chance, Outcome, Span, last_where};
use serde::Serialize;

pub const TOTAL: Limit = Limit::new("total", TARGET.min, TARGET.max);
const WEALTH: Limit = Limit::new("wealth", 0, 9999);

question! {
    route = Route::new("dx rescue", "rescue");
    pub struct Rescue {
        /// With the modifier in it.
        total: i32 = Declaration::number(TOTAL),
        target: i32 = Declaration::number(TARGET),
        crit: i32 = Declaration::number(CRIT).or(DEFAULT_CRIT),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
        wealth: Option<i32> = Declaration::number(WEALTH),
        /// Fairy Hand is once a check, so it is advised no more.
        fairy_used: bool = Declaration::switch().internal(),
        /// These three are for the damage that follows.
        power: Option<i32> = Declaration::number(POWER).internal(),
        power_dice: i32 = Declaration::number(POWER_DICE).or(0).internal(),
        claw: i32 = Declaration::number(CLAW).or(0).internal(),
    }
}

/// No chance here counts 財産点, but for their own and those under `with_wealth`.
#[derive(Serialize)]
struct Figures {
    short: i32,
    options: Singles,
    best: Option<Remedy>,
    combined: Pairs,
    wealth_needed: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    with_wealth: Option<Singles>,
}

#[derive(Serialize)]
struct Singles {
    add_d10: Chance,
    fairy_hand: Chance,
    wealth: Option<Chance>,
}

#[derive(Serialize)]
struct Pairs {
    both: Chance,
    fairy_hand_twice: Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    /// As many points as the roll is short.
    Wealth,
    AddD10,
    FairyHand,
    /// Fairy Hand first.
    Both,
    FairyHandTwice,
}

impl Remedy {
    const WITH_DICE: [Self; 4] = [
        Self::FairyHand,
        Self::AddD10,
        Self::Both,
        Self::FairyHandTwice,
    ];

    fn name(self) -> Text {
        match self {
            Self::Wealth => text!("choice-wealth"),
            Self::AddD10 => text!("choice-add-d10"),
            Self::FairyHand => text!("choice-fairy-hand"),
            Self::Both => text!("choice-fairy-and-d10"),
            Self::FairyHandTwice => text!("choice-fairy-twice"),
        }
    }

    /// `target` is what is left once any 財産点 are counted.
    fn chance(self, rolled: Rolled, target: i32) -> Chance {
        match self {
            Self::Wealth => rolled.as_it_stands(target),
            Self::AddD10 => rolled.add_d10(target),
            Self::FairyHand => rolled.fairy_hand(target),
            Self::Both => rolled.fairy_hand_and_d10(target),
            Self::FairyHandTwice => rolled.fairy_hand_twice(target),
        }
    }
}

impl Rescue {
    /// The question that a failed roll raises, unless it is past help.
    pub fn after(check: &rules::Check, outcome: &Outcome) -> Option<Self> {
        Self::with_wealth(check, outcome, None)
    }

    pub fn with_wealth(
        check: &rules::Check,
        outcome: &Outcome,
        wealth: Option<i32>,
    ) -> Option<Self> {
        if outcome.success != Some(false) || check.pool.dice() == 0 {
            return None;
        }
        let rescue = Self {
            total: Rolled::total_of(outcome, check.pool),
            target: check.target?,
            crit: check.pool.crit().value(),
            modifier: check.pool.modifier(),
            wealth,
            fairy_used: check.tags.fairy > 0,
            power: check.tags.power.map(|power| power.flat),
            power_dice: check.tags.power.map_or(0, |power| power.dice),
            claw: check.tags.claw,
        };
        Self::KIND
            .validated(&Question::from(rescue.clone()).values)
            .ok()?;
        rescue.advice().map(|_| rescue)
    }

    pub fn offer(self) -> Offer {
        Offer::ask(text!("button-rescue"), self).advised()
    }

    /// Each way that could begin to save it, the advised one marked.
    fn offer_remedies(&self, rolled: Rolled, answer: &mut Answer) -> Result<(), Refusal> {
        let advised = match self.advice() {
            None => return Ok(()),
            Some(Remedy::Wealth) => Raising::Wealth,
            Some(Remedy::AddD10) => Raising::Titus,
            Some(Remedy::FairyHand | Remedy::Both | Remedy::FairyHandTwice) => Raising::FairyHand,
        };
        let power = self.power.map(|flat| Amount {
            flat,
            dice: self.power_dice,
        });
        let mut check =
            rules::Check::new(Pool::new(1, self.crit, self.modifier)?, Some(self.target))
                .with_power(power);
        check.tags.claw = self.claw;
        for (by, remedy) in [
            (Raising::Wealth, Remedy::Wealth),
            (Raising::FairyHand, Remedy::Both),
            (Raising::Titus, Remedy::AddD10),
        ] {
            let is_spent = by == Raising::FairyHand && self.fairy_used;
            if !is_spent && !self.chance(remedy, rolled).is_impossible() {
                let offer = Raise::offer(check, self.total, by, self.wealth.unwrap_or(0));
                answer.offers.push(offer.advised_if(by == advised));
            }
        }
        Ok(())
    }

    pub fn rolled(&self) -> Result<Rolled, Refusal> {
        let Self {
            total, modifier, ..
        } = *self;
        Rolled::new(total, Crit::new(self.crit)?, modifier).map_err(|reason| {
            let dice = total - modifier;
            Refusal::from(match reason {
                NoSuchRoll::TooLow => text!("rescue-too-low", dice = dice, modifier = modifier),
                NoSuchRoll::TooHigh => text!("rescue-too-high", dice = dice),
                NoSuchRoll::EndsOnCrit { face } => text!(
                    "rescue-ends-on-crit",
                    dice = dice,
                    face = face,
                    crit = self.crit
                ),
            })
        })
    }

    /// With every 財産点 to follow, if they are needed.
    fn chance(&self, remedy: Remedy, rolled: Rolled) -> Chance {
        remedy.chance(rolled, self.target - self.wealth.unwrap_or(0))
    }

    /// The cheapest of those that do about as well: 財産点, then Fairy Hand, then a Titus. `None`
    /// for a roll that passes, or that nothing saves.
    pub fn advice(&self) -> Option<Remedy> {
        let rolled = self.rolled().ok()?;
        if rolled.as_it_stands(self.target).is_certain() {
            return None;
        }
        let chance = |remedy| self.chance(remedy, rolled);
        let fairy = chance(Remedy::FairyHand);
        let titus = chance(Remedy::AddD10);
        let titus_is_better = titus.beats(fairy) && !is_toss_up(titus, fairy);
        let in_order: &[Remedy] = if self.fairy_used {
            &[Remedy::Wealth, Remedy::AddD10]
        } else if titus_is_better {
            &[Remedy::Wealth, Remedy::AddD10, Remedy::Both]
        } else {
            &[Remedy::Wealth, Remedy::FairyHand, Remedy::Both]
        };
        let helps = |remedy: &Remedy| !chance(*remedy).is_impossible();
        in_order.iter().copied().find(helps)
    }

    fn figures(&self, rolled: Rolled) -> Figures {
        let chance = |remedy: Remedy| remedy.chance(rolled, self.target);
        let wealth = self.wealth.map(|_| self.chance(Remedy::Wealth, rolled));
        let mut singles = Alternatives::to(rolled.as_it_stands(self.target));
        singles.add(Remedy::Wealth, Remedy::Wealth.name(), wealth);
        for remedy in [Remedy::AddD10, Remedy::FairyHand] {
            singles.add(remedy, remedy.name(), chance(remedy));
        }
        Figures {
            short: self.short(rolled),
            options: Singles {
                add_d10: chance(Remedy::AddD10),
                fairy_hand: chance(Remedy::FairyHand),
                wealth,
            },
            best: singles.best(),
            combined: Pairs {
                both: chance(Remedy::Both),
                fairy_hand_twice: chance(Remedy::FairyHandTwice),
            },
            wealth_needed: rolled.wealth_needed(self.target),
            with_wealth: wealth.map(|_| Singles {
                add_d10: self.chance(Remedy::AddD10, rolled),
                fairy_hand: self.chance(Remedy::FairyHand, rolled),
                wealth,
            }),
        }
    }

    fn short(&self, rolled: Rolled) -> i32 {
        (self.target - rolled.total()).max(0)
    }

    fn plot(&self, rolled: Rolled) -> Plot {
        let wealth = self.wealth.unwrap_or(0);
        let first = rolled.total() + wealth;
        let still_likely = |target| rolled.fairy_hand_twice(target - wealth).reaches(0.1);
        let furthest = last_where(Span::new(first, first + 12_000), still_likely);
        let mut plot = Plot::new(
            text!("column-target"),
            text!("plot-caption"),
            Span::new(first, first + 22).including(furthest),
            Some(self.target),
        );
        for remedy in Remedy::WITH_DICE {
            plot.line(String::new(), remedy.name(), move |target| {
                remedy.chance(rolled, target - wealth)
            });
        }
        plot
    }

    fn title(&self, rolled: Rolled) -> Text {
        match self.advice() {
            Some(Remedy::Wealth) => text!("rescue-title-wealth", points = self.short(rolled)),
            Some(remedy @ (Remedy::FairyHand | Remedy::Both)) => text!(
                "rescue-title-if-fairy",
                choice = remedy.name(),
                chance = self.chance(remedy, rolled)
            ),
            Some(remedy) => text!(
                "rescue-title",
                choice = remedy.name(),
                chance = self.chance(remedy, rolled)
            ),
            None if rolled.as_it_stands(self.target).is_certain() => text!("rescue-title-passed"),
            None => text!("rescue-title-hopeless"),
        }
    }

    fn explain(&self, rolled: Rolled, answer: &mut Answer) {
        let chance = |remedy| self.chance(remedy, rolled);
        let advice = self.advice();
        if self.fairy_used {
            answer.say(text!("rescue-fairy-used"));
        } else if advice == Some(Remedy::FairyHand)
            && is_toss_up(chance(Remedy::FairyHand), chance(Remedy::AddD10))
        {
            answer.say(text!("rescue-toss-up"));
        }
        if advice == Some(Remedy::Wealth) {
            answer.say(text!("rescue-wealth-is-enough"));
        } else if let Some(points @ 1..) = self.wealth {
            answer.say(text!("rescue-wealth-counted", points = points));
        }
        let row = |remedy: Remedy| {
            Row::new(vec![chance(remedy).into()], remedy.name()).marked(advice == Some(remedy))
        };
        if advice != Some(Remedy::Wealth) {
            answer.table(text!("rescue-table"), Remedy::WITH_DICE.map(row));
            answer.footnotes.push(text!("rescue-note"));
        }
        if rolled.is_fumble() {
            answer.footnotes.push(text!("rescue-note-fumble"));
        }
    }
}

impl Ask for Rescue {
    fn validate(&self) -> Result<(), Refusal> {
        self.rolled().map(drop)
    }

    fn answer(&self, _: &AskContext) -> Result<Answer, Refusal> {
        let rolled = self.rolled()?;
        let mut answer = Answer::new(self.title(rolled), self.figures(rolled), self.plot(rolled));
        let situation = if rolled.is_fumble() {
            text!("rescue-fumbled")
        } else {
            text!(
                "rescue-rolled",
                total = self.total,
                short = self.short(rolled)
            )
        };
        answer.say(
            situation
                .with("target", self.target)
                .with("crit", self.crit),
        );
        if !rolled.as_it_stands(self.target).is_certain() {
            self.explain(rolled, &mut answer);
        }
        self.offer_remedies(rolled, &mut answer)?;
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::new("target")]
    }
}
