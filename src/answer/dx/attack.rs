//! `dx attack`: hitting, damage and dropping the defender; and whether to dodge or to guard.

use super::{check, label};
use crate::answer::choices::rank_averages;
use crate::answer::tables::chance_rows;
use crate::answer::{Answer, Ask, Knob, Plot, Refusal, Request, Row, Text, Value};
use crate::notation::{Library, Line, Mistake, read_number};
use crate::odds::dx::Pool;
use crate::odds::dx::attack::{self, Damage, Dodge};
use crate::odds::limits::{DICE, TARGET};
use crate::odds::{Check, Game, Span};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::cmp::Ordering;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Dodging {
    Fixed(i32),
    Rolled(Line),
}

impl Dodging {
    /// A number, or else a check.
    pub fn read(library: &Library, text: &str, game: Game) -> Result<Self, Mistake> {
        let rolled = || {
            library.read(text, game).map(|line| {
                Self::Rolled(Line {
                    comment: String::new(),
                    ..line
                })
            })
        };
        read_number(text).map_or_else(rolled, |value| Ok(Self::Fixed(value)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    dice: i32,
    crit: i32,
    modifier: i32,
    dodge: Option<Dodging>,
    power: i32,
    armor: i32,
    guard: Option<i32>,
    hp: Option<i32>,
}

pub struct Defence {
    pub dodge: Option<Dodging>,
    pub armor: i32,
    pub guard: Option<i32>,
    pub hp: Option<i32>,
}

impl Attack {
    /// A target on the attack stands for a fixed dodge one lower.
    pub fn request(
        attack: Line,
        power: i32,
        Defence {
            dodge,
            armor,
            guard,
            hp,
        }: Defence,
    ) -> Result<Request, Refusal> {
        let Line {
            check,
            repeats,
            comment: name,
            ..
        } = attack;
        let Check::Dx(attack) = check else {
            return Err(text!("attack-not-dx").into());
        };
        let dodge = match (dodge, attack.target) {
            (Some(_), Some(_)) => return Err(text!("attack-target-and-dodge").into()),
            (None, target) => target.map(|target| Dodging::Fixed(target - 1)),
            (dodge, None) => dodge,
        };
        let (dice, crit, modifier) = (
            attack.pool.dice(),
            attack.pool.crit().value(),
            attack.pool.modifier(),
        );
        Ok(Request {
            question: Self {
                dice,
                crit,
                modifier,
                dodge,
                power,
                armor,
                guard,
                hp,
            }
            .into(),
            repeats,
            name,
        })
    }

    /// The attack that the answer is about, and the one on a guard if the defender has the choice.
    fn attacks(&self) -> Result<(attack::Attack, Option<attack::Attack>), Refusal> {
        let pool = Pool::new(self.dice, self.crit, self.modifier)?;
        attack::HP.check_optional(self.hp)?;
        let net_power = attack::POWER.check(self.power)? - attack::ARMOR.check(self.armor)?;
        let guard = attack::GUARD.check_optional(self.guard)?;
        let guarded = guard.map(|guard| attack::Attack {
            pool,
            dodge: Dodge::None,
            net_power: net_power - guard,
        });
        let dodge = match &self.dodge {
            None => {
                return Ok((
                    guarded.unwrap_or(attack::Attack {
                        pool,
                        dodge: Dodge::None,
                        net_power,
                    }),
                    None,
                ));
            }
            Some(Dodging::Fixed(value)) => Dodge::Fixed(TARGET.check(*value)?),
            Some(Dodging::Rolled(Line {
                check: Check::Dx(dodge),
                ..
            })) if dodge.target.is_none() => Dodge::Rolled(dodge.pool),
            Some(Dodging::Rolled(_)) => return Err(text!("attack-dodge-form").into()),
        };
        Ok((
            attack::Attack {
                pool,
                dodge,
                net_power,
            },
            guarded,
        ))
    }

    fn defender(&self) -> Text {
        match (&self.dodge, self.guard) {
            (Some(Dodging::Fixed(value)), _) => text!("attack-fixed-dodge", value = *value),
            (Some(Dodging::Rolled(line)), _) => text!("attack-rolled-dodge", check = &line.check),
            (None, Some(guard)) => text!("attack-guarding", guard = guard),
            (None, None) => text!("attack-undefended"),
        }
    }

    /// Tells the defender what to do; the verdict becomes the title.
    fn advise_defender(&self, dodging: &Damage, guarding: &Damage, answer: &mut Answer) {
        let stays_up = |damage: &Damage| self.hp.map(|hp| !damage.at_least(hp));
        let saved = guarding.mean() - dodging.mean();
        let by_damage = if saved.abs() < 1e-11 {
            Ordering::Equal
        } else {
            saved.total_cmp(&0.0)
        };
        let by_survival = stays_up(dodging)
            .zip(stays_up(guarding))
            .map(|(dodge, guard)| dodge.compare(guard));
        let name = |order| match order {
            Ordering::Greater => "dodge",
            Ordering::Less => "guard",
            Ordering::Equal => "either",
        };
        let best = by_survival.unwrap_or(Ordering::Equal).then(by_damage);
        let split = best.is_ne() && by_damage == best.reverse();
        let verdict = if split {
            text!("attack-defend-split", best = name(best))
        } else {
            text!("attack-defend", best = name(best))
        };
        let attack_summary = std::mem::replace(&mut answer.title, verdict);
        let row = |damage: &Damage, label, order| {
            let cells = [damage.mean().into()]
                .into_iter()
                .chain(stays_up(damage).map(Value::from));
            Row::new(cells.collect(), label).marked(best == order)
        };
        let caption = if self.hp.is_some() {
            text!("attack-defend-table-hp")
        } else {
            text!("attack-defend-table")
        };
        let rows = [
            row(dodging, text!("attack-dodge"), Ordering::Greater),
            row(guarding, text!("attack-guard"), Ordering::Less),
        ];
        answer.table(caption, rows);
        answer.say(text!("attack-if-dodging", summary = attack_summary));
        answer.figures["guard"] = json!({
            "mean_damage": guarding.mean(), "kill": self.hp.map(|hp| guarding.at_least(hp)),
            "best_by_damage": name(by_damage), "best_by_survival": by_survival.map(name),
        });
    }
}

impl Ask for Attack {
    fn validate(&self) -> Result<(), Refusal> {
        self.attacks().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let (attack, guarded) = self.attacks()?;
        let with = |pool| (pool, Arc::new(attack::Attack { pool, ..attack }.damage()));
        let (_, damage) = with(attack.pool);
        let (lower, more) = (
            attack.pool.with_lower_crit().map(with),
            with(attack.pool.with_more_dice(1)),
        );
        let guarding = guarded.map(|guarded| Arc::new(guarded.damage()));
        let (mean, kill) = (damage.mean(), self.hp.map(|hp| damage.at_least(hp)));

        let reach = |damage: &Damage| {
            Span::new(
                (damage.line(0.99 * damage.hit.hit()) - 2).max(1),
                damage.line(0.02).max(10),
            )
        };
        let span = reach(&damage);
        let shown = guarding
            .as_deref()
            .or(lower.as_ref().map(|lower| &*lower.1))
            .map_or(span, |other| span.join(reach(other)));
        let caption = if guarding.is_some() {
            text!("attack-guard-caption")
        } else {
            text!("attack-caption")
        };
        let mut plot = Plot::new(text!("column-damage"), caption, shown, self.hp)
            .listing(Span::new(0, damage.line(1e-6)));
        let mut add = |label: String, heading: Text, damage: &Arc<Damage>| {
            let damage = Arc::clone(damage);
            plot.line(label, heading, move |at_least| damage.at_least(at_least));
        };
        if let Some(guarding) = &guarding {
            add("Dodge".to_owned(), text!("attack-dodge"), &damage);
            add("Guard".to_owned(), text!("attack-guard"), guarding);
        } else {
            add(label(attack.pool), text!("column-chance"), &damage);
            lower
                .iter()
                .for_each(|(pool, damage)| add(label(*pool), text!("choice-lower-crit"), damage));
            add(label(more.0), text!("choice-add-dice", count = 1), &more.1);
        }

        let title = match (kill, self.hp) {
            (Some(kill), Some(hp)) => {
                text!(
                    "attack-title-hp",
                    hit = damage.hit,
                    mean = mean,
                    kill = kill,
                    hp = hp
                )
            }
            _ => text!("attack-title", hit = damage.hit, mean = mean),
        };
        let lower_mean = lower.as_ref().map(|lower| lower.1.mean());
        let worth = lower_mean.and_then(|wanted| attack.dice_to_deal(wanted, DICE.max));
        let check = check(attack.pool, None);
        let figures = json!({
            "check": check, "hit": damage.hit, "mean_damage": mean, "kill": kill, "guard": null,
            "option_means": { "lower_crit": lower_mean, "add_dice": more.1.mean() }, "dice_worth_crit": worth,
        });
        let mut answer = Answer::new(title, figures, plot);
        answer.say(text!(
            "attack-setup",
            check = &check,
            defender = self.defender(),
            power = self.power,
            armor = self.armor
        ));
        if let Some(guarding) = &guarding {
            self.advise_defender(&damage, guarding, &mut answer);
        }
        if damage.hit.is_impossible() {
            answer.say(if self.dice == 0 {
                text!("dx-no-dice")
            } else {
                text!("attack-cannot-hit")
            });
        }
        let mut choices =
            Vec::from_iter(lower_mean.map(|mean| ("lower_crit", text!("choice-lower-crit"), mean)));
        choices.push((
            "add_dice",
            text!("choice-add-dice", count = 1),
            more.1.mean(),
        ));
        let best = rank_averages(&mut answer, (mean, "attack-best"), choices);
        answer.figures["best"] = json!(best);
        match (lower_mean, worth) {
            (Some(_), Some(count @ 1..)) => answer.say(text!("dx-crit-worth", count = count)),
            (Some(_), None) => answer.say(text!("attack-crit-worth-more", count = DICE.max)),
            _ => {}
        }
        if guarding.is_none() && !damage.hit.is_impossible() {
            answer.table(
                text!("attack-table"),
                chance_rows(span, self.hp, |at_least| damage.at_least(at_least)),
            );
        }
        answer.footnotes.push(text!("attack-note"));
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        vec![(Knob::DICE, &mut self.dice), (Knob::CRIT, &mut self.crit)]
    }

    fn rolls(&self) -> Vec<(Text, Check)> {
        let rolled = |(attack, _): (attack::Attack, _)| {
            let target = if let Dodge::Fixed(value) = attack.dodge {
                TARGET.check(value + 1).ok()
            } else {
                None
            };
            (text!("button-roll"), check(attack.pool, target))
        };
        Vec::from_iter(self.attacks().map(rolled))
    }
}
