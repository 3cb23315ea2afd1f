//! `dx attack`: hitting, damage and dropping the defender; and whether to dodge or to guard.

use super::{Boost, BoostedMeans, check, label};
use crate::answer::alternatives::Averages;
use crate::answer::question::{Accepts, Command, Declaration, NumberOrCheck};
use crate::answer::tables::chance_rows;
use crate::answer::{Answer, Ask, Context, Offer, Plot, Refusal, Row, Steps, Text};
use crate::games::dx::rules::attack::{self, ARMOR, Damage, Dodge, GUARD, HP, POWER};
use crate::games::dx::rules::{self, Pool};
use crate::notation::Check;
use crate::odds::limits::{DICE, TARGET};
use crate::odds::{Chance, Span};
use serde::Serialize;
use serde_json::Value as Json;
use std::cmp::Ordering;
use std::sync::Arc;

question! {
    command = Command::new("dx attack", "attack").formerly(with_pool_as_check);
    pub struct Attack {
        /// A target on it stands for a fixed dodge one lower.
        check: Check = Declaration::new(Accepts::Check),
        dodge: Option<NumberOrCheck> = Declaration::new(Accepts::NumberOrCheck),
        power: i32 = Declaration::number(POWER).or(0),
        armor: i32 = Declaration::number(ARMOR).or(0),
        guard: Option<i32> = Declaration::number(GUARD),
        hp: Option<i32> = Declaration::number(HP),
    }
}

/// The first ids held the dice, the crit and the modifier in place of the check.
fn with_pool_as_check(fields: Json) -> Json {
    let Some([dice, crit, modifier, rest @ ..]) = fields.as_array().map(Vec::as_slice) else {
        return fields;
    };
    [&[Json::from(format!("{dice}DX{crit}+{modifier}"))], rest]
        .concat()
        .into()
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    hit: Chance,
    mean_damage: f64,
    kill: Option<Chance>,
    guard: Option<Guarding>,
    option_means: BoostedMeans,
    dice_worth_crit: Option<i32>,
    best: Option<Boost>,
}

#[derive(Clone, Copy, Serialize)]
struct Guarding {
    mean_damage: f64,
    kill: Option<Chance>,
    best_by_damage: Reaction,
    best_by_survival: Option<Reaction>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Reaction {
    Dodge,
    Guard,
    Either,
}

impl Reaction {
    /// From the harm when guarding, compared with the harm when dodging.
    fn with_less_harm(order: Ordering) -> Self {
        match order {
            Ordering::Greater => Self::Dodge,
            Ordering::Less => Self::Guard,
            Ordering::Equal => Self::Either,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Dodge => "dodge",
            Self::Guard => "guard",
            Self::Either => "either",
        }
    }
}

impl Guarding {
    fn new(dodging: &Damage, guarding: &Damage, hp: Option<i32>) -> Self {
        let extra = guarding.mean() - dodging.mean();
        let by_damage = if extra.abs() < 1e-11 {
            Ordering::Equal
        } else {
            extra.total_cmp(&0.0)
        };
        Self {
            mean_damage: guarding.mean(),
            kill: hp.map(|hp| guarding.at_least(hp)),
            best_by_damage: Reaction::with_less_harm(by_damage),
            best_by_survival: hp.map(|hp| {
                Reaction::with_less_harm(guarding.at_least(hp).compare(dodging.at_least(hp)))
            }),
        }
    }

    fn best(self) -> Reaction {
        match self.best_by_survival {
            None | Some(Reaction::Either) => self.best_by_damage,
            Some(best) => best,
        }
    }
}

/// An attack with some pool, worked out.
struct Variant {
    pool: Pool,
    damage: Arc<Damage>,
}

/// The damage over which the chance visibly changes.
fn visible(damage: &Damage) -> Span {
    Span::new(
        (damage.line(0.99 * damage.hit.hit()) - 2).max(1),
        damage.line(0.02).max(10),
    )
}

impl Attack {
    fn own_check(&self) -> Result<rules::Check, Refusal> {
        self.check
            .downcast()
            .copied()
            .ok_or_else(|| text!("attack-not-dx").into())
    }

