//! An ordinary roll that becomes an attack, once someone opposes it or its roller aims it.

use super::panel::{ATTACKER, Attack, Panel, Row, StoredRoll, rules_of};
use super::press::{Challenge, PanelPress};
use super::state::{Showing, Table};
use super::view::{Form, Placement};
use crate::answer::{PARTY, Refusal, clip};
use crate::character::CharacterRef;
use crate::combat::Side;
use crate::notation::Line;

impl Table {
    /// Turns an ordinary roll into an attack, or joins the one that it has become.
    pub fn challenge(
        &mut self,
        challenge: Challenge,
        panel: Option<Panel>,
    ) -> Result<Showing, Refusal> {
        if challenge.origin.is_expired() {
            return Err(text!("roll-too-old").into());
        }
        let Challenge {
            origin,
            user,
            character,
            total,
            rank,
            check,
            name,
        } = challenge;
        let roll = StoredRoll {
            name: name.clone(),
            check,
            total,
            rank,
        };
        let read = roll.read().ok_or_else(|| text!("unreadable-button"))?;
        let who = character.map(|id| CharacterRef { user, id });
        let attacker = who.and_then(|who| self.character(who));
        let fight = self.fight.as_ref().filter(|fight| {
            fight.has_started() && who.is_some_and(|who| fight.fighter_of(who).is_some())
        });
        let entry = attacker
            .and_then(|who| Some(&who.entries()[who.reader(&self.meter).entry_named(&name)?]));
        let attack = Attack {
            fight: fight.map(|fight| fight.id),
            traits: entry
                .and_then(|entry| entry.attack.clone())
                .unwrap_or_default(),
            ..Attack::default()
        };
        let shown = attacker.map_or_else(
            || {
                self.caller
                    .language
                    .plain()
                    .say(&text!("oppose-challenger"))
            },
            |who| who.name().to_owned(),
        );
        let row = Row {
            player: Some(user),
            who,
            name: shown,
            roll: Some(roll),
            ..Row::default()
        };
        let mut panel = panel.unwrap_or(Panel {
            id: origin.0,
            rows: vec![row],
            attack: Some(attack),
            ..self.new_panel(&name)
        });

        if rules_of(&read.check).may_be_opposed(&read.check)
            && !(self.caller.user == user && fight.is_some())
        {
            self.join_opposed(&mut panel)?;
        } else if self.caller.user != user && !self.runs(&panel) {
            return Err(text!("not-your-button").into());
        } else if let (Ok(_), [only]) = (self.attack_of(&panel), &self.opponents(Side::Party)[..])
            && panel.targets().next().is_none()
        {
            self.aim(&mut panel, std::slice::from_ref(only))?;
        }
        Ok(self.finish(panel, Placement::Public))
    }

    /// The row that the caller opposes in, which is added if they have none.
    fn join_opposed(&mut self, panel: &mut Panel) -> Result<usize, Refusal> {
        let is_own = |&row: &usize| panel.rows[row].player == Some(self.caller.user);
        let pending = || panel.targets().filter(|&row| panel.is_pending(row));
        if let Some(row) = pending()
            .find(is_own)
            .or(pending().find(|_| self.runs(panel)))
            .or(panel.targets().find(is_own))
        {
            return Ok(row);
        }
        if panel.has_dealt_damage() || panel.is_closed {
            return Err(text!("done-already").into());
        }
        PARTY.check_count(panel.rows.len())?;
        // A GM may roll both sides, but no character opposes themselves.
        let who = self
            .in_use
            .filter(|&who| Some(who) != panel.rows[ATTACKER].who);
        let name = who
            .and_then(|who| self.character(who))
            .map_or(self.caller.name.as_str(), |who| who.name());
        panel.rows.push(Row {
            player: Some(self.caller.user),
            who,
            name: clip(name, 40),
            ..Row::default()
        });
        self.make_target(panel, panel.rows.len() - 1)?;
        Ok(panel.rows.len() - 1)
    }

    /// One whose character has no check to oppose with, or who wants another, types it.
    pub fn oppose(
        &mut self,
        mut panel: Panel,
        answers: Option<Vec<String>>,
    ) -> Result<Showing, Refusal> {
        let rows = panel.rows.len();
        let row = self.join_opposed(&mut panel)?;
        if !panel.is_pending(row) {
            return Ok(Showing::unchanged(panel));
        }
        if let Some(typed) = answers.iter().flatten().next() {
            let mut around = self.surroundings(panel.rows[row].who);
            around.settings.game = panel.rows[ATTACKER]
                .read_roll()
                .map(|attack| attack.check.grammar().name.to_owned());
            let check = around.reader(&self.meter).read(typed)?.check;
            panel.touch(row).defence.typed = Some(Line::from(check.clone()).to_stored());
            if self.reactions(&panel, row)?.is_empty() {
                return Err(text!("oppose-other-game", check = &check).into());
            }
            self.make_target(&mut panel, row)?;
        } else if row < rows || self.reactions(&panel, row)?.is_empty() {
            return Ok(Showing::Form(Form {
                title: text!("button-oppose"),
                press: panel.press(PanelPress::Oppose),
                boxes: vec![text!("form-oppose")],
            }));
        }
        Ok(self.finish(panel, Placement::Update))
    }
}
