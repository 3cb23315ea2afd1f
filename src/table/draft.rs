//! An event while it is being made. The files in `rules` give it a method for each command.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::access::Access;
use super::event::{CharacterWrite, Event, Roll};
use super::response::{Delivery, Picker, Response};
use super::situation::Situation;
use super::state::{
    Change, Fight, FightChange, PaidStep, Panel, PanelChange, Reversal, RowBefore, World,
};
use super::visible::Visible;
use crate::action::{CharacterDraft, Fetched};
use crate::answer::{Refusal, Text};
use crate::character::{self, Actor, CharacterRef, LoadedCharacter};
use crate::odds::{Dice, Meter};
use crate::request::{Caller, EventId, EventRef, Id};

pub struct Draft<'a> {
    pub world: &'a World,
    pub caller: &'a Caller,
    pub dice: &'a mut dyn Dice,
    /// BCDice's replies that it has yet to use.
    pub fetched: &'a [Fetched],
    pub meter: &'a Meter,
    pub situation: Situation,
    /// All but those to actors and to the panel, which are worked out at the end.
    pub changes: Vec<Change>,
    pub rolls: Vec<Roll>,
    pub undone: Vec<(EventRef, Reversal)>,
    /// These three go into the event as they are.
    pub must_be_seen: bool,
    pub has_found_session_idle: bool,
    /// It has changed what an attack will do, though to nobody's numbers yet.
    pub has_adjusted: bool,
    pub resumes_from: Option<EventId>,
    /// Why an effect may have been used by mistake: below its threshold, or on one who holds it already.
    pub doubt: Option<Text>,
    /// Those of whole sheets. A character whose state alone has changed is found at the end.
    pub writes: BTreeMap<CharacterRef, CharacterWrite>,
    /// Everyone whom it has changed so far, in that order.
    pub actors: Vec<(Actor, CharacterDraft)>,
    panel_before: Option<Arc<Panel>>,
}

impl<'a> Draft<'a> {
    pub fn new(
        world: &'a World,
        caller: &'a Caller,
        dice: &'a mut dyn Dice,
        meter: &'a Meter,
    ) -> Self {
        let situation = Situation::of(world, caller);
        Self {
            world,
            caller,
            dice,
            fetched: caller
                .settings
                .remote
                .as_ref()
                .map_or(&[], |remote| &remote.fetched),
            meter,
            panel_before: situation.panel.clone(),
            situation,
            changes: Vec::new(),
            rolls: Vec::new(),
            undone: Vec::new(),
            must_be_seen: false,
            has_found_session_idle: false,
            has_adjusted: false,
            resumes_from: None,
            doubt: None,
            writes: BTreeMap::new(),
            actors: Vec::new(),
        }
    }

