//! An attack up to its damage: the roll, and each target's reaction.

use super::perform::Acted;
use crate::answer::question::Given;
use crate::answer::{Refusal, Value};
use crate::character::effects::Timing;
use crate::combat::{Reacting, Reaction, ScoredRoll, Side};
use crate::games::CATALOG;
use crate::notation::without_target;
use crate::request::{Header, Order};
use crate::table::Aimed;
use crate::table::draft::Draft;
use crate::table::event::Rolled;
use crate::table::press::{PanelPress, PickedAttack};
use crate::table::response::{Delivery, Performed, Response};
use crate::table::state::{ATTACKER, Attack, Faces, Fighter, Note, Panel, Row};

/// A fighter's row, which is added if they have none.
pub fn row_for(panel: &mut Panel, fighter: &Fighter) -> usize {
    let found = panel
        .rows
        .iter()
        .position(|row| row.actor == Some(fighter.actor));
    let position = found.unwrap_or_else(|| {
        panel.rows.push(Row::of_fighter(fighter));
        panel.rows.len() - 1
    });
    panel.rows[position].is_gone = false;
    position
}

impl Draft<'_> {
    fn new_attack(&self, fighter: &Fighter, text: &str) -> Result<Panel, Refusal> {
        let seen = self.seen();
        let fight = seen.started_fight()?;
        let is_their_turn = seen
            .current()
            .is_some_and(|current| current.number == fighter.number);
        Ok(Panel {
            language: fight.language,
            rows: vec![Row::of_fighter(fighter)],
            attack: Some(Attack {
                fight: Some(fight.id),
                turn_serial: is_their_turn.then_some(fight.turn_serial),
                ..Attack::default()
            }),
            ..Panel::new(self.caller, text)
        })
    }

    /// Without targets it is not rolled yet, and asks for one.
    pub(super) fn attack(
        &mut self,
        fighter: &Fighter,
        text: &str,
        targets: &[Fighter],
    ) -> Result<Response, Refusal> {
        let context = self.seen().read_context(Some(fighter.actor));
        if context.reader(self.meter).read(text)?.repeats > 1 {
            return Err(text!("attack-no-repeats").into());
        }
        let mut panel = self.new_attack(fighter, text)?;
        self.aim(&mut panel, targets)?;
        Ok(self.show(panel, Delivery::Public))
    }

    /// For an attack that a button has just rolled, such as one with a Titus spent on it.
    pub(super) fn attack_as_rolled(
        &mut self,
        fighter: &Fighter,
        acted: Acted,
    ) -> Result<Response, Refusal> {
        let mut panel = self.new_attack(fighter, &acted.performed.heading)?;
        self.put_attack_roll(&mut panel, acted)?;
        let targets: Vec<_> = self.only_opponent(fighter).into_iter().cloned().collect();
        self.aim(&mut panel, &targets)?;
        Ok(self.show(panel, Delivery::Public))
    }

    /// If its dice or its cost have changed since it was listed, the list is shown anew.
    pub(super) fn attack_as_picked(&mut self, picked: PickedAttack) -> Result<Response, Refusal> {
        let seen = self.seen();
        let fighter = seen.started_fight()?.fighter(picked.by);
        let fighter = fighter.ok_or_else(|| text!("fight-not-in"))?.clone();
        let who = self.sheet(fighter.actor)?;
        let listed = seen.listed_attack(&who, picked.entry)?;
        let targets = seen.aimed_at(fighter.side(), picked.target, &[]);
        let is_target_gone = targets.is_empty() && picked.target != Aimed::AtPicked;
        if listed.stamp() != picked.stamp || is_target_gone || !who.can_use(listed.entry) {
            return Ok(Response::Attacks {
                fighter: picked.by,
                has_changed: true,
                delivery: Delivery::Update,
            });
        }
        let other_way = seen.other_way_to_roll(
            &listed.entry.name,
            &listed.check,
            &seen.read_context(Some(fighter.actor)),
        );
        let text = match other_way.filter(|_| picked.is_other_way) {
            Some(way) => way.text,
            None => listed.entry.name.clone(),
        };
        self.attack(&fighter, &text, &targets)
    }

    fn roll_attack(&mut self, panel: &mut Panel) -> Result<(), Refusal> {
        let attacker = &panel.rows[ATTACKER];
        let context = self.seen().read_context(attacker.actor);
        if context.character.is_none() {
            return Err(text!("character-gone").into());
        }
        let (order, _) = Order::typed(&panel.text, &context, self.meter)?;
        let acted = self.perform(self.roller_of(attacker), &order, None)?;
        self.put_attack_roll(panel, acted)
    }

    fn put_attack_roll(&mut self, panel: &mut Panel, acted: Acted) -> Result<(), Refusal> {
        let (name, attacker) = (acted.name(), acted.by.clone());
        let entry = attacker
            .as_ref()
            .zip(acted.entry)
            .and_then(|((_, who), id)| who.entry(id));
        let heading = &acted.performed.heading;
        let comment = heading.strip_prefix(&name).unwrap_or(heading).trim();
        // It may have been meant as an adjustment.
        let comment = (!comment.is_empty())
            .then(|| text!("strike-comment", comment = Value::clipped(comment, 40)));
        let mut result = self.row_result_of(acted);
        result.footnotes.extend(comment);
        let no_check = || text!("refused-no-check", name = Value::clipped(&panel.text, 40));
        let (mut check, outcome) = result.rolled.pop().ok_or_else(no_check)?;
        if let Some((_, who)) = attacker.as_ref().filter(|_| !name.is_empty()) {
            check = who.rules.armed(check, who, self.meter);
        }
        let rules = CATALOG.combat_for(&check);
        panel.rows[ATTACKER].roll = Some(ScoredRoll::new(&name, &check, &outcome, rules));
        let is_a_weapons_line = || match (&attacker, entry) {
            (Some((_, who)), Some(line)) => {
                who.entries().iter().any(|attack| line.is_damage_of(attack))
            }
            _ => false,
        };
        if let Some(attack) = &mut panel.attack {
            attack.traits = attacker
                .as_ref()
                .map(|(_, who)| who.attack_traits(&name, entry))
                .unwrap_or_default();
            attack.traits.pierces |= rules.is_spell_damage(&check) && !is_a_weapons_line();
            attack.faces = Some(Faces::of(&outcome));
            attack.footnotes = std::mem::take(&mut result.footnotes);
        }
        result.report.leave_out_the_roll();
        self.put_in_row(panel, ATTACKER, result);
        let turn_of = |panel: &Panel| panel.attack.as_ref()?.turn_serial;
        let came_before = |other: &Panel| {
            other.id != panel.id
                && other.attack_roll().is_some()
                && turn_of(other) == turn_of(panel)
        };
        let is_beside_turn = turn_of(panel).is_none() || self.newest_open(came_before).is_some();
        let is_counter_attack = entry.is_some_and(|entry| entry.timing == Some(Timing::Auto));
        match &attacker {
            Some((actor, _)) if is_beside_turn && !is_counter_attack => {
                self.use_up_extra_turn(*actor)
            }
            _ => Ok(()),
        }
    }

    /// Adds targets, and rolls the attack if it has waited for one.
    pub(super) fn aim(&mut self, panel: &mut Panel, targets: &[Fighter]) -> Result<(), Refusal> {
        if !targets.is_empty() && panel.attack_roll().is_none() {
            self.roll_attack(panel)?;
        }
        for target in targets {
            let row = row_for(panel, target);
            if row == ATTACKER {
                return Err(text!("attack-on-self").into());
            }
            self.make_target(panel, row)?;
        }
        Ok(())
    }

    pub(super) fn reactions(&self, panel: &Panel, row: usize) -> Result<Vec<Reacting>, Refusal> {
        let who = panel.rows[row]
            .actor
            .and_then(|actor| self.situation.sheet(actor));
        self.seen().reactions(panel, row, who.map(|who| &**who))
    }

    /// An enemy reacts at once, and so does anyone who has nothing to decide.
    pub(super) fn make_target(&mut self, panel: &mut Panel, row: usize) -> Result<(), Refusal> {
        panel.touch(row).defence.is_target = true;
        let Some(attack) = panel.attack_roll().filter(|_| panel.is_pending(row)) else {
            return Ok(());
        };
        let is_opposed = CATALOG.combat_for(&attack.check).style().is_opposed;
        if panel
            .attack
            .as_ref()
            .is_some_and(|attack| attack.traits.allows_no_reaction)
        {
            panel.rows[row].defence.reaction = Some(Reaction::Nothing);
            return Ok(());
        }
        let mut reactions = self.reactions(panel, row)?;
        reactions.sort_by_key(|reacting| !reacting.advised);
        match reactions.into_iter().next() {
            Some(best) if panel.rows[row].side() == Side::Enemies => {
                self.react(panel, row, best)?;
            }
            None if !is_opposed => panel.rows[row].defence.reaction = Some(Reaction::Nothing),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn react(
        &mut self,
        panel: &mut Panel,
        row: usize,
        reacting: Reacting,
    ) -> Result<Option<Performed>, Refusal> {
        let defence = &mut panel.touch(row).defence;
        (defence.reaction, defence.fixed_score) = (Some(reacting.reaction), reacting.fixed);
        let Some(intent) = reacting.roll else {
            return Ok(None);
        };
        let name = match intent.values.first() {
            Some(Given::Word(text)) => without_target(text).to_owned(),
            _ => String::new(),
        };
        let roller = self.roller_of(&panel.rows[row]);
        let header = Header::following(
            self.caller.event,
            roller.actor.map(|actor| actor.id()),
            &name,
        );
        let earlier = self.rolls.len();
        let mut result = self.perform_for_row(roller, &Order::new(intent, header)?)?;
        if let Some((check, outcome)) = result.rolled.pop() {
            let rules = CATALOG.combat_for(&check);
            // How many dice an enemy dodges with is the GM's secret.
            let are_dice_seen = rules.style().is_opposed || panel.rows[row].side() == Side::Party;
            result.report.faces = are_dice_seen.then(|| Faces::of(&outcome));
            panel.rows[row].roll = Some(ScoredRoll::new(&name, &check, &outcome, rules));
        }
        result.report.leave_out_the_roll();
        if panel.rows[row].side() == Side::Enemies {
            for roll in &mut self.rolls[earlier..] {
                if let Rolled::Check { name, outcome, .. } = &roll.rolled {
                    roll.rolled = Rolled::Reaction {
                        name: name.clone(),
                        total: outcome.total,
                    };
                }
            }
        }
        let performed = result.performed.take();
        self.put_in_row(panel, row, result);
        Ok(performed)
    }

    pub fn press_attack(
        &mut self,
        mut panel: Panel,
        revision: u32,
        press: PanelPress,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        if let Err(over) = self.seen().running_attack(&panel) {
            // The fight's end takes nobody's right to undo what was done to them.
            let was_hit = panel.last_step_done_to(self.caller.user).is_some();
            return if was_hit && matches!(press, PanelPress::Undo) {
                self.undo_own_wounds(panel)
            } else {
                Err(over)
            };
        }
        match press {
            PanelPress::Board => self.board_after_attack(&panel),
            _ if panel.is_closed => Ok(self.refresh()),
            PanelPress::Undo if revision == panel.revision => {
                if self
                    .seen()
                    .acts_for(&panel, &panel.rows[panel.row_that_undoes()])
                {
                    self.undo_attack(panel)
                } else {
                    self.undo_own_wounds(panel)
                }
            }
            PanelPress::Damage { by, life } => self.damage(panel, by, life, answers),
            PanelPress::Adjust if panel.has_dealt_damage() && answers.is_some() => {
                Err(text!("adjust-too-late").into())
            }
            _ if panel.has_dealt_damage() => Ok(self.refresh()),
            PanelPress::Aim(aimed) if !panel.has_targets() => {
                let targets = self.seen().aimed_at(
                    panel.rows[ATTACKER].side(),
                    aimed,
                    answers.unwrap_or_default(),
                );
                self.aim(&mut panel, &targets)?;
                Ok(self.show(panel, Delivery::Update))
            }
            PanelPress::Oppose => self.oppose(panel, answers),
            PanelPress::Cover { row, by } => self.cover(panel, row, by),
            PanelPress::Assist(key) if panel.rows[ATTACKER].changed_at <= revision => {
                self.assist(panel, key)
            }
            PanelPress::Adjust => self.adjust(panel, answers),
            _ => Ok(self.refresh()),
        }
    }

    /// For a player who was hit: what the attack did to them, and all that they have done about it since.
    fn undo_own_wounds(&mut self, mut panel: Panel) -> Result<Response, Refusal> {
        let user = self.caller.user;
        let first = panel
            .last_step_done_to(user)
            .ok_or_else(|| text!("undo-nothing-of-yours"))?;
        for step in panel.steps[first..]
            .iter_mut()
            .rev()
            .filter(|step| step.owners.contains(&user))
        {
            self.take_back_own_part(step.event)?;
            step.owners.retain(|&owner| owner != user);
        }
        for position in 0..panel.rows.len() {
            if panel.rows[position].player == Some(user) {
                let row = panel.touch(position);
                row.defence.after_damage.push(Note::Undone);
                row.follow_ups.clear();
            }
        }
        Ok(self.show(panel, Delivery::Update))
    }

    /// Takes back the damage and all that followed it or, before any damage, the whole attack.
    fn undo_attack(&mut self, mut panel: Panel) -> Result<Response, Refusal> {
        let kept = panel.steps_before_damage();
        for step in panel.steps.split_off(kept).iter().rev() {
            self.refund(step.event)?;
        }
        panel.is_closed = !panel.has_dealt_damage();
        for row in 0..panel.rows.len() {
            let row = panel.touch(row);
            row.defence.after_damage.clear();
            row.follow_ups.clear();
        }
        if let Some(attack) = &mut panel.attack {
            // A number that was typed may have been mistyped, and is asked for again.
            attack.blows.retain(|blow| blow.was_rolled);
            for blow in &mut attack.blows {
                blow.applied_after = None;
            }
        }
        Ok(self.show(panel, Delivery::Update))
    }
}
