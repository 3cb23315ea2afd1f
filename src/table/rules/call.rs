//! A called check: one message, with a row for each member that fills in as they press.

use super::party::LONGEST_NAME;
use crate::action::Wanted;
use crate::answer::{PARTY, Refusal, clip};
use crate::notation::{CHECK_LENGTH, bare_target_in, tidy};
use crate::request::Id;
use crate::table::access::Access;
use crate::table::draft::Draft;
use crate::table::press::{ChoiceKey, PanelPress};
use crate::table::response::{Delivery, Response};
use crate::table::state::{Member, Note, Panel, PartyOf, Plays, Row};
use crate::table::visible::Does;

impl Draft<'_> {
    /// `panel` is new, and has the text.
    pub fn call(&mut self, mut panel: Panel, is_secret: bool) -> Result<Response, Refusal> {
        CHECK_LENGTH.check_count(panel.text.chars().count())?;
        panel.text = tidy(&panel.text);
        panel.is_secret = is_secret;
        let seen = self.seen();
        for member in seen.party() {
            let actor = member.actor();
            if actor.is_none_or(|actor| seen.sheet(actor).is_some()) {
                panel.rows.push(Row::of_member(member));
            }
        }
        let read = |row: &Row| seen.read_call(&panel, row);
        let readings: Vec<_> = panel.rows.iter().map(read).collect();
        let for_anyone = read(&Row::default());
        panel.is_secret |= readings
            .iter()
            .chain([&for_anyone])
            .flatten()
            .any(|&is_secret| is_secret);
        // With nobody in the party yet, it may be a name that those who come will know.
        if readings.iter().all(Result::is_err)
            && bare_target_in(&panel.text).is_none()
            && let Some(Err(refusal)) = readings.into_iter().next()
        {
            return Err(refusal);
        }
        if !panel.is_secret {
            return Ok(self.show(panel, Delivery::Public));
        }
        if panel.rows.is_empty() {
            return Err(text!("party-needed").into());
        }
        self.require(Access::RollsInSecret)?;
        self.roll_the_rest(&mut panel)?;
        Ok(self.show(panel, Delivery::Private))
    }

    /// A second press posts the same one again.
    pub fn call_by_button(
        &mut self,
        text: &str,
        id: Id,
        gm: Option<Id>,
    ) -> Result<Response, Refusal> {
        if self.situation.panel.is_some() {
            return Ok(Response::Panel {
                delivery: Delivery::Public,
                picker: None,
            });
        }
        let mut panel = Panel {
            id,
            ..Panel::new(self.caller, text)
        };
        if let Some(gm) = gm {
            (panel.owner, panel.owner_is_gm) = (gm, true);
        }
        self.call(panel, false)
    }

    /// For a press by someone who has no row left to roll.
    pub(super) fn join_call(
        &mut self,
        mut panel: Panel,
        key: ChoiceKey,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        let (seen, user) = (self.seen(), self.caller.user);
        let in_use = seen.in_use();
        let is_own = |row: &Row| {
            row.player == Some(user)
                && !row.is_gone
                && (row.actor.is_none() || row.actor == in_use || in_use.is_none())
        };
        if let Some(own) = panel.rows.iter().position(is_own) {
            if panel.rows[own].notes.last() == Some(&Note::Undone) && !panel.is_closed {
                return Err(text!("row-was-undone").into());
            }
            if panel.rows[own].is_done || panel.is_closed {
                return Ok(self.refresh());
            }
            seen.ways_to_roll(&panel, &panel.rows[own])?;
            return Err(text!("choice-not-yours").into());
        }
        let is_their_character = |row: &Row| {
            let is_theirs = row.actor.is_some_and(|actor| actor.is_character_of(user));
            is_theirs && !row.is_gone
        };
        if panel.is_closed
            || panel.is_for_one
            || panel.attack.is_some()
            || panel.rows.iter().any(is_their_character)
        {
            return Ok(self.refresh());
        }

        PARTY.check_count(panel.rows.len() + 1)?;
        let character = in_use.and_then(|actor| seen.sheet(actor));
        let name = clip(
            character.map_or(&self.caller.name, |who| who.name()),
            LONGEST_NAME,
        );
        // The GM's character may be an enemy, who joins nothing by rolling.
        let is_gm = seen.is_fights_gm() || seen.is_sessions_gm();
        let joins = in_use.filter(|_| !is_gm && !seen.is_member());
        panel.rows.push(Row {
            player: Some(user),
            actor: in_use,
            name: name.clone(),
            is_guest: joins.is_none() && !in_use.is_some_and(|actor| seen.is_in_party(actor)),
            ..Row::default()
        });
        let row = panel.rows.len() - 1;
        let mut ways = seen.ways_to_roll(&panel, &panel.rows[row])?.into_iter();
        let way = ways
            .find(|way| way.key == key)
            .ok_or_else(|| text!("choice-not-yours"))?;
        let asks_first = answers.is_none()
            && matches!(&way.does, Does::Roll { order, .. } if order.asks().is_some());
        if let Some(actor) = joins.filter(|_| !asks_first) {
            let mut members = seen.party().to_vec();
            members.push(Member {
                user,
                name,
                plays: Plays::Character(actor.id()),
            });
            self.set_party(PartyOf::Channel, members)?;
        }
        self.press_choice(panel, row, way, answers)
    }

    fn roll_the_rest(&mut self, panel: &mut Panel) -> Result<(), Refusal> {
        for row in 0..panel.rows.len() {
            if panel.rows[row].is_done {
                continue;
            }
            // A row that lacks only BCDice's pattern has no choices yet, and would be passed over.
            if self.caller.settings.remote.is_some()
                && let Err(refusal) = self.seen().ways_to_roll(panel, &panel.rows[row])
                && Wanted::by(&refusal).is_some()
            {
                return Err(refusal);
            }
            if let Some(way) = self
                .seen()
                .choices(panel, row)
                .into_iter()
                .find(|way| way.advised)
            {
                self.do_in_row(panel, row, way.does, None)?;
            }
        }
        Ok(())
    }

    pub fn press_call(
        &mut self,
        mut panel: Panel,
        revision: u32,
        press: PanelPress,
    ) -> Result<Response, Refusal> {
        match press {
            PanelPress::RollRest => self.roll_the_rest(&mut panel)?,
            PanelPress::Apply => return self.apply(panel),
            PanelPress::Close => panel.is_closed = true,
            PanelPress::Undo if !self.seen().has_undone_since(&panel, revision) => {
                self.undo_step(&mut panel)?
            }
            _ => {}
        }
        Ok(self.show(panel, Delivery::Update))
    }

    /// Of a step that another took for several, a player takes back their own part.
    fn undo_step(&mut self, panel: &mut Panel) -> Result<(), Refusal> {
        let user = self.caller.user;
        let position = panel
            .step_to_undo(user)
            .ok_or_else(|| text!("undo-nothing-of-yours"))?;
        let mut step = panel.steps.remove(position);
        let mut rows = std::mem::take(&mut step.rows);
        let has_only_own = step.owners.iter().all(|&owner| owner == user);
        if step.event.user == user || has_only_own || self.seen().runs(panel) {
            self.refund(step.event)?;
        } else {
            self.take_back_own_part(step.event)?;
            step.owners.retain(|&owner| owner != user);
            step.rows = rows
                .extract_if(.., |row| panel.rows[*row].player != Some(user))
                .collect();
            panel.steps.insert(position, step);
        }
        for row in rows {
            let row = panel.touch(row);
            row.notes.push(Note::Undone);
            row.follow_ups.clear();
        }
        Ok(())
    }
}
