//! What this player can still get, and what it costs.

use super::study::Study;
use crate::action::RollCheck;
use crate::answer::alternatives::{Alternative, Alternatives, Measure, Price, REAL_CHANCE};
use crate::answer::{Answer, AskContext, Offer, Refusal, Text, Value};
use crate::games::dx::character::combos::{self, Ready};
use crate::games::dx::character::counters;
use crate::games::dx::character::stakes::{Cost, Stakes, cost_of_own_check};
use crate::games::dx::questions::boost::{Boost, CONCENTRATE_FLOOR, exchange_rate};
use crate::games::dx::questions::titus::{self, Titus};
use crate::games::dx::rules::CRIT_FLOOR;
use crate::odds::{Chance, Curve};

/// A Titus is weighed only for a roll that would still pass less often than this.
const TITUS_UNDER: f64 = 0.5;
/// And only if it then has about even odds: the player didn't ask to spend one on a long shot.
const TITUS_REACHES: f64 = 0.4;

pub struct Hint {
    /// `None` is to roll as they are.
    pub advised: Option<Boost>,
    lines: Vec<Text>,
    offer: Option<Offer>,
    advises_rolling: bool,
}

/// Another attack on the character's sheet, at the same target.
struct Rival {
    roll: Offer,
    cost: Cost,
}

/// What an effect could add, before the roll.
struct Effects<M> {
    lower_crit: Option<M>,
    add_dice: M,
    add_modifier: M,
}

struct Adviser<'a> {
    study: &'a Study<'a>,
    context: &'a AskContext<'a>,
}

impl Hint {
    pub fn new(study: &Study, context: &AskContext) -> Result<Self, Refusal> {
        let adviser = Adviser { study, context };
        let mut hint = match study.check.target {
            Some(target) => adviser.for_target(target)?,
            None => adviser.for_average(),
        };
        let own_cost = cost_of_own_check(context)?;
        let cost = Stakes::of(context.character).cost(0, own_cost, context.meter)?;
        if cost.is_risky() && hint.offer.is_none() {
            hint.lines.push(cost.in_words());
        }
        hint.advises_rolling &= !cost.is_risky();
        Ok(hint)
    }

    fn saying(advised: Option<Boost>, lines: Vec<Text>) -> Self {
        Self {
            advised,
            lines,
            offer: None,
            advises_rolling: false,
        }
    }

    /// Whether it has a price to tell, beside its verdict.
    pub fn is_long(&self) -> bool {
        self.offer.is_some() || self.lines.len() > 1
    }

    pub fn add_to(self, answer: &mut Answer) {
        for line in self.lines {
            answer.say(line);
        }
        answer.offers.extend(self.offer);
        answer.advises_rolling = self.advises_rolling;
    }
}

