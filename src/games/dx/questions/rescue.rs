//! `dx rescue`: saving a failed roll with 財産ポイント, Fairy Hand or a Titus's +1D10.

use serde::Serialize;

use crate::answer::alternatives::{Alternatives, Price, REAL_CHANCE};
use crate::answer::question::{Declaration, Route};
use crate::answer::{
    Answer, Ask, AskContext, Detail, Headings, Offer, Plot, Question, Refusal, Row, Text,
};
use crate::character::LoadedCharacter;
use crate::games::dx::actions::{Raise, Raising};
use crate::games::dx::character::counters;
use crate::games::dx::character::stakes::{Cost, Stakes};
use crate::games::dx::rules::rescue::{NoSuchRoll, Rolled};
use crate::games::dx::rules::{
    self, Amount, CLAW, CRIT, Crit, DEFAULT_CRIT, POWER, POWER_DICE, Pool,
};
use crate::odds::limits::{Limit, MODIFIER, TARGET};
use crate::odds::{Chance, Meter, Outcome, Span, last_where};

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

/// No chance here counts 財産ポイント, but for their own and those under `with_wealth`.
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

    /// `target` is what is left once any 財産ポイント are counted.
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

/// The remedies as one player can have them.
struct Weighed {
    remedies: Alternatives<Remedy>,
    /// `None` for one who has no Titus to spend.
    titus: Option<Cost>,
    /// `None` unless their own sheet has Fairy Hand.
    fairy_hand: Option<Cost>,
}

impl Rescue {
    /// The question that a failed roll raises.
    pub fn after(check: &rules::Check, outcome: &Outcome, wealth: Option<i32>) -> Option<Self> {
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
        Some(rescue)
    }

    /// The buttons under the failed roll itself. There are none for a roll that is out of reach.
    pub fn offers(
        &self,
        who: Option<&LoadedCharacter>,
        meter: &Meter,
    ) -> Result<Vec<Offer>, Refusal> {
        let rolled = self.rolled()?;
        let Weighed { remedies, .. } = self.weigh(rolled, who, meter)?;
        if remedies.advised_key() == Some(Remedy::Wealth) {
            return Ok(vec![self.raise(Raising::Wealth)?.advised()]);
        }
        let mut offers = Vec::new();
        if remedies
            .best()
            .is_some_and(|best| best.worth.reaches(REAL_CHANCE))
        {
            let question = Offer::ask(text!("button-rescue"), self.clone());
            offers.push(question.advised_if(remedies.advised().is_some()));
        }
        // An ally presses it here, where the whole table sees it.
        if !self.fairy_used && self.chance(Remedy::FairyHand, rolled).reaches(REAL_CHANCE) {
            offers.push(self.raise(Raising::FairyHand)?);
        }
        Ok(offers)
    }

    fn raise(&self, by: Raising) -> Result<Offer, Refusal> {
        let power = self.power.map(|flat| Amount {
            flat,
            dice: self.power_dice,
        });
        let pool = Pool::new(1, self.crit, self.modifier)?;
        let mut check = rules::Check::new(pool, Some(self.target)).with_power(power);
        check.tags.claw = self.claw;
        Ok(Raise::offer(
            check,
            self.total,
            by,
            self.wealth.unwrap_or(0),
        ))
    }

    fn rolled(&self) -> Result<Rolled, Refusal> {
        let Self {
            total, modifier, ..
        } = *self;
        Rolled::new(total, Crit::new(self.crit)?, modifier).map_err(|reason| {
            let dice = total - modifier;
            Refusal::from(match reason {
                NoSuchRoll::TooLow => text!("rescue-too-low", dice = dice, modifier = modifier),
                NoSuchRoll::TooHigh => text!("rescue-too-high", dice = dice),
                NoSuchRoll::EndsOnCrit { face } => {
                    text!(
                        "rescue-ends-on-crit",
                        dice = dice,
                        face = face,
                        crit = self.crit
                    )
                }
            })
        })
    }

    /// With every 財産ポイント to follow, if they are needed.
    fn chance(&self, remedy: Remedy, rolled: Rolled) -> Chance {
        remedy.chance(rolled, self.target - self.wealth.unwrap_or(0))
    }

    /// Without a sheet, the player may well have Fairy Hand. With one that lacks it or has spent it, it is a what-if.
    fn weigh(
        &self,
        rolled: Rolled,
        who: Option<&LoadedCharacter>,
        meter: &Meter,
    ) -> Result<Weighed, Refusal> {
        let who = counters::of_this_game(who);
        let stakes = Stakes::of(who);
        let titus = stakes
            .has_titus()
            .then(|| stakes.cost(1, 0, meter))
            .transpose()?;
        let own = who
            .filter(|who| !counters::has_spent_fairy_hand(who))
            .and_then(counters::fairy_hand_cost);
        let fairy_hand = own.map(|cost| stakes.cost(0, cost, meter)).transpose()?;
        let fairy_price = match (who, fairy_hand) {
            (_, Some(cost)) => cost.price(),
            (Some(_), None) => Price::WhatIf,
            (None, None) => Price::Small,
        };
        let both = stakes
            .cost(1, own.unwrap_or(0), meter)?
            .price()
            .max(fairy_price)
            .max(Price::Large(2));

        let mut remedies = Alternatives::to(rolled.as_it_stands(self.target));
        for (remedy, price) in [
            (Remedy::Wealth, self.wealth.map(|_| Price::Small)),
            (
                Remedy::FairyHand,
                Some(fairy_price).filter(|_| !self.fairy_used),
            ),
            (Remedy::AddD10, titus.map(Cost::price)),
            (
                Remedy::Both,
                titus.map(|_| both).filter(|_| !self.fairy_used),
            ),
        ] {
            if let Some(price) = price {
                remedies.add(remedy, remedy.name(), price, self.chance(remedy, rolled));
            }
        }
        Ok(Weighed {
            remedies,
            titus,
            fairy_hand,
        })
    }