    fn dodge(&self) -> Result<Dodge, Refusal> {
        Ok(match (&self.dodge, self.own_check()?.target) {
            (Some(_), Some(_)) => return Err(text!("attack-target-and-dodge").into()),
            (None, None) => Dodge::None,
            (None, Some(target)) => Dodge::Fixed(TARGET.check(target - 1)?),
            (Some(NumberOrCheck::Number(value)), None) => Dodge::Fixed(TARGET.check(*value)?),
            (Some(NumberOrCheck::Check(dodge)), None) => match dodge.downcast() {
                Some(&rules::Check { pool, target: None }) => Dodge::Rolled(pool),
                _ => return Err(text!("attack-dodge-form").into()),
            },
        })
    }

    fn against(&self, pool: Pool, dodge: Dodge) -> attack::Attack {
        let guard = if dodge == Dodge::None {
            self.guard.unwrap_or(0)
        } else {
            0
        };
        attack::Attack {
            pool,
            dodge,
            net_power: self.power - self.armor - guard,
        }
    }

    fn defender(&self, dodge: Dodge) -> Text {
        match (dodge, self.guard) {
            (Dodge::Fixed(value), _) => text!("attack-fixed-dodge", value = value),
            (Dodge::Rolled(pool), _) => text!("attack-rolled-dodge", check = &check(pool, None)),
            (Dodge::None, Some(guard)) => text!("attack-guarding", guard = guard),
            (Dodge::None, None) => text!("attack-undefended"),
        }
    }

    fn plot(&self, caption: Text, main: &Variant, rival: Option<&Variant>) -> Plot {
        let mut shown = visible(&main.damage);
        if let Some(rival) = rival {
            shown = shown.join(visible(&rival.damage));
        }
        Plot::new(text!("column-damage"), caption, shown, self.hp)
            .listing(Span::new(0, main.damage.line(1e-6)))
    }

    /// The defender's verdict becomes the title.
    fn advise_defender(&self, dodging: &Damage, guarding: &Damage, answer: &mut Answer) {
        let compared = Guarding::new(dodging, guarding, self.hp);
        let best = compared.best();
        let agree = [best, Reaction::Either].contains(&compared.best_by_damage);
        let verdict = if agree {
            text!("attack-defend")
        } else {
            text!("attack-defend-split")
        };
        let attack_summary = std::mem::replace(&mut answer.title, verdict.with("best", best.key()));
        let row = |damage: &Damage, label: Text, reaction| {
            let mut cells = vec![damage.mean().into()];
            if let Some(hp) = self.hp {
                cells.push((!damage.at_least(hp)).into());
            }
            Row::new(cells, label).marked(best == reaction)
        };
        let caption = if self.hp.is_some() {
            text!("attack-defend-table-hp")
        } else {
            text!("attack-defend-table")
        };
        answer.table(
            caption,
            [
                row(dodging, text!("attack-dodge"), Reaction::Dodge),
                row(guarding, text!("attack-guard"), Reaction::Guard),
            ],
        );
        answer.say(text!("attack-if-dodging", summary = attack_summary));
    }

    fn with_pool(&self, dice: i32, crit: i32) -> Option<Self> {
        let own = self.own_check().ok()?;
        let pool = Pool::new(
            own.pool.dice() + dice,
            own.pool.crit().value() + crit,
            own.pool.modifier(),
        )
        .ok()?;
        Some(Self {
            check: check(pool, own.target),
            ..self.clone()
        })
    }
}

fn draw(plot: &mut Plot, label: String, heading: Text, variant: &Variant) {
    let damage = Arc::clone(&variant.damage);
    plot.line(label, heading, move |at_least| damage.at_least(at_least));
}

impl Ask for Attack {
    fn validate(&self) -> Result<(), Refusal> {
        self.dodge().map(drop)
    }

