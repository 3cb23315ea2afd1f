//! An action in a panel's row: carrying it out, and keeping what came of it.

use super::perform::Acted;
use crate::action::{Once, RollText};
use crate::answer::{Answer, Block, Offer, Refusal, Text, Tone};
use crate::character::Actor;
use crate::combat::{Role, ScoredRoll, Side};
use crate::games::CATALOG;
use crate::notation::Check;
use crate::odds::Outcome;
use crate::request::{Header, Next, Order};
use crate::table::draft::Draft;
use crate::table::event::Roller;
use crate::table::response::Performed;
use crate::table::state::{ATTACKER, Faces, FollowUp, Note, Panel, Report, Row};

/// What an action came to, as much of it as a row has room for.
#[derive(Default)]
pub struct RowResult {
    pub report: Report,
    pub follow_ups: Vec<FollowUp>,
    /// The verdict on those.
    pub advice: Option<Text>,
    pub rolled: Vec<(Check, Outcome)>,
    /// What they were rolled by. Empty for a formula.
    pub name: String,
    pub success: Option<bool>,
    pub footnotes: Vec<Text>,
    /// All of it, for a reply of its own.
    pub performed: Option<Performed>,
}

impl RowResult {
    /// Its roll, if that has failed and its game lets an effect add to it afterwards.
    fn raisable_failure(&self) -> Option<ScoredRoll> {
        let ([(check, outcome)], Some(false)) = (&self.rolled[..], self.success) else {
            return None;
        };
        let rules = CATALOG.combat_for(check);
        let roll = ScoredRoll::new(&self.name, check, outcome, rules);
        rules.amended(&roll, check.clone())
    }
}

fn follow_up(offer: Offer<Next>) -> Option<FollowUp> {
    let Next::Do(order) = offer.action else {
        return None;
    };
    Some(FollowUp {
        label: offer.label,
        advised: offer.advised,
        order,
    })
}

