//! What each row of a panel may do next, worked out from the characters as they now stand.

use super::turns::is_down;
use super::viewer::Visible;
use crate::answer::glance::Glance;
use crate::answer::{Offered, Refusal, Text, Value};
use crate::character::stats::ARMOR;
use crate::character::{Actor, LoadedCharacter};
use crate::combat::{Defender, Reacting, Reaction};
use crate::games::CATALOG;
use crate::notation::Check;
use crate::odds::{Chance, Meter};
use crate::request::{EventId, Header, Order, ReadContext, Stamp};
use crate::table::press::ChoiceKey;
use crate::table::state::{ATTACKER, Panel, Row};

const MOST_FOLLOW_UPS: usize = 3;

pub struct Choice {
    pub key: ChoiceKey,
    pub label: Text,
    pub advised: bool,
    /// What it would give.
    pub outlook: Value,
    /// Of passing, for a way to roll a called check.
    pub chance: Option<Chance>,
    pub(in crate::table) does: Does,
}

pub(in crate::table) enum Does {
    /// Rolls a called check.
    Roll(Order),
    React(Reacting),
    FollowUp(Order),
    /// One that the row's own character can't pay for, and an ally may.
    Help(Order),
}

pub(in crate::table) fn follow_up_key(tag: &str, label: &Text) -> ChoiceKey {
    ChoiceKey::FollowUp(Stamp::of(&format!("{tag} {label:?}")))
}

impl Choice {
    pub fn is_follow_up(&self) -> bool {
        matches!(self.key, ChoiceKey::FollowUp(_))
    }
}

