//! What each row of a panel may do next, worked out from the characters as they now stand.

use super::choice::{Choice, Does, follow_up_key};
use super::recoveries::WayBack;
use super::viewer::Visible;
use crate::answer::{Refusal, Value};
use crate::character::stats::ARMOR;
use crate::character::{Actor, LoadedCharacter};
use crate::combat::{Defender, Reacting, Reaction};
use crate::games::CATALOG;
use crate::request::Order;
use crate::table::press::ChoiceKey;
use crate::table::state::{ATTACKER, Amount, Panel, Row};

const MOST_FOLLOW_UPS: usize = 3;

impl Visible<'_> {
    pub fn choices(&self, panel: &Panel, position: usize) -> Vec<Choice> {
        let row = &panel.rows[position];
        let mut choices = Vec::new();
        match &panel.attack {
            _ if panel.is_closed || row.is_gone || self.situation.has_left(panel, row) => {
                return choices;
            }
            None if !row.is_done => return self.ways_to_roll(panel, row).unwrap_or_default(),
            None => {}
            Some(_) if self.running_attack(panel).is_err() => return choices,
            Some(_) if panel.is_pending(position) => {
                let who = row.actor.and_then(|actor| self.sheet(actor));
                let reactions = self.reactions(panel, position, who.map(|who| &**who));
                choices.extend(reactions.unwrap_or_default().into_iter().map(of_reaction));
            }
            Some(_) => choices = self.recoveries(row),
        }
        let is_needed = !self.is_settled_by_an_ally(panel, row);
        for follow_up in row.follow_ups.iter().take(MOST_FOLLOW_UPS) {
            let key = follow_up_key(follow_up.order.kind.tag, &follow_up.label);
            if choices.iter().all(|choice| choice.key != key)
                && let Some(does) = self.who_follows_up(follow_up.order.clone(), row.actor)
            {
                choices.push(Choice {
                    key,
                    label: follow_up.label.clone(),
                    advised: is_needed && follow_up.advised && matches!(does, Does::FollowUp(_)),
                    outlook: Value::EMPTY,
                    chance: None,
                    falls: None,
                    does,
                });
            }
        }
        choices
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
        let added = panel
            .attack
            .as_ref()
            .map_or(0, |attack| Amount::sum(&attack.more_damage));
        let adjusted = row.reduction(who).saturating_sub(added);
        let defender = Defender {
            who,
            side: row.side(),
            typed: row.defence.typed.clone(),
            taken_off: self
                .armor(panel, position, who)
                .saturating_add(adjusted)
                .clamp(-9999, 9999),
        };
        let mut reactions = rules.reactions(attack, &defender, self.meter)?;
        // The figures are of one hit, and a coverer may take two.
        for reacting in reactions.iter_mut().filter(|_| panel.is_covering(position)) {
            (reacting.outlook, reacting.falls) = (Value::EMPTY, None);
        }
        Ok(reactions)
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
        who.and_then(|who| who.stat(ARMOR)).unwrap_or(0)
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
            return Some(Does::FollowUp(
                order.paid_by(Some(actor.id()), actor.character()),
            ));
        }
        let mut allies = self.party().iter().filter_map(|member| member.actor());
        allies
            .any(|ally| self.can_pay(&order, ally))
            .then_some(Does::Help(order))
    }

    /// For a character whom this attack has felled.
    fn recoveries(&self, row: &Row) -> Vec<Choice> {
        let Some(actor) = row.actor.filter(|_| !row.defence.after_damage.is_empty()) else {
            return Vec::new();
        };
        let as_choice = |way: WayBack| Choice {
            key: follow_up_key(way.order.kind.tag, &way.label),
            label: way.label,
            advised: way.advised,
            outlook: way.outlook.into(),
            chance: None,
            falls: None,
            does: Does::FollowUp(way.order),
        };
        self.ways_back(actor).into_iter().map(as_choice).collect()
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
        falls: reacting.falls,
        does: Does::React(reacting),
    }
}
