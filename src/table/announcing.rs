//! What the channel must be told. Every command's response passes through here, so no rule can forget it.

use std::sync::Arc;

use super::draft::Draft;
use super::response::{Delivery, Response};
use super::state::{Fight, RoundNews, SessionStatus, Signature, Table};
use crate::answer::{Refusal, clip};
use crate::character::Actor;

const LONGEST_NAME: usize = 32;
/// Of those whom one panel names. A full party and its GM.
const MOST_SIGNATURES: usize = 13;

impl Draft<'_> {
    /// Refuses what may not be done unseen, and signs what is done to another player's character.
    pub fn announce(&mut self, mut response: Response) -> Result<Response, Refusal> {
        let changes_another = self
            .actors
            .iter()
            .any(|(actor, _)| self.is_anothers(*actor));
        self.must_be_seen = changes_another || self.begins_recording() || self.names_a_gm();
        if self.must_be_seen {
            if let Response::Board(delivery @ Delivery::Update) = &mut response
                && self.caller.is_on_private_message
            {
                *delivery = Delivery::Public;
            }
            self.require_seen(&response)?;
        }
        if changes_another || self.has_adjusted || self.brings_back_effects() {
            self.sign(&response);
        }
        if self.is_public(&response) && !(self.rolls.is_empty() && self.actors.is_empty()) {
            self.note_idle_session(&response);
        }
        Ok(response)
    }

    /// Whether it is meant for the whole channel.
    pub(super) fn is_public(&self, response: &Response) -> bool {
        let is_secret_panel = || {
            self.situation
                .panel
                .as_ref()
                .is_some_and(|panel| panel.is_secret)
        };
        match response {
            Response::Result(result) => !result.is_private,
            Response::Panel { delivery, .. } => {
                *delivery != Delivery::Private && !is_secret_panel()
            }
            Response::Notice { delivery, .. } => *delivery == Delivery::Public,
            Response::Board(delivery) => *delivery != Delivery::Private,
            Response::FightEnded { round, .. } => *round > 0,
            Response::SessionStarted(_) | Response::Recap(_) => true,
            Response::Requoted { .. }
            | Response::Outdated(_)
            | Response::Imported { .. }
            | Response::ForWhom(_)
            | Response::Effects { .. }
            | Response::PastLimit { .. }
            | Response::Ask { .. }
            | Response::Places(_)
            | Response::Enemies(_)
            | Response::Attacks { .. }
            | Response::TakeOver(_)
            | Response::Form(_) => false,
        }
    }

    fn require_seen(&self, response: &Response) -> Result<(), Refusal> {
        if !self.is_public(response) {
            return Err(text!("change-must-be-public").into());
        }
        let is_update = matches!(
            response,
            Response::Board(Delivery::Update)
                | Response::Panel {
                    delivery: Delivery::Update,
                    ..
                }
        );
        let is_hidden = if is_update {
            self.caller.is_on_private_message
        } else {
            self.caller.is_forced_private
        };
        if is_hidden {
            return Err(text!("forced-private").into());
        }
        Ok(())
    }

    /// A character, or a fighter whom a player entered as a stat block.
    fn is_anothers(&self, actor: Actor) -> bool {
        let fighter = self
            .situation
            .fight()
            .and_then(|fight| fight.fighter_of(actor));
        let of_fighter = fighter.and_then(|fighter| fighter.player);
        let player = actor.character().map(|who| who.user).or(of_fighter);
        player.is_some_and(|player| player != self.caller.user)
    }

    /// As undoing a fight's end does.
    fn brings_back_effects(&self) -> bool {
        let mut fighters = self
            .situation
            .fight()
            .into_iter()
            .flat_map(|fight| &fight.fighters);
        !self.undone.is_empty()
            && self.world.table.fight.is_none()
            && fighters.any(|fighter| fighter.player.is_some() && !fighter.state.effects.is_empty())
    }

    fn begins_recording(&self) -> bool {
        let is_recording = |table: &Table| {
            let status = table
                .session
                .map(|session| session.status_at(self.caller.time));
            status == Some(SessionStatus::Open)
        };
        is_recording(&self.situation.table) && !is_recording(&self.world.table)
    }

    /// Whether someone may act for others afterwards who couldn't before.
    fn names_a_gm(&self) -> bool {
        let gms = |table: &Table| {
            let of_fight = table.started_fight().map(|fight: &Fight| fight.gm);
            [of_fight, table.session.and_then(|session| session.gm())]
        };
        let before = gms(&self.world.table);
        gms(&self.situation.table)
            .iter()
            .any(|gm| gm.is_some() && !before.contains(gm))
    }

    /// A result has its author at its head. A message that many press doesn't say whose press it shows.
    fn sign(&mut self, response: &Response) {
        let (user, name) = (self.caller.user, clip(&self.caller.name, LONGEST_NAME));
        match response {
            Response::Board(_) => {
                if let Some(fight) = self.situation.fight_mut() {
                    fight
                        .news
                        .retain(|news| !matches!(news, RoundNews::AppliedBy(_)));
                    fight
                        .news
                        .push(RoundNews::AppliedBy(Signature { user, name }));
                }
            }
            Response::Panel { .. } => {
                if let Some(panel) = self.situation.panel.as_mut().map(Arc::make_mut) {
                    panel.applied_by.retain(|by| by.user != user);
                    panel.applied_by.push(Signature { user, name });
                    if panel.applied_by.len() > MOST_SIGNATURES {
                        panel.applied_by.remove(0);
                    }
                }
            }
            _ => {}
        }
    }

    fn note_idle_session(&mut self, response: &Response) {
        let time = self.caller.time;
        let Some(session) = self
            .situation
            .table
            .session
            .as_mut()
            .filter(|session| session.needs_notice_at(time))
        else {
            return;
        };
        *session = session.with_status(SessionStatus::Idle, time);
        self.has_found_session_idle = true;
        if let (Response::Panel { .. }, Some(panel)) = (response, &mut self.situation.panel) {
            Arc::make_mut(panel).idle_roll = Some(self.caller.event);
        }
    }
}