impl Adviser<'_> {
    /// Why no effect of theirs lowers the crit, if none does.
    fn crit_is_stuck(&self) -> Option<Text> {
        let asked = self.study.asked;
        if asked.crit == CRIT_FLOOR.min {
            Some(text!("dx-crit-at-floor"))
        } else if asked.crit_floor > CRIT_FLOOR.min {
            (asked.crit <= asked.crit_floor)
                .then(|| text!("dx-crit-at-own-floor", floor = asked.crit_floor))
        } else if self.context.entry.is_some_and(|entry| entry.is_combo()) {
            Some(text!("dx-crit-of-combo"))
        } else {
            (asked.crit <= CONCENTRATE_FLOOR)
                .then(|| text!("dx-concentrate-floor", floor = CONCENTRATE_FLOOR))
        }
    }

    fn weigh<M: Measure>(&self, now: M, effects: Effects<M>) -> Alternatives<Boost, M> {
        let asked = self.study.asked;
        let lower_crit = effects
            .lower_crit
            .filter(|_| self.crit_is_stuck().is_none());
        let modifier = text!("choice-add-modifier", points = asked.extra_dice);
        let mut boosts = Alternatives::to(now);
        boosts.add(
            Boost::LowerCrit,
            text!("choice-lower-crit"),
            Price::Small,
            lower_crit,
        );
        boosts.add(
            Boost::AddDice,
            asked.more_dice(),
            Price::Small,
            effects.add_dice,
        );
        boosts.add(
            Boost::AddModifier,
            modifier,
            Price::Small,
            effects.add_modifier,
        );
        boosts
    }

    /// `verdict` takes the effect's `choice` and what it `gives`.
    fn take_effect<M: Measure>(&self, verdict: Text, effect: &Alternative<Boost, M>) -> Hint {
        let worth = self.study.worth;
        let rate = match (effect.key, self.crit_is_stuck()) {
            (Boost::LowerCrit, _) => exchange_rate(worth),
            (_, Some(stuck)) => stuck,
            (_, None) => match worth.dice {
                Some(dice @ 1.0..) => text!("dx-crit-worth-only", dice = dice as i32),
                _ => text!("dx-crit-useless"),
            },
        };
        let verdict = verdict
            .with("choice", effect.label.clone())
            .with("gives", effect.worth);
        Hint::saying(
            Some(effect.key),
            vec![text!("dx-hint", verdict = verdict, rate = rate)],
        )
    }

    fn why_it_must_fail(&self, target: i32) -> Text {
        let check = self.study.check;
        let highest = check.pool.modifier() + 10;
        if check.pool.dice() == 0 {
            text!("dx-no-dice")
        } else if self.study.tried.fails_outright().is_certain() {
            text!("dx-all-dominated", count = check.tags.dominion + 1)
        } else {
            text!(
                "dx-out-of-reach",
                highest = highest,
                short = target - highest
            )
        }
    }

    fn for_average(&self) -> Hint {
        let study = self.study;
        let counts = study.once.fails_outright().miss();
        let effects = Effects {
            lower_crit: study.means.and_then(|means| means.lower_crit),
            add_dice: study.means.map_or(study.mean, |means| means.add_dice),
            add_modifier: study.mean + counts * f64::from(study.asked.extra_dice),
        };
        let boosts = self.weigh(study.mean, effects);
        match boosts.advised() {
            Some(effect) if counts > 0.0 => {
                self.take_effect(text!("dx-effect-makes-average"), effect)
            }
            _ => Hint::saying(boosts.advised_key(), vec![self.why_it_must_fail(0)]),
        }
    }

    fn for_target(&self, target: i32) -> Result<Hint, Refusal> {
        let study = self.study;
        let now = study.tried.chance(target);
        let effects = Effects {
            lower_crit: study.lower.as_ref().map(|lower| lower.chance(target)),
            add_dice: study.more.chance(target),
            add_modifier: study.tried.chance(target - study.asked.extra_dice),
        };
        let mut boosts = self.weigh(now, effects);
        let rival = self.weigh_rivals(target, &mut boosts)?;
        let titus = self.weigh_titus(target, &mut boosts)?;
        let mut hint = match (boosts.advised(), rival, titus) {
            (Some(advised), Some(Rival { roll, cost }), _) if advised.key == Boost::Combo => {
                Self::pay_for(advised, cost, roll.advised())
            }
            (Some(advised), _, Some(cost)) if advised.key == Boost::Titus => {
                let question = Offer::ask(text!("button-titus-odds"), Titus::about(study.check));
                Self::pay_for(advised, cost, question.advised())
            }
            (Some(effect), ..) => self.take_effect(text!("dx-effect-makes"), effect),
            (None, ..) if now.is_impossible() => Hint::saying(None, Vec::new()),
            (None, ..) => Hint {
                advises_rolling: now.reaches(REAL_CHANCE),
                ..Hint::saying(None, vec![boosts.why_nothing()])
            },
        };
        if now.is_impossible() {
            hint.lines.insert(0, self.why_it_must_fail(target));
        }
        Ok(hint)
    }

    fn pay_for(advised: &Alternative<Boost>, cost: Cost, offer: Offer) -> Hint {
        let verdict = text!(
            "dx-spend-makes",
            choice = advised.label.clone(),
            chance = advised.worth
        );
        let line = text!("dx-hint", verdict = verdict, rate = cost.in_words());
        Hint {
            offer: Some(offer),
            ..Hint::saying(Some(advised.key), vec![line])
        }
    }

    /// Adds the likeliest of their other attacks that is no real risk, if the check is one of them.
    fn weigh_rivals(
        &self,
        target: i32,
        boosts: &mut Alternatives<Boost>,
    ) -> Result<Option<Rival>, Refusal> {
        let AskContext {
            character,
            entry,
            meter,
            ..
        } = *self.context;
        let (Some(who), Some(own)) = (counters::of_this_game(character), entry) else {
            return Ok(None);
        };
        // A combo that can't be read is reported when it is asked about itself.
        let mut attacks = combos::rivals(who, meter).unwrap_or_default();
        attacks.retain(|attack| attack.check.tags.power.is_some());
        if !attacks.iter().any(|attack| attack.entry.id == own.id) {
            return Ok(None);
        }
        let mut best: Option<(Ready, Chance, Cost)> = None;
        for attack in attacks
            .into_iter()
            .filter(|attack| attack.entry.id != own.id)
        {
            let odds = attack
                .check
                .achievement(meter)?
                .with_rerolls(self.study.asked.rerolls);
            let chance = odds.chance(target);
            if best.as_ref().is_none_or(|(_, best, _)| chance.beats(*best)) {
                let cost = Stakes::of(character).cost(
                    0,
                    combos::cost_of(attack.entry, who, meter)?,
                    meter,
                )?;
                if !cost.is_risky() {
                    best = Some((attack, chance, cost));
                }
            }
        }
        let Some((Ready { entry, check }, chance, cost)) = best else {
            return Ok(None);
        };
        let name = Value::clipped(&entry.name, 20);
        boosts.add(
            Boost::Combo,
            text!("choice-combo", name = name.clone()),
            cost.price(),
            chance,
        );
        let roll = RollCheck {
            entry: Some(entry.id),
            ..RollCheck::once(check.with_target(Some(target)))
        };
        let roll = Offer {
            name: entry.name.clone(),
            ..Offer::new(text!("button-roll-combo", name = name), roll)
        };
        Ok(Some(Rival { roll, cost }))
    }

    /// Adds the use of one Titus that `dx titus` would advise.
    fn weigh_titus(
        &self,
        target: i32,
        boosts: &mut Alternatives<Boost>,
    ) -> Result<Option<Cost>, Refusal> {
        let AskContext {
            character, meter, ..
        } = *self.context;
        let stakes = Stakes::of(character);
        if boosts.outcome().reaches(TITUS_UNDER)
            || !stakes.has_titus()
            || self.study.asked.rerolls > 0
        {
            return Ok(None);
        }
        let best_use = titus::best_use(self.study.check, target, meter)?;
        let Some((split, chance)) = best_use.filter(|(_, chance)| chance.reaches(TITUS_REACHES))
        else {
            return Ok(None);
        };
        let cost = stakes.cost(1, cost_of_own_check(self.context)?, meter)?;
        let label = text!("choice-titus", choice = titus::in_words(split));
        boosts.add(Boost::Titus, label, cost.price(), chance);
        Ok(Some(cost))
    }
}
