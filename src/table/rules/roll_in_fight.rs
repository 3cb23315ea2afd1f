//! A typed roll that is an attack, or is made for someone else.

use std::sync::Arc;

use crate::answer::{Refusal, Value};
use crate::character::effects::Until;
use crate::character::{Actor, LoadedCharacter};
use crate::notation::{NamedChecks, Reading, tidy};
use crate::odds::Meter;
use crate::request::{Order, ReadContext, means_everyone, split_off_names};
use crate::table::command::TypedRoll;
use crate::table::draft::Draft;
use crate::table::response::{Delivery, Response};
use crate::table::state::{Fighter, Panel, Row};
use crate::table::visible::{Present, several_named};
use crate::table::{ListedAttack, attacks_of};

/// Whether a text is one public roll of an attack.
pub(super) fn is_attack(text: &str, context: &ReadContext, meter: &Meter) -> bool {
    let (Some(who), Ok(reading)) = (&context.character, context.reader(meter).read_in_full(text))
    else {
        return false;
    };
    let entry = who.entry_in(&reading);
    let line = &reading.line;
    !line.secret && line.repeats == 1 && who.is_attack(&reading.name, entry, &line.check)
}

impl Draft<'_> {
    /// `攻撃 影1 影2`, with the names as its targets. `None` unless it is an attack or an effect with such names after it.
    pub(super) fn with_targets_apart(
        &self,
        roll: &TypedRoll,
        roller: Option<Actor>,
    ) -> Option<TypedRoll> {
        let seen = self.seen();
        let cues = seen.cues(self.caller.user);
        let (text, names) = split_off_names(roll.text.trim(), &cues.names)
            .filter(|_| roll.targets.is_none() && !cues.names.is_empty())?;
        // A name in the middle of a comment is no target: `一の型 葵 の仇`.
        let are_names_last = tidy(&roll.text).ends_with(&tidy(&names));
        let aimed = TypedRoll {
            text: text.clone(),
            targets: Some(names),
            ..roll.clone()
        };
        let is_theirs = |actor: Actor| {
            let context = seen.read_context(Some(actor));
            let Some(who) = &context.character else {
                return false;
            };
            let is_its_attack = |reading: Reading| {
                let is_one_roll = !reading.line.secret && reading.line.repeats == 1;
                let is_clear = are_names_last || !reading.has_comment;
                cues.has_fight && is_one_roll && is_clear && who.may_be_aimed(&reading)
            };
            who.names().called(&roll.text).is_none()
                && (self.gift_typed(&aimed, actor).is_some()
                    || context
                        .reader(self.meter)
                        .read_in_full(&text)
                        .is_ok_and(is_its_attack))
        };
        let enemy = seen
            .current()
            .map(|current| current.actor)
            .filter(|actor| actor.is_enemy());
        roller
            .into_iter()
            .chain(enemy)
            .any(is_theirs)
            .then_some(aimed)
    }

    /// On an enemy's turn, the GM's public attack, effect or check of the game's is that enemy's.
    pub(super) fn roll_for_current_enemy(
        &mut self,
        roll: &TypedRoll,
    ) -> Result<Option<Response>, Refusal> {
        let seen = self.seen();
        let is_open = roll.actor.is_none()
            && !roll.is_private
            && seen.is_fights_gm()
            && self.situation.table.started_fight().is_some();
        let Some(enemy) = seen
            .current()
            .filter(|current| is_open && current.actor.is_enemy())
        else {
            return Ok(None);
        };
        // A GM who plays means their own character by whatever that can roll.
        if seen.plays()
            && Order::typed(&roll.text, &seen.read_context(seen.in_use()), self.meter).is_ok()
        {
            return Ok(None);
        }
        if let Some(gift) = self.gift_typed(roll, enemy.actor) {
            return self.give(&gift, false, None).map(Some);
        }
        let context = seen.read_context(Some(enemy.actor));
        let (Some(who), Ok(reading)) = (
            &context.character,
            context.reader(self.meter).read_in_full(&roll.text),
        ) else {
            return Ok(None);
        };
        let line = &reading.line;
        let game = line.check.grammar().name;
        let is_games_formula = reading.name.is_empty()
            && game == who.game()
            && !line.check.is_ordinary(context.dialect());
        let is_listed = |attack: &ListedAttack| {
            who.entry_in(&reading)
                .is_some_and(|entry| entry.id == attack.entry.id)
        };
        let is_aimed = roll.targets.is_some() && who.may_be_aimed(&reading);
        let is_an_attack =
            is_games_formula || is_aimed || attacks_of(who, self.meter).iter().any(is_listed);
        if !is_an_attack || line.secret || line.repeats > 1 || roll.is_said_to_the_table {
            return Ok(None);
        }
        self.roll_in_fight(roll, Some(enemy.into()), true).map(Some)
    }

    /// With a target, for someone who is `named`, or of an attack. Only an attack needs a fight.
    pub(super) fn roll_in_fight(
        &mut self,
        roll: &TypedRoll,
        named: Option<Present>,
        is_known_attack: bool,
    ) -> Result<Response, Refusal> {
        let seen = self.seen();
        let roller = match named {
            Some(named) => named,
            None => {
                let fight = seen.started_fight()?;
                let own = seen.in_use().and_then(|actor| fight.fighter_of(actor));
                own.ok_or_else(|| text!("fight-not-in"))?.into()
            }
        };
        let context = seen.read_context(Some(roller.actor));
        let typed = Order::typed(&roll.text, &context, self.meter);
        if let Some(change) = roll.text.trim().strip_prefix([':', '：']) {
            return match typed {
                Ok((order, _)) if !roller.actor.is_enemy() => {
                    self.roll_for(&roller, &roll.text, &order, roll.is_private)
                }
                // An enemy's numbers are for the GM's eyes, and a status is no counter.
                _ => self.correct(&[roller.actor], &change.replace([':', '：'], " ")),
            };
        }
        let (order, is_secret) = typed?;
        if let Some(asked) = order.asks() {
            return Err(text!("ask-without-target", what = asked.title).into());
        }
        let is_private = roll.is_private || is_secret;
        let is_marked = is_attack(&roll.text, &context, self.meter);
        let is_fighting = self
            .situation
            .table
            .started_fight()
            .is_some_and(|fight| fight.fighter_of(roller.actor).is_some());
        if roll.targets.is_none() && (is_private || !is_fighting || !(is_marked || is_known_attack))
        {
            return self.roll_for(&roller, &roll.text, &order, is_private);
        }
        if is_private {
            return Err(text!("attack-not-secret").into());
        }
        let fight = seen.started_fight()?;
        let fighter = fight
            .fighter_of(roller.actor)
            .ok_or_else(|| text!("fight-not-in"))?
            .clone();
        let targets = match &roll.targets {
            Some(text) if means_everyone(text) => seen.opponents(fighter.side()),
            Some(text) if let Some(there) = seen.opponents_at(fighter.side(), text) => there,
            Some(text) => several_named(&fight.fighters, text)?,
            None => self.only_opponent(&fighter),
        };
        let targets: Vec<_> = targets.into_iter().cloned().collect();
        let unspent = context.character.as_ref();
        let unspent = unspent.and_then(|who| who.in_place_of_spent(&roll.text));
        let response = self.attack(&fighter, unspent.unwrap_or(&roll.text), &targets)?;
        if !is_marked && !fighter.actor.is_enemy() {
            self.note_buffs_left_out(&context);
        }
        Ok(response)
    }

    /// For a check that only its target has made an attack.
    fn note_buffs_left_out(&mut self, context: &ReadContext) {
        let marks_attacks = |who: &&Arc<LoadedCharacter>| !who.rules.facts().attacks_with_any_check;
        let effects = context
            .character
            .iter()
            .filter(marks_attacks)
            .flat_map(|who| who.effects());
        let names: Vec<_> = effects
            .filter(|effect| effect.until == Until::Attack)
            .map(|effect| Value::clipped(&effect.name, 20))
            .collect();
        let panel = self.situation.panel.as_mut().map(Arc::make_mut);
        if let Some(attack) = panel
            .and_then(|panel| panel.attack.as_mut())
            .filter(|_| !names.is_empty())
        {
            attack
                .footnotes
                .push(text!("buffs-left-out", names = Value::List(names)));
        }
    }

    /// Empty where there is a choice.
    pub(super) fn only_opponent(&self, fighter: &Fighter) -> Vec<&Fighter> {
        let opponents = self.seen().opponents(fighter.side());
        if opponents.len() == 1 {
            opponents
        } else {
            Vec::new()
        }
    }

    /// In a panel of one row, where whoever controls the fighter can press what follows.
    pub(super) fn roll_for(
        &mut self,
        roller: &Present,
        text: &str,
        order: &Order,
        is_private: bool,
    ) -> Result<Response, Refusal> {
        if let Some(asked) = order.asks() {
            return Err(asked.title.into());
        }
        let mut panel = Panel {
            is_secret: is_private,
            is_for_one: true,
            rows: vec![Row::from(roller)],
            ..Panel::new(self.caller, text)
        };
        self.act_in_row(&mut panel, 0, order)?;
        Ok(self.show(panel, Delivery::new(is_private)))
    }
}
