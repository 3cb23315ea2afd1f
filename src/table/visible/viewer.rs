//! Who is looking, and what is kept from them: a fight that is still being prepared, and every enemy's sheet.

use std::sync::Arc;

use crate::action::CharacterDraft;
use crate::answer::Refusal;
use crate::character::effects::Effect;
use crate::character::{Actor, Changed, LoadedCharacter};
use crate::combat::Side;
use crate::odds::Meter;
use crate::request::{Caller, Id, ReadContext};
use crate::table::situation::Situation;
use crate::table::state::{Fight, Fighter, Member, Panel};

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

    pub fn is_gm(&self) -> bool {
        self.is_viewer(self.situation.fight().map(|fight| fight.gm))
    }

    pub fn party(&self) -> &'a [Member] {
        self.situation.table.party.members()
    }

    pub fn panel(&self) -> Option<&'a Panel> {
        self.situation.panel.as_deref()
    }

    pub fn fight(&self) -> Option<&'a Fight> {
        let fight = self.situation.fight()?;
        (fight.has_started() || self.is_gm()).then_some(fight)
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
        !actor.is_enemy() || self.is_gm()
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

    /// What the table knows of an enemy, in place of their HP.
    pub fn damage_taken(&self, fighter: &Fighter) -> i32 {
        fighter.state.damage_taken
    }

    /// Of what was done to an enemy, a player hears only of the effects.
    pub fn changes_to(&self, actor: Actor, draft: &CharacterDraft) -> Vec<Changed> {
        let mut changes = draft.changes.clone();
        if !self.knows_sheet_of(actor) {
            changes.retain(|changed| matches!(changed, Changed::Effect { .. }));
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

    /// Only its player and the GM act for a fighter.
    pub fn controls(&self, fighter: &Fighter) -> bool {
        self.is_gm() || self.is_viewer(fighter.player)
    }

    /// Whether the viewer may act for every row of a panel.
    pub fn runs(&self, panel: &Panel) -> bool {
        match &panel.attack {
            Some(attack) => self.is_gm() && attack.fight == self.fight().map(|fight| fight.id),
            None => {
                self.is_gm() || (self.is_viewer(Some(panel.owner)) && self.may_roll_for_others())
            }
        }
    }

    /// The position of the step that the viewer's Undo on a called check means.
    pub(in crate::table) fn step_to_undo(&self, panel: &Panel) -> Option<usize> {
        panel.step_to_undo(self.viewer?.user)
    }

    /// Whether that Undo may be a second tap, which must not take a second step back.
    pub(in crate::table) fn has_undone_since(&self, panel: &Panel, revision: u32) -> bool {
        let has_own_step = panel
            .steps
            .iter()
            .any(|step| self.is_viewer(Some(step.event.user)));
        let mut changed = panel.rows.iter().filter(|row| row.changed_at > revision);
        changed.any(|row| !has_own_step || self.is_viewer(row.player) || self.runs(panel))
    }

    /// Without a fight nobody is named the GM, but one who plays in the party isn't.
    pub fn may_roll_for_others(&self) -> bool {
        let is_own_character = |member: &Member| {
            self.is_viewer(Some(member.user)) && member.actor().and_then(Actor::character).is_some()
        };
        let plays = self.party().iter().any(is_own_character);
        self.is_gm() || self.is_manager() || (self.situation.fight().is_none() && !plays)
    }
}
