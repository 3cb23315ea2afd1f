//! An ordinary roll that becomes an attack, once someone opposes it or its roller aims it.

use super::party::LONGEST_NAME;
use crate::answer::{PARTY, Refusal, clip};
use crate::character::{Actor, CharacterRef};
use crate::combat::Side;
use crate::games::CATALOG;
use crate::table::draft::Draft;
use crate::table::press::{Challenge, PanelPress, Press};
use crate::table::response::{Delivery, Form, Response};
use crate::table::state::{ATTACKER, Attack, Panel, Row};

impl Draft<'_> {
    fn panel_for(&self, challenge: &Challenge) -> Panel {
        let Challenge { user, roll, .. } = challenge;
        let actor = challenge
            .character
            .map(|id| Actor::Character(CharacterRef { user: *user, id }));
        let who = actor.and_then(|actor| self.situation.sheet(actor));
        let entry = who
            .and_then(|who| Some(&who.entries()[who.reader(self.meter).entry_named(&roll.name)?]));
        let fight = actor
            .and_then(|actor| self.situation.fighter(actor))
            .and(self.situation.fight());
        let attacker = Row {
            player: Some(*user),
            actor,
            name: who.map(|who| who.name().to_owned()).unwrap_or_default(),
            roll: Some(roll.clone()),
            is_guest: !actor.is_some_and(|actor| self.seen().is_in_party(actor)),
            ..Row::default()
        };
        Panel {
            id: challenge.panel,
            rows: vec![attacker],
            attack: Some(Attack {
                fight: fight.map(|fight| fight.id),
                traits: entry
                    .and_then(|entry| entry.attack.clone())
                    .unwrap_or_default(),
                ..Attack::default()
            }),
            ..Panel::new(self.caller, &roll.name)
        }
    }

    /// Turns an ordinary roll into an attack, or joins the one that it has become.
    pub fn challenge(
        &mut self,
        challenge: &Challenge,
        panel: Option<Panel>,
    ) -> Result<Response, Refusal> {
        if challenge.origin.is_expired_at(self.caller.event) {
            return Err(text!("roll-too-old").into());
        }
        let mut panel = panel.unwrap_or_else(|| self.panel_for(challenge));
        let seen = self.seen();
        let is_roller = self.caller.user == challenge.user;
        let is_in_fight = panel.rows[ATTACKER]
            .actor
            .is_some_and(|actor| self.situation.fighter(actor).is_some());
        let rules = CATALOG.combat_for(&challenge.roll.check);
        // In a fight the GM opposes with an enemy, which is to aim it at them.
        let aims_it = is_in_fight && (is_roller || (seen.runs(&panel) && !seen.plays()));
        if rules.describe(&challenge.roll).may_be_opposed && !aims_it {
            self.join_opposed(&mut panel)?;
        } else if !is_roller && !seen.runs(&panel) {
            return Err(text!("not-your-button").into());
        } else if let [only] = seen.opponents(Side::Party)[..]
            && seen.running_attack(&panel).is_ok()
            && !panel.has_targets()
        {
            let targets = [only.clone()];
            self.aim(&mut panel, &targets)?;
        }
        Ok(self.show(panel, Delivery::Public))
    }

    /// The row that the caller opposes in, which is added if they have none.
    fn join_opposed(&mut self, panel: &mut Panel) -> Result<usize, Refusal> {
        let seen = self.seen();
        let is_own = |&row: &usize| seen.is_viewer(panel.rows[row].player);
        let pending = || panel.targets().filter(|&row| panel.is_pending(row));
        let anothers = pending().next().filter(|_| seen.runs(panel));
        if let Some(row) = pending()
            .find(is_own)
            .or(anothers)
            .or(panel.targets().find(is_own))
        {
            return Ok(row);
        }
        if panel.has_dealt_damage() || panel.is_closed {
            return Err(text!("done-already").into());
        }
        let is_in_fight = panel
            .attack
            .as_ref()
            .is_some_and(|attack| attack.fight.is_some());
        if is_in_fight && panel.has_targets() {
            return Err(text!("oppose-not-a-target").into());
        }
        PARTY.check_count(panel.rows.len())?;
        // A GM may roll both sides, but no character opposes themselves.
        let actor = seen
            .in_use()
            .filter(|&actor| Some(actor) != panel.rows[ATTACKER].actor);
        let who = actor.and_then(|actor| seen.sheet(actor));
        panel.rows.push(Row {
            player: Some(self.caller.user),
            actor,
            name: clip(
                who.map_or(&self.caller.name, |who| who.name()),
                LONGEST_NAME,
            ),
            is_guest: !actor.is_some_and(|actor| seen.is_in_party(actor)),
            ..Row::default()
        });
        let row = panel.rows.len() - 1;
        self.make_target(panel, row)?;
        Ok(row)
    }

    /// One whose character has no check to oppose with, or who wants another, types it.
    pub(super) fn oppose(
        &mut self,
        mut panel: Panel,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        let rows = panel.rows.len();
        let row = self.join_opposed(&mut panel)?;
        if !panel.is_pending(row) {
            return Ok(self.refresh());
        }
        if let Some([typed, ..]) = answers {
            let mut context = self.seen().read_context(panel.rows[row].actor);
            context.settings.game = panel
                .attack_roll()
                .map(|attack| attack.check.grammar().name.to_owned());
            let check = context.reader(self.meter).read(typed)?.check;
            panel.touch(row).defence.typed = Some(check.clone());
            if self.reactions(&panel, row)?.is_empty() {
                return Err(text!("oppose-other-game", check = &check).into());
            }
            self.make_target(&mut panel, row)?;
        } else if row < rows || self.reactions(&panel, row)?.is_empty() {
            return Ok(Response::Form(Form::new(
                text!("button-oppose"),
                Press::on(&panel, PanelPress::Oppose),
                vec![text!("form-oppose").into()],
            )));
        }
        Ok(self.show(panel, Delivery::Update))
    }
}