    /// The situation as the caller may know it.
    pub fn seen(&self) -> Visible<'_> {
        Visible::to_caller(&self.situation, self.caller, self.meter)
    }

    /// For the part of a command that shows only once it is read, such as a call that turns out to be secret.
    pub fn require(&self, access: Access) -> Result<(), Refusal> {
        access.check(&self.seen(), &self.situation)
    }

    pub fn own_event(&self) -> EventRef {
        self.caller.own_event(self.caller.event)
    }

    /// For the rules' own use. Nothing that the caller typed may be read against it.
    pub fn sheet(&self, actor: Actor) -> Result<Arc<LoadedCharacter>, Refusal> {
        let sheet = self.situation.sheet(actor).cloned();
        Ok(sheet.ok_or_else(|| text!("character-gone"))?)
    }

    pub fn fight_mut(&mut self) -> Result<&mut Fight, Refusal> {
        Ok(self
            .situation
            .fight_mut()
            .ok_or_else(|| text!("fight-none"))?)
    }

    pub fn record_in_fight(&mut self, change: FightChange) {
        if let Some(fight) = self.situation.fight() {
            let id = fight.id;
            self.changes.push(Change::Fight { id, change });
        }
    }

    /// Takes over the changes that have been made to someone.
    pub fn keep(&mut self, actor: Actor, changed: &CharacterDraft) {
        if changed.changes.is_empty() {
            return;
        }
        self.situation.update_actor(actor, Arc::clone(&changed.now));
        match self.actors.iter_mut().find(|(known, _)| *known == actor) {
            Some((_, so_far)) => so_far.extend(changed),
            None => self.actors.push((actor, changed.clone())),
        }
    }

    /// Makes changes, and says nothing of them.
    pub fn change(
        &mut self,
        actor: Actor,
        changes: &[character::Change],
    ) -> Result<CharacterDraft, Refusal> {
        let mut changed = CharacterDraft::new(self.sheet(actor)?);
        for change in changes {
            changed.change(change, self.meter)?;
        }
        self.keep(actor, &changed);
        Ok(changed)
    }

    /// Makes an open panel the one that the command is about, as if it had been pressed.
    pub fn turn_to(&mut self, panel: Arc<Panel>) -> Panel {
        self.situation.panel = Some(Arc::clone(&panel));
        self.situation.drop_rows_of_the_gone();
        self.panel_before.clone_from(&self.situation.panel);
        Panel::clone(self.situation.panel.as_ref().unwrap_or(&panel))
    }

    /// Shows a panel as it now stands. One that is as it was only brings its message up to date.
    pub fn show(&mut self, panel: Panel, delivery: Delivery) -> Response {
        self.situation.panel = Some(Arc::new(panel));
        Response::Panel {
            delivery,
            picker: None,
        }
    }

    /// Shows the panel unchanged, with a question under it.
    pub fn ask(&self, picker: Picker) -> Response {
        Response::Panel {
            delivery: Delivery::Update,
            picker: Some(picker),
        }
    }

    /// For a press that has nothing left to do.
    pub fn refresh(&self) -> Response {
        Response::Panel {
            delivery: Delivery::Update,
            picker: None,
        }
    }

    pub fn into_event(mut self, response: Response) -> Event {
        let is_undo = !self.undone.is_empty();
        let paid = self.changes_to_actors();
        // Next under an attack may end the round, and what that costs is no part of the attack.
        let is_answer = matches!(response, Response::Result(_))
            && self.situation.panel != self.panel_before
            && self
                .situation
                .panel
                .as_ref()
                .is_some_and(|panel| !panel.is_secret);
        let is_on_panel = is_answer || matches!(response, Response::Panel { .. });
        let has_paid = !paid.is_empty() && !is_undo && is_on_panel;
        self.changes.extend(paid);
        self.record_panel(has_paid);
        let before = self.panel_before.take();
        self.note_whether_open(before.as_deref());
        if is_undo {
            self.changes.clear();
        }
        for (&who, now) in &self.situation.characters {
            let saved = self.world.characters.get(&who);
            if let Some(CharacterWrite::Sheet { loaded, .. }) = self.writes.get_mut(&who) {
                *loaded = Arc::clone(now);
            } else if saved.is_none_or(|saved| saved.is_deleted || !Arc::ptr_eq(&saved.loaded, now))
                || self
                    .changes
                    .iter()
                    .any(|change| change.character() == Some(who))
            {
                self.writes
                    .insert(who, CharacterWrite::State(Arc::clone(now)));
            }
        }
        Event {
            is_public: self.is_public(&response),
            changes_panel_too: is_answer,
            must_be_seen: self.must_be_seen,
            has_found_session_idle: self.has_found_session_idle,
            resumes_from: self.resumes_from,
            situation: self.situation,
            response,
            rolls: self.rolls,
            changes: self.changes,
            undone: self.undone,
            actors: self.actors,
            writes: self.writes.into_iter().collect(),
        }
    }

    /// The users whose characters it has changed so far.
    pub fn changed_owners(&self) -> Vec<Id> {
        let characters = self
            .actors
            .iter()
            .filter_map(|(actor, _)| actor.character());
        characters.map(|who| who.user).collect()
    }

    fn changes_to_actors(&self) -> Vec<Change> {
        let kept = self
            .actors
            .iter()
            .filter(|(actor, _)| self.situation.is_stored(*actor));
        let change = |(actor, draft): &(Actor, CharacterDraft)| Change::Actor {
            actor: *actor,
            fight: self.situation.fight_id_of(*actor),
            changed: draft.changes.clone(),
        };
        kept.map(change).collect()
    }

    /// Gives a panel that has changed its next revision, and its Undo a step if anybody has paid.
    fn record_panel(&mut self, has_paid: bool) {
        let (event, owners) = (self.own_event(), self.changed_owners());
        let Some(panel) = self.situation.panel.as_mut() else {
            return;
        };
        let before = self.panel_before.as_deref();
        if before == Some(&**panel) && !has_paid {
            return;
        }
        let panel = Arc::make_mut(panel);
        if has_paid {
            let touched = |&row: &usize| panel.rows[row].changed_at > panel.revision;
            let rows = (0..panel.rows.len()).filter(touched).collect();
            panel.steps.push(PaidStep {
                event,
                rows,
                owners,
            });
        }
        panel.revision += 1;
        panel.changed_at = self.caller.time;
        self.changes.push(Change::Panel {
            id: panel.id,
            revision: panel.revision,
            change: before.map_or(PanelChange::Opened, |before| edits(before, panel)),
        });
    }
}

fn edits(before: &Panel, after: &Panel) -> PanelChange {
    let mut changed_rows = Vec::new();
    for (position, row) in before.rows.iter().enumerate() {
        if after.rows.get(position) != Some(row) {
            let row = row.clone();
            changed_rows.push(RowBefore { position, row });
        }
    }
    PanelChange::Edited {
        changed_rows,
        row_count: before.rows.len(),
        added_rows: after.rows.len().saturating_sub(before.rows.len()),
        attack: before.attack.clone().map(Box::new),
        was_closed: before.is_closed,
    }
}
