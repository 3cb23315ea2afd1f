//! Who is looking, and what is kept from them: a fight that is still being prepared, and every enemy's sheet.

use std::sync::Arc;

use crate::action::CharacterDraft;
use crate::answer::Refusal;
use crate::character::effects::Effect;
use crate::character::{Actor, Changed, CharacterId, LoadedCharacter};
use crate::combat::Side;
use crate::odds::Meter;
use crate::request::{Caller, Id, ReadContext};
use crate::table::situation::Situation;
use crate::table::state::{Fight, Fighter, Member, Panel, Row, Session};

#[derive(Clone, Copy)]
pub struct Visible<'a> {
    pub(super) situation: &'a Situation,
    /// `None` for the whole channel.
    viewer: Option<&'a Caller>,
    pub meter: &'a Meter,
}

impl<'a> Visible<'a> {
    /// For the one whose command the situation was loaded for.
    pub fn to_caller(situation: &'a Situation, caller: &'a Caller, meter: &'a Meter) -> Self {
        Self {
            situation,
            viewer: Some(caller),
            meter,
        }
    }

    /// What anyone in the channel may know.
    pub fn to_channel(self) -> Self {
        Self {
            viewer: None,
            ..self
        }
    }

    pub fn is_viewer(&self, user: Option<Id>) -> bool {
        user.is_some() && user == self.viewer.map(|viewer| viewer.user)
    }

    pub fn is_manager(&self) -> bool {
        self.viewer.is_some_and(|viewer| viewer.is_manager)
    }

    /// Whether the enemies are the viewer's, in a fight that has started or not.
    pub fn is_fights_gm(&self) -> bool {
        self.is_viewer(self.situation.fight().map(|fight| fight.gm))
    }

    fn has_started_the_fight(&self) -> bool {
        self.is_viewer(self.situation.table.started_fight().map(|fight| fight.gm))
    }

    pub fn is_sessions_gm(&self) -> bool {
        self.is_viewer(self.session().and_then(Session::gm))
    }

    /// Whether the viewer may act for other players. The channel has been told of anyone who may but a manager.
    pub fn is_tables_gm(&self) -> bool {
        self.has_started_the_fight() || self.is_sessions_gm() || self.is_manager()
    }

    /// The one GM whom the channel has been told of, if there is one.
    pub fn named_gm(&self) -> Option<Id> {
        let of_fight = self.situation.table.started_fight().map(|fight| fight.gm);
        self.session().and_then(Session::gm).or(of_fight)
    }

    /// Whether the viewer has entered anyone in the party.
    pub fn is_member(&self) -> bool {
        self.party()
            .iter()
            .any(|member| self.is_viewer(Some(member.user)))
    }

    /// Whether a character of the viewer's own is in the party.
    pub fn plays(&self) -> bool {
        let mut characters = self
            .party()
            .iter()
            .filter_map(|member| member.actor()?.character());
        characters.any(|who| self.is_viewer(Some(who.user)))
    }

    /// Whether a press of the viewer's may be meant for another player. That of a manager who plays is their own.
    fn stands_in(&self) -> bool {
        self.has_started_the_fight() || (self.is_tables_gm() && !self.plays())
    }

    pub fn is_in_party(&self, actor: Actor) -> bool {
        self.party()
            .iter()
            .any(|member| member.actor() == Some(actor))
    }

    pub fn session(&self) -> Option<Session> {
        self.situation.table.session
    }

