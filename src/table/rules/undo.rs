//! Undo, for every command: at a player's word, or because a reply was never shown.

use crate::answer::{Answer, Refusal, Text};
use crate::character::Actor;
use crate::request::EventRef;
use crate::table::command::UndoCause;
use crate::table::draft::Draft;
use crate::table::response::{ActionResult, Delivery, Response};
use crate::table::state::{Change, EventStatus, FightChange, PastEvent, Reversal};

fn starts_the_fight(change: &Change) -> bool {
    match change {
        Change::Fight {
            change: FightChange::Turn { before, .. },
            ..
        } => before.round == 0,
        _ => false,
    }
}

impl<'a> Draft<'a> {
    /// One that stands and can be undone here, with its changes.
    fn past_event(&self, event: EventRef) -> Result<(&'a PastEvent, &'a [Change]), Refusal> {
        let past = self.world.past.iter().find(|past| past.event == event);
        let past = past.ok_or_else(|| text!("undo-too-old"))?;
        if !past.status.stands() {
            return Err(text!("undone-already").into());
        }
        let changes = past
            .changes
            .as_deref()
            .ok_or_else(|| text!("undo-too-old"))?;
        let is_of_channel =
            |change: &Change| change.is_of_channel() || !change.is_to_character_of(event.user);
        if past.channel != self.caller.place.own() && changes.iter().any(is_of_channel) {
            return Err(text!("undo-elsewhere").into());
        }
        Ok((past, changes))
    }

    /// They aren't loaded, so nothing would be taken back, and their players would lose their own Undo.
    fn is_only_about_those_who_left(&self, changes: &[Change]) -> bool {
        let mut changed = changes.iter().filter_map(Change::character).peekable();
        changed.peek().is_some()
            && changed.all(|who| {
                who.user != self.caller.user
                    && self.situation.sheet(Actor::Character(who)).is_none()
            })
    }

    /// Marks an event as undone, and reverses those of its changes that `is_wanted` picks.
    fn take_back(
        &mut self,
        event: EventRef,
        cause: UndoCause,
        is_wanted: impl Fn(&Change) -> bool,
    ) -> Result<Vec<Text>, Refusal> {
        let (past, changes) = self.past_event(event)?;
        if cause != UndoCause::NeverShown && self.is_only_about_those_who_left(changes) {
            return Err(text!("undo-has-left").into());
        }
        // A choice about a roll may be made anew, unless something has followed from this one.
        let status = if cause == UndoCause::NeverShown || past.is_last_choice {
            EventStatus::Retracted
        } else {
            EventStatus::Undone
        };
        self.undone.push((event, Reversal::Whole(status)));
        let told = self.reverse_some(event, cause, is_wanted)?;
        if self
            .situation
            .fight()
            .is_some_and(|fight| fight.history.contains(&event))
        {
            self.fight_mut()?.history.retain(|each| *each != event);
        }
        Ok(told)
    }

    /// For the owner of a character whom another's event has changed. What it did to anyone else stands.
    pub(super) fn take_back_own_part(&mut self, event: EventRef) -> Result<(), Refusal> {
        let (_, changes) = self.past_event(event)?;
        let user = self.caller.user;
        let is_own = |change: &Change| change.is_to_character_of(user);
        let characters = changes.iter().filter_map(Change::character).count();
        let rest = changes
            .iter()
            .filter(|change| !is_own(change))
            .cloned()
            .collect();
        self.undone
            .push((event, Reversal::OwnPart { characters, rest }));
        self.reverse_some(event, UndoCause::Asked { is_private: false }, is_own)
            .map(drop)
    }

    /// The last first. Gives what there is to say of that.
    fn reverse_some(
        &mut self,
        event: EventRef,
        cause: UndoCause,
        is_wanted: impl Fn(&Change) -> bool,
    ) -> Result<Vec<Text>, Refusal> {
        let (past, changes) = self.past_event(event)?;
        let is_standing =
            |(by, _): &&(EventRef, Change)| self.undone.iter().all(|(undone, _)| undone != by);
        let later: Vec<_> = past
            .later
            .iter()
            .filter(is_standing)
            .map(|(_, change)| change)
            .collect();

        let mut told = Vec::new();
        for change in changes.iter().rev().filter(|change| is_wanted(change)) {
            told.extend(self.reverse(change, &later, cause)?);
        }
        Ok(told)
    }

    /// For Undo on a panel: what a press cost is given back, and its dice stay as they fell.
    pub(super) fn refund(&mut self, event: EventRef) -> Result<(), Refusal> {
        let is_cost = |change: &Change| matches!(change, Change::Actor { .. });
        self.take_back(event, UndoCause::Asked { is_private: false }, is_cost)
            .map(drop)
    }

    /// One tap too many must lose nothing, so a start that is undone here leaves its enemies prepared.
    pub(super) fn undo_on_board(&mut self, event: EventRef) -> Result<(), Refusal> {
        let (_, changes) = self.past_event(event)?;
        let has_start = changes.iter().any(starts_the_fight);
        let is_wanted = |change: &Change| !has_start || starts_the_fight(change);
        self.take_back(event, UndoCause::Asked { is_private: false }, is_wanted)
            .map(drop)
    }

    /// For its author, all of an event's changes are taken back, for everyone in it, or none is.
    pub fn undo(&mut self, event: EventRef, cause: UndoCause) -> Result<Response, Refusal> {
        let (past, changes) = self.past_event(event)?;
        if changes.is_empty() && cause != UndoCause::NeverShown {
            return Err(text!("undone-already").into());
        }
        let mut told = if event.user == self.caller.user {
            self.take_back(event, cause, |_| true)?
        } else {
            self.take_back_own_part(event)?;
            Vec::new()
        };
        // What the channel was shown, it sees undone.
        let is_private = past.was_private && cause != UndoCause::Asked { is_private: false };
        if self.world.table.started_fight().is_none()
            && self.situation.table.started_fight().is_some()
        {
            return Ok(Response::Board(Delivery::Public));
        }
        if self.actors.is_empty() {
            // The change that was made first says the most: a fight's start, and not its first turn.
            let Some(line) = told.pop() else {
                let is_of_actors = changes
                    .iter()
                    .any(|change| matches!(change, Change::Actor { .. }));
                if is_of_actors && cause != UndoCause::NeverShown {
                    return Err(text!("undo-too-old").into());
                }
                return Ok(Response::notice(
                    text!("undid-command"),
                    Delivery::new(is_private),
                ));
            };
            return Ok(Response::notice(line, Delivery::new(is_private)));
        }

        let is_own = |actor: &Actor| actor.is_character_of(self.caller.user);
        let actors = || self.actors.iter().map(|(actor, _)| *actor);
        let own = actors().find(is_own);
        let mut answer = Answer::about_changes();
        answer.is_secret = is_private && actors().any(Actor::is_enemy);
        if own.is_none() {
            // A title that was one of the changes wouldn't say whose it was.
            answer.title = text!("undid-title");
            answer.is_about_changes = false;
        }
        let is_for_gm = answer.is_secret;
        for line in told {
            answer.say(line);
        }
        let performed = self.report(answer, own, &self.actors, "");
        Ok(ActionResult {
            is_for_gm,
            ..ActionResult::new(performed, is_private)
        }
        .into())
    }
}