impl Draft<'_> {
    pub(super) fn roller_of(&self, row: &Row) -> Roller {
        let gm = self
            .situation
            .fight()
            .map_or(self.caller.user, |fight| fight.gm);
        // A roll that no character made has a row without a name.
        let name = if row.name.is_empty() {
            &self.caller.name
        } else {
            &row.name
        };
        Roller {
            user: row.player.unwrap_or(gm),
            actor: row.actor,
            name: name.clone(),
        }
    }

    /// The row's own character does it, and the row keeps the result.
    pub(super) fn act_in_row(
        &mut self,
        panel: &mut Panel,
        row: usize,
        order: &Order,
    ) -> Result<Option<Performed>, Refusal> {
        let mut result = if self.holds_back(panel, &panel.rows[row]) {
            self.perform_held_back(&mut panel.rows[row], order)?
        } else {
            self.perform_for_row(self.roller_of(&panel.rows[row]), order)?
        };
        if !panel.is_secret
            && result
                .performed
                .as_ref()
                .is_some_and(|done| done.answer.is_secret)
        {
            return Err(text!("remote-secret-in-call").into());
        }
        // A check that follows another, as the Idea roll does a SAN check, doesn't pass that one.
        if panel.rows[row].is_done && order.kind.tag == RollText::KIND.tag {
            result.success = None;
        }
        let is_called_roll = panel.attack.is_none() && !panel.is_secret && !panel.rows[row].is_done;
        let raisable = result.raisable_failure().filter(|_| is_called_roll);
        let performed = result.performed.take();
        self.put_in_row(panel, row, result);
        if raisable.is_some() {
            panel.rows[row].roll = raisable;
        }
        Ok(performed)
    }

    /// An order that has changed since it was offered is only offered anew.
    pub(super) fn perform_for_row(
        &mut self,
        roller: Roller,
        order: &Order,
    ) -> Result<RowResult, Refusal> {
        if let Some(requote) = self.requote(roller.actor, order)? {
            let go_ahead = FollowUp {
                label: text!("button-go-ahead"),
                advised: false,
                order: requote.order,
            };
            return Ok(RowResult {
                report: Report {
                    remarks: requote.lines,
                    ..Report::default()
                },
                follow_ups: vec![go_ahead],
                ..RowResult::default()
            });
        }
        let acted = self.perform(roller, order, None)?;
        let mut result = self.row_result_of(acted);
        // Nobody rolls the same again in one row.
        result.follow_ups.retain(|next| {
            !(next.order.is_same_action(order) && order.kind.once == Once::PerButton)
        });
        Ok(result)
    }

    pub(super) fn row_result_of(&self, acted: Acted) -> RowResult {
        let name = acted.name();
        let actor = acted.by.map(|(actor, _)| actor);
        RowResult {
            name,
            ..self.row_result(acted.performed, actor, acted.has_changed_them)
        }
    }

    pub(super) fn row_result(
        &self,
        mut performed: Performed,
        actor: Option<Actor>,
        has_changed_them: bool,
    ) -> RowResult {
        let offers = std::mem::take(&mut performed.offers);
        let answer = &performed.answer;
        let bare_result = answer.headline().map(|headline| headline.result.clone());
        let mut result = RowResult {
            success: match answer.tone {
                Tone::Good => Some(true),
                Tone::Bad => Some(false),
                Tone::Neutral => None,
            },
            rolled: answer.rolled.clone(),
            footnotes: answer.footnotes.clone(),
            ..RowResult::default()
        };
        result.report.verdict = Some(answer.title.clone());
        result.report.result = bare_result;
        // What an action says beside its verdict may tell of an enemy's counters.
        if actor.is_some_and(Actor::is_enemy) {
            return result;
        }
        for block in &answer.body {
            match block {
                Block::Line(line) => result.report.remarks.push(line.clone()),
                Block::Advice(line) => result.advice = Some(line.clone()),
                _ => {}
            }
        }
        if has_changed_them && actor.is_some_and(|actor| !self.situation.is_stored(actor)) {
            result.report.remarks.push(text!("row-not-kept"));
        }
        for offer in offers {
            self.add_follow_up(offer, actor, &mut result);
        }
        result.performed = Some(performed);
        result
    }

    /// A question is answered at once, so that what it offers can be pressed in the row.
    fn add_follow_up(&self, offer: Offer<Next>, actor: Option<Actor>, result: &mut RowResult) {
        let Next::Ask(request) = &offer.action else {
            return result.follow_ups.extend(follow_up(offer));
        };
        let Ok(answered) = request.answer(&self.seen().read_context(actor), self.meter) else {
            return;
        };
        let mut offered: Vec<_> = answered.offers.into_iter().filter_map(follow_up).collect();
        offered.retain(|each| each.order.kind.once == Once::PerRoll);
        if !offered.is_empty() {
            result.advice = Some(answered.answer.title);
        }
        result.follow_ups.extend(offered);
    }

    pub(super) fn put_in_row(&self, panel: &mut Panel, position: usize, mut result: RowResult) {
        let has_dealt_damage = panel.has_dealt_damage();
        if let Some(attack) = panel.attack_roll().filter(|_| !has_dealt_damage) {
            let allowed = CATALOG.combat_for(&attack.check).style().follow_ups;
            result
                .follow_ups
                .retain(|next| allowed.contains(&next.order.kind.tag) || next.is_a_record());
            // What the defenders were offered was for the total as it stood.
            if position == ATTACKER {
                for row in &mut panel.rows {
                    row.follow_ups.clear();
                }
            }
        }
        let row = panel.touch(position);
        row.is_done = true;
        row.follow_ups = result.follow_ups;
        row.advice = result.advice;
        if has_dealt_damage {
            return row.defence.after_damage.push(Note::Report(result.report));
        }
        if let (Some(_), [(_, outcome)]) = (&row.roll, &result.rolled[..]) {
            result.report.faces = Some(Faces::of(outcome));
        }
        if result.report != Report::default() {
            // An ally's name comes first in their help, and is not to be struck out.
            result.report.is_failure =
                result.success == Some(false) && result.report.helper.is_none();
            row.notes.push(Note::Report(result.report));
        }
        row.success = result.success.or(row.success);
        if let (Some(old), [(check, outcome)]) = (&mut row.roll, &result.rolled[..]) {
            let raised = ScoredRoll::new(&old.name, check, outcome, CATALOG.combat_for(check));
            (old.total, old.rank) = (raised.total, raised.rank);
        }
        if position == ATTACKER {
            self.offer_raises(panel);
        }
        self.offer_second_tries(panel);
    }

    /// Whoever is losing an opposed roll may try again, against the total that the other side now has.
    pub(super) fn offer_second_tries(&self, panel: &mut Panel) {
        let Some(attack) = panel.attack_roll().cloned() else {
            return;
        };
        let rules = CATALOG.combat_for(&attack.check);
        if !rules.style().is_opposed || panel.has_dealt_damage() {
            return;
        }
        let defences = panel
            .targets()
            .filter_map(|row| panel.rows[row].roll.as_ref());
        let best_defence = defences.max_by_key(|roll| roll.rank).cloned();
        for (position, row) in panel.rows.iter_mut().enumerate() {
            let theirs = if position == ATTACKER {
                best_defence.as_ref()
            } else {
                Some(&attack)
            };
            let (Some(ours), Some(theirs), Side::Party) = (&row.roll, theirs, row.side()) else {
                continue;
            };
            let who = row
                .actor
                .and_then(|actor| self.situation.sheet(actor))
                .map(|who| &**who);
            let mut answer = Answer::about_changes();
            if ours.rank <= theirs.rank {
                rules.second_try(ours, theirs, who, row.second_tries, &mut answer);
            }
            let header = Header::following(self.caller.event, who.map(|who| who.character.id), "");
            row.follow_ups.retain(FollowUp::is_a_record);
            row.follow_ups.extend(
                Next::bind(answer.offers, &header, who, None)
                    .into_iter()
                    .filter_map(follow_up),
            );
            row.advice = answer.body.into_iter().find_map(|block| match block {
                Block::Advice(line) => Some(line),
                _ => None,
            });
        }
    }

    /// What the attacker can do for their own roll, at the total that it now has.
    pub(super) fn offer_raises(&self, panel: &mut Panel) {
        let row = &panel.rows[ATTACKER];
        let who = row.actor.and_then(|actor| self.situation.sheet(actor));
        let (Some(roll), Some(who), Side::Party) = (panel.attack_roll(), who, row.side()) else {
            return;
        };
        let offers = CATALOG
            .combat_for(&roll.check)
            .boosts(roll, who, Role::Roller, self.meter);
        let header = Header::following(self.caller.event, Some(who.character.id), "");
        let offers = Next::bind(offers, &header, Some(who), None);
        let follow_ups = &mut panel.rows[ATTACKER].follow_ups;
        follow_ups.retain(FollowUp::is_a_record);
        follow_ups.extend(offers.into_iter().filter_map(follow_up));
    }
}