    pub fn party(&self) -> &'a [Member] {
        self.situation.table.party.members()
    }

    pub fn panel(&self) -> Option<&'a Panel> {
        self.situation.panel.as_deref()
    }

    pub fn fight(&self) -> Option<&'a Fight> {
        let fight = self.situation.fight()?;
        (fight.has_started() || self.is_fights_gm()).then_some(fight)
    }

    pub fn known_fight(&self) -> Result<&'a Fight, Refusal> {
        Ok(self.fight().ok_or_else(|| text!("fight-none"))?)
    }

    pub fn started_fight(&self) -> Result<&'a Fight, Refusal> {
        let fight = self.known_fight()?;
        if !fight.has_started() {
            return Err(text!("fight-not-started").into());
        }
        Ok(fight)
    }

    pub fn fighters(&self) -> &'a [Fighter] {
        self.fight().map_or(&[], |fight| &fight.fighters)
    }

    pub fn knows_sheet_of(&self, actor: Actor) -> bool {
        !actor.is_enemy() || self.is_fights_gm()
    }

    /// `None` for an enemy, unless the viewer is the GM.
    pub fn sheet(&self, actor: Actor) -> Option<&'a Arc<LoadedCharacter>> {
        self.situation
            .sheet(actor)
            .filter(|_| self.knows_sheet_of(actor))
    }

    /// The viewer's character in this channel.
    pub fn in_use(&self) -> Option<Actor> {
        let actor = Actor::Character(self.viewer.and(self.situation.in_use)?);
        self.sheet(actor).map(|_| actor)
    }

    pub(super) fn own_character(&self, id: CharacterId) -> Option<Actor> {
        let actor = Actor::Character(self.viewer?.own(id));
        self.sheet(actor).map(|_| actor)
    }

    /// What the viewer's text is read with when it is rolled for `actor`. Their presets go only with their own characters.
    pub fn read_context(&self, actor: Option<Actor>) -> ReadContext {
        let is_own = match actor {
            Some(actor) => self.is_viewer(actor.character().map(|who| who.user)),
            None => self.viewer.is_some(),
        };
        ReadContext {
            settings: self.situation.settings.clone(),
            character: actor.and_then(|actor| self.sheet(actor).cloned()),
            presets: self.situation.presets.clone().filter(|_| is_own),
            ..ReadContext::default()
        }
    }

    /// Anybody's are seen by all.
    pub fn effects(&self, fighter: &Fighter) -> Vec<Effect> {
        let sheet = self.situation.sheet(fighter.actor);
        sheet.map(|who| who.effects()).unwrap_or_default()
    }

    pub fn place<'f>(&self, fighter: &'f Fighter) -> Option<&'f str> {
        fighter.state.place.as_deref()
    }

    /// What the table knows of an enemy, in place of their HP.
    pub fn damage_taken(&self, fighter: &Fighter) -> i32 {
        fighter.state.damage_taken
    }

    /// Of what was done to an enemy, a player hears only of its effects and its place.
    pub fn changes_to(&self, actor: Actor, draft: &CharacterDraft) -> Vec<Changed> {
        let mut changes = draft.changes.clone();
        if !self.knows_sheet_of(actor) {
            changes.retain(Changed::is_seen_by_all);
        }
        changes
    }

    /// Those on the other side who still stand.
    pub fn opponents(&self, side: Side) -> Vec<&'a Fighter> {
        let fighters = self.fighters().iter();
        fighters
            .filter(|fighter| fighter.side() != side && self.is_standing(fighter))
            .collect()
    }

    pub fn own_fighters(&self) -> Vec<&'a Fighter> {
        let fighters = self.fighters().iter();
        fighters
            .filter(|fighter| self.is_viewer(fighter.player))
            .collect()
    }

    /// Whether the viewer's presses act for a fighter.
    pub fn controls(&self, fighter: &Fighter) -> bool {
        match fighter.player {
            None => self.is_fights_gm(),
            player => self.is_viewer(player) || self.stands_in(),
        }
    }

    /// Whether the viewer may act for every player's row of a panel.
    pub fn runs(&self, panel: &Panel) -> bool {
        if let Some(attack) = &panel.attack {
            let is_here = |id| self.fight().is_some_and(|fight| fight.id == id);
            return self.stands_in() && attack.fight.is_none_or(is_here);
        }
        let has_called_it = self.is_viewer(Some(panel.owner));
        // Nothing on a secret one changes anybody but Apply.
        let is_their_own = self.is_tables_gm() || panel.owner_is_gm || panel.is_secret;
        self.stands_in() || (has_called_it && is_their_own)
    }

    /// Whether the viewer may act for one row of a panel.
    pub fn acts_for(&self, panel: &Panel, row: &Row) -> bool {
        match row.player {
            None => self.is_fights_gm() && self.runs(panel),
            player => self.is_viewer(player) || self.runs(panel),
        }
    }

    /// The position of the step that the viewer's Undo on a called check means.
    pub(in crate::table) fn step_to_undo(&self, panel: &Panel) -> Option<usize> {
        panel.step_to_undo(self.viewer?.user)
    }

    pub(in crate::table) fn last_step_done_to_viewer(&self, panel: &Panel) -> Option<usize> {
        panel.last_step_done_to(self.viewer?.user)
    }

    /// Whether that Undo may be a second tap, which must not take a second step back.
    pub(in crate::table) fn has_undone_since(&self, panel: &Panel, revision: u32) -> bool {
        let has_own_step = panel
            .steps
            .iter()
            .any(|step| self.viewer.is_some_and(|viewer| step.concerns(viewer.user)));
        let mut changed = panel.rows.iter().filter(|row| row.changed_at > revision);
        changed.any(|row| !has_own_step || self.is_viewer(row.player) || self.runs(panel))
    }
}
