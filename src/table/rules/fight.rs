//! Preparing, starting and ending a fight, and who is in it.

use std::sync::Arc;

use crate::answer::Refusal;
use crate::character::{Actor, FightState, Sheet};
use crate::combat::Side;
use crate::games::CATALOG;
use crate::notation::name_key;
use crate::request::{as_enemy, free_name};
use crate::table::draft::Draft;
use crate::table::response::{Delivery, Response};
use crate::table::state::{ENEMIES, Fight, FightChange, Fighter, OwnedSheet, Progress};
use crate::table::visible::one_named;

impl Draft<'_> {
    /// Makes the fight if there is none. A manager who isn't its GM is asked whether to take it over.
    fn claim_fight(&mut self) -> Option<Response> {
        if let Some(fight) = self.situation.fight() {
            return (fight.gm != self.caller.user).then_some(Response::TakeOver(fight.id));
        }
        self.situation.table.fight = Some(Arc::new(Fight {
            id: self.caller.event.0 as u32,
            gm: self.caller.user,
            language: self.caller.language,
            fighters: Vec::new(),
            absent: Vec::new(),
            last_number: 0,
            progress: Progress::default(),
            turn_serial: 0,
            history: Vec::new(),
            news: Vec::new(),
        }));
        self.record_in_fight(FightChange::Created);
        None
    }

    /// The channel is told, since the new GM sees the enemies.
    pub(super) fn take_over(&mut self) -> Result<Response, Refusal> {
        let user = self.caller.user;
        let from = std::mem::replace(&mut self.fight_mut()?.gm, user);
        if from != user {
            self.record_in_fight(FightChange::TakenOver { from });
        }
        let told = text!("fight-taken-over", name = self.caller.name.as_str());
        Ok(Response::notice(told, Delivery::Public))
    }

    fn add_enemies(&mut self, sheets: &[Sheet]) -> Result<(), Refusal> {
        if sheets.is_empty() {
            return Ok(());
        }
        let (seen, meter) = (self.seen(), self.meter);
        let current = seen.current().map(|current| current.number);
        let members = seen.party().iter().map(|member| &member.name);
        let fighters = seen.fighters().iter().map(|fighter| &fighter.name);
        let mut taken: Vec<_> = members.chain(fighters).map(|name| name_key(name)).collect();

        let fight = self.fight_mut()?;
        ENEMIES.check_count(fight.on_side(Side::Enemies).count() + sheets.len())?;
        fight.progress.under_way = current.filter(|_| fight.has_started());
        let mut added = Vec::new();
        for sheet in sheets {
            fight.last_number += 1;
            // With the fight's id in it, an old event's Undo reaches no new enemy.
            let id = i64::from(fight.id) << 16 | i64::from(fight.last_number);
            let name = free_name(&sheet.name, &taken);
            let enemy = as_enemy(
                id,
                Sheet {
                    name,
                    ..sheet.clone()
                },
                meter,
            )?;
            taken.push(name_key(enemy.name()));
            added.push(Actor::Enemy { enemy: id });
            fight.fighters.push(Fighter {
                number: fight.last_number,
                actor: Actor::Enemy { enemy: id },
                player: None,
                name: enemy.name().to_owned(),
                sheet: Some(OwnedSheet(Arc::new(enemy))),
                state: FightState::default(),
            });
        }
        self.record_in_fight(FightChange::EnemiesAdded(added));
        self.situation.sync_with_party();
        Ok(())
    }

    pub fn prepare_fight(&mut self, sheets: &[Sheet]) -> Result<Response, Refusal> {
        if let Some(question) = self.claim_fight() {
            return Ok(question);
        }
        self.add_enemies(sheets)?;
        Ok(added(sheets))
    }

    /// One that has started already takes back the members who were removed from it.
    pub fn start_fight(&mut self, sheets: &[Sheet]) -> Result<Response, Refusal> {
        if !sheets.is_empty() && self.situation.table.started_fight().is_none() {
            return self.prepare_fight(sheets);
        }
        if let Some(question) = self.claim_fight() {
            return Ok(question);
        }
        self.add_enemies(sheets)?;
        let fight = self.fight_mut()?;
        let before = fight.progress.clone();
        fight.progress.round = before.round.max(1);
        let mut brought_back = Vec::new();
        for absent in fight.absent.iter_mut().filter(|absent| absent.was_removed) {
            absent.was_removed = false;
            brought_back.push(absent.fighter.actor);
        }
        if !brought_back.is_empty() {
            self.record_in_fight(FightChange::BroughtBack(brought_back));
        }
        self.situation.sync_with_party();
        if before.round == 0 {
            self.open_round()?;
            self.record_turn(before)?;
        }
        if !self.changes.is_empty() {
            self.add_to_history()?;
        }
        if !sheets.is_empty() {
            return Ok(added(sheets));
        }
        Ok(Response::Board(Delivery::Public))
    }

    pub fn start_saved(&mut self, sheets: &[Sheet]) -> Result<Response, Refusal> {
        if let Some(question) = self.claim_fight() {
            return Ok(question);
        }
        self.add_enemies(sheets)?;
        self.start_fight(&[])
    }

    pub fn show_fight(&self, is_private: bool) -> Result<Response, Refusal> {
        let seen = self.seen();
        let has_started = seen.known_fight()?.has_started();
        if seen.is_fights_gm() && (is_private || !has_started) {
            return Ok(Response::Enemies(Vec::new()));
        }
        Ok(Response::Board(Delivery::new(is_private)))
    }

    pub fn remove_fighter(&mut self, name: &str) -> Result<Response, Refusal> {
        let actor = one_named(self.seen().fighters(), name)?.actor;
        let fight = self.fight_mut()?;
        let has_started = fight.has_started();
        let fighter = take_out(fight, actor).ok_or_else(|| text!("fight-none"))?;
        let told = text!("fight-removed", name = fighter.name.as_str());
        self.record_in_fight(FightChange::Removed(Box::new(fighter)));
        self.situation.sync_with_party();
        if !has_started {
            return Ok(Response::Enemies(vec![told]));
        }
        self.add_to_history()?;
        Ok(Response::Board(Delivery::Public))
    }

    /// Its fighters' statuses and initiative go with it.
    pub fn end_fight(&mut self) -> Result<Response, Refusal> {
        let fight = self
            .situation
            .table
            .fight
            .clone()
            .ok_or_else(|| text!("fight-none"))?;
        self.record_in_fight(FightChange::Ended(Box::new(Fight::clone(&fight))));
        let standing = fight
            .on_side(Side::Party)
            .filter_map(|fighter| self.situation.sheet(fighter.actor).cloned());
        let party: Vec<_> = standing.collect();
        let enemies = fight
            .on_side(Side::Enemies)
            .filter_map(|enemy| self.situation.sheet(enemy.actor));
        let enemies: Vec<_> = enemies.map(Arc::as_ref).collect();
        let next = party
            .iter()
            .find_map(|who| CATALOG.combat_of(who).after_fight(&enemies));
        self.situation.table.fight = None;
        self.situation.sync_with_party();
        Ok(Response::FightEnded {
            round: fight.progress.round,
            gm: fight.gm,
            party,
            next,
        })
    }
}

fn added(sheets: &[Sheet]) -> Response {
    Response::Enemies(vec![text!("fight-added", count = sheets.len())])
}

pub(super) fn take_out(fight: &mut Fight, actor: Actor) -> Option<Fighter> {
    let fighter = fight.fighter_of(actor)?.clone();
    fight.send_away(fighter.clone(), true);
    Some(fighter)
}