    fn answer(&self, _: &mut Context) -> Result<Answer, Refusal> {
        let pool = self.own_check()?.pool;
        let dodge = self.dodge()?;
        let variant = |pool, dodge| Variant {
            pool,
            damage: Arc::new(self.against(pool, dodge).damage()),
        };
        let main = variant(pool, dodge);
        let lower = pool.with_lower_crit().map(|pool| variant(pool, dodge));
        let more = variant(pool.with_more_dice(1), dodge);
        let has_choice = dodge != Dodge::None && self.guard.is_some();
        let guarding = if has_choice {
            Some(variant(pool, Dodge::None))
        } else {
            None
        };

        let mut plot;
        if let Some(guarding) = &guarding {
            plot = self.plot(text!("attack-guard-caption"), &main, Some(guarding));
            draw(&mut plot, "Dodge".to_owned(), text!("attack-dodge"), &main);
            draw(
                &mut plot,
                "Guard".to_owned(),
                text!("attack-guard"),
                guarding,
            );
        } else {
            plot = self.plot(text!("attack-caption"), &main, lower.as_ref());
            draw(&mut plot, label(pool), text!("column-chance"), &main);
            if let Some(lower) = &lower {
                draw(
                    &mut plot,
                    label(lower.pool),
                    text!("choice-lower-crit"),
                    lower,
                );
            }
            draw(
                &mut plot,
                label(more.pool),
                text!("choice-add-dice", count = 1),
                &more,
            );
        }

        let damage = &main.damage;
        let mean = damage.mean();
        let kill = self.hp.map(|hp| damage.at_least(hp));
        let means = BoostedMeans {
            lower_crit: lower.map(|lower| lower.damage.mean()),
            add_dice: more.damage.mean(),
        };
        let worth = means
            .lower_crit
            .and_then(|wanted| self.against(pool, dodge).dice_to_deal(wanted, DICE.max));
        let mut averages = Averages::to(mean);
        averages.add(
            Boost::LowerCrit,
            text!("choice-lower-crit"),
            means.lower_crit,
        );
        averages.add(
            Boost::AddDice,
            text!("choice-add-dice", count = 1),
            means.add_dice,
        );

        let title = match self.hp {
            Some(hp) => text!(
                "attack-title-hp",
                hit = damage.hit,
                mean = mean,
                kill = damage.at_least(hp),
                hp = hp
            ),
            None => text!("attack-title", hit = damage.hit, mean = mean),
        };
        let check = check(pool, None);
        let figures = Figures {
            check: check.clone(),
            hit: damage.hit,
            mean_damage: mean,
            kill,
            guard: guarding
                .as_ref()
                .map(|guarding| Guarding::new(damage, &guarding.damage, self.hp)),
            option_means: means,
            dice_worth_crit: worth,
            best: averages.best(),
        };
        let mut answer = Answer::new(title, figures, plot);
        answer.say(text!(
            "attack-setup",
            check = &check,
            defender = self.defender(dodge),
            power = self.power,
            armor = self.armor
        ));
        if let Some(guarding) = &guarding {
            self.advise_defender(damage, &guarding.damage, &mut answer);
        }
        if damage.hit.is_impossible() {
            answer.say(if pool.dice() == 0 {
                text!("dx-no-dice")
            } else {
                text!("attack-cannot-hit")
            });
        }
        averages.recommend(text!("attack-best"), &mut answer);
        match worth {
            Some(count @ 1..) => answer.say(text!("dx-crit-worth", count = count)),
            None if means.lower_crit.is_some() => {
                answer.say(text!("attack-crit-worth-more", count = DICE.max))
            }
            _ => {}
        }
        if !has_choice && !damage.hit.is_impossible() {
            answer.table(
                text!("attack-table"),
                chance_rows(visible(damage), self.hp, |at_least| {
                    damage.at_least(at_least)
                }),
            );
        }
        answer.footnotes.push(text!("attack-note"));
        Ok(answer)
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        steps.try_add("dice", |by| self.with_pool(by, 0));
        steps.try_add("crit", |by| self.with_pool(0, by));
        steps
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        let (Ok(own), Ok(dodge)) = (self.own_check(), self.dodge()) else {
            return Vec::new();
        };
        let target = match dodge {
            Dodge::Fixed(value) => TARGET.check(value + 1).ok(),
            Dodge::None | Dodge::Rolled(_) => None,
        };
        vec![Offer::new(text!("button-roll"), check(own.pool, target))]
    }
}