    fn figures(&self, rolled: Rolled, advised: Option<Remedy>) -> Figures {
        let chance = |remedy: Remedy| remedy.chance(rolled, self.target);
        let wealth = self.wealth.map(|_| self.chance(Remedy::Wealth, rolled));
        Figures {
            short: self.short(rolled),
            options: Singles {
                add_d10: chance(Remedy::AddD10),
                fairy_hand: chance(Remedy::FairyHand),
                wealth,
            },
            best: advised,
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

    fn sheet(&self, rolled: Rolled) -> Detail {
        let wealth = self.wealth.unwrap_or(0);
        let first = rolled.total() + wealth;
        let still_likely = |target| rolled.fairy_hand_twice(target - wealth).reaches(0.1);
        let furthest = last_where(Span::new(first, first + 12_000), still_likely);
        let targets = Span::new(first, first + 22).including(furthest);
        let mut plot = Plot::new(
            text!("dx-column-target"),
            text!("dx-caption"),
            targets,
            Some(self.target),
        );
        for remedy in Remedy::WITH_DICE {
            plot.line(String::new(), remedy.name(), move |target| {
                remedy.chance(rolled, target - wealth)
            });
        }
        Detail::from(plot).without_chart()
    }

    fn title(&self, rolled: Rolled, weighed: &Weighed) -> Text {
        let remedies = &weighed.remedies;
        let (title, about) = match (remedies.advised(), remedies.what_if(), remedies.best()) {
            _ if rolled.as_it_stands(self.target).is_certain() => {
                return text!("rescue-title-passed");
            }
            (Some(advised), ..) => match advised.key {
                Remedy::Wealth => return text!("rescue-title-wealth", points = self.short(rolled)),
                Remedy::FairyHand | Remedy::Both if weighed.fairy_hand.is_none() => {
                    (text!("rescue-title-if-fairy"), advised)
                }
                _ => (text!("rescue-title"), advised),
            },
            (None, Some(_), _) if self.chance(Remedy::FairyHand, rolled).reaches(REAL_CHANCE) => {
                let chance = self.chance(Remedy::FairyHand, rolled);
                return text!("rescue-title-if-ally", chance = chance);
            }
            (None, _, Some(best)) if best.worth.reaches(REAL_CHANCE) => {
                return text!("rescue-title-let-it-stand");
            }
            _ => return text!("rescue-title-hopeless"),
        };
        // A row has no room for the line that says so.
        let counts_wealth = about.worth.beats(about.key.chance(rolled, self.target));
        let with_wealth = if counts_wealth {
            text!("choice-and-wealth", choice = about.label.clone())
        } else {
            about.label.clone()
        };
        title
            .with("choice", about.label.clone())
            .with("with_wealth", with_wealth)
            .with("chance", about.worth)
    }

    /// Each way that has a real chance, with its price and its button.
    fn explain(
        &self,
        rolled: Rolled,
        weighed: &Weighed,
        answer: &mut Answer,
    ) -> Result<(), Refusal> {
        let advised = weighed.remedies.advised_key();
        if advised == Some(Remedy::Wealth) {
            answer.say(text!("rescue-wealth-is-enough"));
            answer.offers.push(self.raise(Raising::Wealth)?.advised());
            return Ok(());
        }
        if let Some(points @ 1..) = self.wealth {
            answer.say(text!("rescue-wealth-counted", points = points));
        }
        let row = |remedy: Remedy| {
            Row::new(vec![self.chance(remedy, rolled).into()], remedy.name())
                .marked(advised == Some(remedy))
        };
        answer.table(
            Headings::new([text!("head-chance")]).then(text!("head-with")),
            [Remedy::FairyHand, Remedy::AddD10, Remedy::Both].map(row),
        );
        if self.fairy_used {
            answer.say(text!("rescue-fairy-used"));
        } else if self.chance(Remedy::Both, rolled).reaches(REAL_CHANCE) {
            let cost = weighed
                .fairy_hand
                .map_or(text!("rescue-fairy-presser-pays"), Cost::in_words);
            answer.say(text!(
                "rescue-price",
                choice = Remedy::FairyHand.name(),
                cost = cost
            ));
            let is_advised = matches!(advised, Some(Remedy::FairyHand | Remedy::Both));
            answer
                .offers
                .push(self.raise(Raising::FairyHand)?.advised_if(is_advised));
        }
        if let Some(cost) = weighed.titus {
            let is_possible = !self.chance(Remedy::AddD10, rolled).is_impossible();
            if is_possible || advised == Some(Remedy::Both) {
                answer.say(text!(
                    "rescue-price",
                    choice = Remedy::AddD10.name(),
                    cost = cost.in_words()
                ));
            }
            if is_possible {
                let mut offer = self.raise(Raising::Titus)?;
                offer.label = cost.warning_on(offer.label);
                answer
                    .offers
                    .push(offer.advised_if(advised == Some(Remedy::AddD10)));
            }
        }
        if rolled.is_fumble() {
            answer.footnotes.push(text!("rescue-note-fumble"));
        }
        Ok(())
    }
}

impl Ask for Rescue {
    fn validate(&self) -> Result<(), Refusal> {
        self.rolled().map(drop)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let rolled = self.rolled()?;
        let weighed = self.weigh(rolled, context.character, context.meter)?;
        let figures = self.figures(rolled, weighed.remedies.advised_key());
        let mut answer = Answer::new(self.title(rolled, &weighed), figures, self.sheet(rolled));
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
            self.explain(rolled, &weighed, &mut answer)?;
        }
        Ok(answer)
    }
}