impl Visible<'_> {
    pub fn choices(&self, panel: &Panel, position: usize) -> Vec<Choice> {
        let row = &panel.rows[position];
        let mut choices = Vec::new();
        match &panel.attack {
            _ if panel.is_closed || row.is_gone => return choices,
            None if !row.is_done => return self.ways_to_roll(panel, position).unwrap_or_default(),
            None => {}
            Some(_) if self.running_attack(panel).is_err() => return choices,
            Some(_) if panel.is_pending(position) => {
                let who = row.actor.and_then(|actor| self.sheet(actor));
                let reactions = self.reactions(panel, position, who.map(|who| &**who));
                choices.extend(reactions.unwrap_or_default().into_iter().map(of_reaction));
            }
            Some(_) => choices = self.recoveries(row),
        }
        for follow_up in row.follow_ups.iter().take(MOST_FOLLOW_UPS) {
            let key = follow_up_key(follow_up.order.kind.tag, &follow_up.label);
            if choices.iter().all(|choice| choice.key != key)
                && let Some(does) = self.who_follows_up(follow_up.order.clone(), row.actor)
            {
                choices.push(Choice {
                    key,
                    label: follow_up.label.clone(),
                    advised: follow_up.advised && matches!(does, Does::FollowUp(_)),
                    outlook: Value::EMPTY,
                    chance: None,
                    does,
                });
            }
        }
        choices
    }

    /// A called check means the same to everyone, so it is read without anybody's presets.
    pub(in crate::table) fn call_context(&self, row: &Row) -> ReadContext {
        ReadContext {
            presets: None,
            ..self.read_context(row.actor)
        }
    }

    /// `Err` says why the row can't roll the called check.
    pub fn ways_to_roll(&self, panel: &Panel, row: usize) -> Result<Vec<Choice>, Refusal> {
        let context = self.call_context(&panel.rows[row]);
        let check_of = |text: &str| Some(context.reader(self.meter).read(text).ok()?.check);
        let way = |key, label, text: &str, check: Option<&Check>| -> Result<Choice, Refusal> {
            let (order, _) = Order::typed(text, &context, self.meter)?;
            let glance = check.and_then(|check| {
                let most = Meter::AUTOCOMPLETE / 4;
                self.meter.sparing(most, |part| Glance::at(check, part))
            });
            let chance = glance.and_then(|glance| glance.chance);
            let outlook = chance.map(Value::from).or(check.map(Value::from));
            Ok(Choice {
                key,
                label,
                advised: true,
                outlook: outlook.unwrap_or(Value::EMPTY),
                chance,
                does: Does::Roll(order),
            })
        };

        let check = check_of(&panel.text);
        let mut usual = way(
            ChoiceKey::Roll,
            text!("button-roll"),
            &panel.text,
            check.as_ref(),
        )?;
        let style = check
            .as_ref()
            .map(|check| CATALOG.combat_for(check).style());
        let Some(other_way) = style.and_then(|style| style.other_way) else {
            return Ok(vec![usual]);
        };
        let text = format!("{} {}", panel.text, other_way.text);
        let Some(other_check) = check_of(&text).filter(|other| Some(other) != check.as_ref())
        else {
            return Ok(vec![usual]);
        };
        let mut other = way(
            ChoiceKey::OtherWay,
            (other_way.label)(),
            &text,
            Some(&other_check),
        )?;
        let chances = other.chance.zip(usual.chance);
        other.advised = chances.is_some_and(|(other, usual)| other.beats(usual));
        usual.advised = !other.advised;
        Ok(vec![usual, other])
    }

    /// `who` is the sheet of the row's own character.
    pub(in crate::table) fn reactions(
        &self,
        panel: &Panel,
        position: usize,
        who: Option<&LoadedCharacter>,
    ) -> Result<Vec<Reacting>, Refusal> {
        let attack = panel
            .attack_roll()
            .ok_or_else(|| text!("unreadable-button"))?;
        let (rules, row) = (CATALOG.combat_for(&attack.check), &panel.rows[position]);
        if who.is_some_and(|who| !rules.condition(who).may_react) {
            // Somebody may yet clear the status, or cover them.
            let nothing = Reacting::new(Reaction::Nothing, text!("reaction-forbidden"));
            return Ok(vec![nothing.advised_if(true)]);
        }
        let defender = Defender {
            who,
            side: row.side(),
            typed: row.defence.typed.clone(),
            armor: self.armor(panel, position, who),
        };
        rules.reactions(attack, &defender, self.meter)
    }

    /// As far as it counts against this attack.
    pub(in crate::table) fn armor(
        &self,
        panel: &Panel,
        row: usize,
        who: Option<&LoadedCharacter>,
    ) -> i32 {
        let pierces = panel
            .attack
            .as_ref()
            .is_some_and(|attack| attack.traits.pierces);
        if pierces && row != ATTACKER {
            return 0;
        }
        who.and_then(|who| who.number(ARMOR)).unwrap_or(0)
    }

    pub(in crate::table) fn can_pay(&self, order: &Order, actor: Actor) -> bool {
        let (Some(who), Ok(action)) = (self.sheet(actor), order.action()) else {
            return false;
        };
        action.quote(who).is_ok()
    }

    /// `None` for what nobody at the table can do.
    fn who_follows_up(&self, order: Order, actor: Option<Actor>) -> Option<Does> {
        if !order.action().ok()?.is_for_any_presser() {
            return Some(Does::FollowUp(order));
        }
        if let Some(actor) = actor.filter(|&actor| self.can_pay(&order, actor)) {
            return order.for_presser(Some(actor.id())).ok().map(Does::FollowUp);
        }
        let mut allies = self.party().iter().filter_map(|member| member.actor());
        allies
            .any(|ally| self.can_pay(&order, ally))
            .then_some(Does::Help(order))
    }

    /// For a character whom this attack has felled.
    fn recoveries(&self, row: &Row) -> Vec<Choice> {
        let mut choices = Vec::new();
        let was_hurt = row.player.is_some() && !row.defence.after_damage.is_empty();
        let Some(who) = row.actor.and_then(|actor| self.sheet(actor)) else {
            return choices;
        };
        if !was_hurt || !is_down(who) {
            return choices;
        }
        for recovery in CATALOG.combat_of(who).recoveries(who, self.meter) {
            let header = Header::following(EventId::default(), Some(who.character.id), "");
            if let Offered::Do(intent) = recovery.offer.action
                && let Ok(order) = Order::new(intent, header)
            {
                choices.push(Choice {
                    key: follow_up_key(order.kind.tag, &recovery.offer.label),
                    label: recovery.offer.label,
                    advised: recovery.offer.advised,
                    outlook: recovery.outlook.into(),
                    chance: None,
                    does: Does::FollowUp(order),
                });
            }
        }
        choices
    }
}

fn of_reaction(reacting: Reacting) -> Choice {
    Choice {
        key: ChoiceKey::React {
            reaction: reacting.reaction,
            way: reacting.way,
        },
        label: reacting.label.clone(),
        advised: reacting.advised,
        outlook: reacting.outlook.clone(),
        chance: None,
        does: Does::React(reacting),
    }
}
