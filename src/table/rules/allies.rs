//! What others do about an attack: covering a target, and helping the roll.

use super::attack::row_for;
use crate::answer::{Language, Refusal, Value};
use crate::character::effects::{ACTED, Effect};
use crate::combat::Side;
use crate::games::CATALOG;
use crate::request::{Header, Order};
use crate::table::draft::Draft;
use crate::table::press::{ChoiceKey, PanelPress, Press};
use crate::table::response::{Delivery, Picker, Response};
use crate::table::state::{ATTACKER, Fighter, Helper, Note, Panel, Report, Row};

impl Draft<'_> {
    /// The presser's own fighters who could cover. The GM, having none or naming one, may pick any of the party.
    fn coverers(&self, panel: &Panel, by: Option<u32>) -> Vec<Fighter> {
        let seen = self.seen();
        let mut coverers = seen.own_fighters();
        if seen.runs(panel) && (coverers.is_empty() || by.is_some()) {
            coverers = seen.opponents(Side::Enemies);
        }
        let may_react = |fighter: &Fighter| {
            let who = seen.sheet(fighter.actor);
            who.is_some_and(|who| CATALOG.combat_of(who).condition(who).may_react)
        };
        coverers.retain(|fighter| {
            by.is_none_or(|by| fighter.number == by)
                && seen.is_standing(fighter)
                && may_react(fighter)
        });
        coverers.into_iter().cloned().collect()
    }

    /// It takes the coverer's turn, unless they hold an effect that gives a cover.
    pub(super) fn take_hit_for(
        &mut self,
        panel: &mut Panel,
        coverer: &Fighter,
        covered: usize,
    ) -> Result<(), Refusal> {
        let row = row_for(panel, coverer);
        let covered = panel.touch(covered);
        covered.defence.covered_by = Some(row);
        covered.follow_ups.clear();
        let who = self.sheet(coverer.actor)?;
        if who.effects().iter().any(|effect| effect.parts().covers) {
            return Ok(());
        }
        let mut said = text!("cover-without-a-turn");
        if self.seen().has_turn_left(coverer) {
            let word = if panel.language == Language::Ja {
                ACTED[0]
            } else {
                ACTED[1]
            };
            self.change(coverer.actor, &who.gaining(&Effect::acted(word))?)?;
            said = text!("cover-takes-turn");
        }
        let report = Report {
            remarks: vec![said],
            ..Report::default()
        };
        panel.touch(row).notes.push(Note::Report(report));
        Ok(())
    }

    pub(super) fn cover(
        &mut self,
        mut panel: Panel,
        target: Option<usize>,
        by: Option<u32>,
    ) -> Result<Response, Refusal> {
        let mut pairs = Vec::new();
        for coverer in self.coverers(&panel, by) {
            if let Some(row) = panel
                .rows
                .iter()
                .position(|row| row.actor == Some(coverer.actor))
            {
                if panel.is_covering(row) && by.is_none() {
                    return Ok(self.refresh());
                }
                if row == ATTACKER
                    || panel.is_covering(row)
                    || panel.rows[row].defence.covered_by.is_some()
                {
                    continue;
                }
            }
            for row in self.seen().coverable(&panel, Some(coverer.actor)) {
                if target.is_none_or(|target| target == row) {
                    pairs.push((coverer.clone(), row));
                }
            }
        }
        match &pairs[..] {
            [] => Err(text!("cover-nobody").into()),
            [(coverer, covered)] => {
                self.take_hit_for(&mut panel, coverer, *covered)?;
                Ok(self.show(panel, Delivery::Update))
            }
            _ => {
                let option = |(coverer, row): &(Fighter, usize)| {
                    let label = text!(
                        "cover-option",
                        by = Value::clipped(&coverer.name, 20),
                        name = panel.rows[*row].shown_name()
                    );
                    (
                        label,
                        Press::on(
                            &panel,
                            PanelPress::Cover {
                                row: Some(*row),
                                by: Some(coverer.number),
                            },
                        ),
                    )
                };
                Ok(self.ask(Picker {
                    prompt: text!("menu-cover"),
                    options: pairs.iter().map(option).collect(),
                }))
            }
        }
    }

    /// By the presser's own character or, for the GM, by the only one who can.
    pub(super) fn assist(&mut self, mut panel: Panel, key: ChoiceKey) -> Result<Response, Refusal> {
        let seen = self.seen();
        let mut able = seen.assists(&panel);
        able.retain(|assist| assist.key == key);
        let own = able
            .iter()
            .position(|assist| seen.is_viewer(assist.helper.player));
        let only = (able.len() == 1 && seen.runs(&panel)).then_some(0);
        let assist = able.swap_remove(own.or(only).ok_or_else(|| text!("choice-not-yours"))?);
        let helper = assist.helper.clone();

        let header = Header::following(self.caller.event, Some(helper.actor.id()), "");
        let order = Order::new(assist.intent, header)?;
        let mut result = self.perform_for_row(self.roller_of(&Row::of_fighter(&helper)), &order)?;
        result.report.helper = Some(helper.name);
        self.put_in_row(&mut panel, ATTACKER, result);
        if let Some(attack) = &mut panel.attack {
            attack.helpers.push(Helper {
                fighter: helper.number,
                player: helper.player,
            });
        }
        Ok(self.show(panel, Delivery::Update))
    }
}
