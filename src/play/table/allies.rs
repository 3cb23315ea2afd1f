//! What others do about an attack: covering a target, and helping the roll.

use super::attack::row_for;
use super::choices::follow;
use super::panel::{ATTACKER, Panel, rules_of};
use super::press::PanelPress;
use super::state::{Showing, Table, rules_for};
use super::view::{Menu, Placement};
use crate::answer::{Offer, Offered, Refusal, Value};
use crate::character::CharacterRef;
use crate::combat::{Fighter, Roll, Side, Verdict};
use crate::play::{Header, Order, Stamp};

impl Table {
    /// The targets whom a fighter of the party could cover.
    pub fn coverable(&self, panel: &Panel, by: Option<CharacterRef>) -> Vec<usize> {
        let is_open = |&position: &usize| {
            let row = &panel.rows[position];
            row.side() == Side::Party
                && row.who != by
                && row.defence.covered_by.is_none()
                && !panel.is_covering(position)
                && matches!(panel.verdict(position), None | Some(Verdict::Hit))
        };
        panel.targets().filter(is_open).collect()
    }

    pub fn cover(
        &mut self,
        mut panel: Panel,
        target: Option<usize>,
        by: Option<u32>,
    ) -> Result<Showing, Refusal> {
        let mut coverers = self.own_fighters();
        if self.runs(&panel) && (coverers.is_empty() || by.is_some()) {
            coverers = self.opponents(Side::Enemies);
        }
        coverers.retain(|fighter| {
            by.is_none_or(|by| fighter.number == by)
                && self.is_standing(fighter)
                && self
                    .character(fighter.who)
                    .is_some_and(|who| rules_for(who).may_react(who))
        });
        let mut pairs = Vec::new();
        for coverer in coverers {
            let row = panel
                .rows
                .iter()
                .position(|row| row.who == Some(coverer.who));
            if row.is_some_and(|row| panel.is_covering(row)) && by.is_none() {
                return Ok(Showing::unchanged(panel));
            }
            if row.is_some_and(|row| {
                row == ATTACKER
                    || panel.is_covering(row)
                    || panel.rows[row].defence.covered_by.is_some()
            }) {
                continue;
            }
            let covered = self
                .coverable(&panel, Some(coverer.who))
                .into_iter()
                .filter(|&row| target.is_none_or(|target| target == row));
            pairs.extend(covered.map(|row| (coverer.clone(), row)));
        }
        let [(coverer, covered)] = &pairs[..] else {
            if pairs.is_empty() {
                return Err(text!("cover-nobody").into());
            }
            let option = |(coverer, row): &(Fighter, usize)| {
                let label = text!(
                    "cover-option",
                    by = Value::clipped(&coverer.name, 20),
                    name = panel.rows[*row].shown_name()
                );
                panel.control(
                    &label,
                    PanelPress::CoverFor {
                        row: *row,
                        by: coverer.number,
                    },
                )
            };
            let menu = Menu {
                placeholder: panel.language().plain().say(&text!("menu-cover")),
                options: pairs.iter().map(option).collect(),
            };
            return Ok(Showing::asking(panel, Some(menu)));
        };
        let row = row_for(&mut panel, coverer);
        panel.touch(*covered).defence.covered_by = Some(row);
        panel.touch(*covered).follow_ups.clear();
        Ok(self.finish(panel, Placement::Update))
    }

    /// What each character in the fight can do for the attacker's roll.
    pub fn assists(&self, panel: &Panel, attack: &Roll) -> Vec<(Fighter, String, Offer)> {
        let mut assists = Vec::new();
        let has_helped = |fighter: &Fighter| {
            panel
                .attack
                .as_ref()
                .is_some_and(|attack| attack.helpers.contains(&fighter.number))
        };
        for fighter in self
            .opponents(Side::Enemies)
            .into_iter()
            .filter(|fighter| panel.rows[ATTACKER].side() == Side::Party && !has_helped(fighter))
        {
            for offer in self
                .character(fighter.who)
                .map(|who| rules_of(&attack.check).assists(attack, who))
                .unwrap_or_default()
            {
                assists.push((
                    fighter.clone(),
                    panel.language().plain().say(&offer.label),
                    offer,
                ));
            }
        }
        assists
    }

    pub fn assist(&mut self, mut panel: Panel, stamp: i64) -> Result<Showing, Refusal> {
        let attack = panel.rows[ATTACKER]
            .read_roll()
            .ok_or_else(|| text!("unreadable-button"))?;
        let mut able = self.assists(&panel, &attack);
        able.retain(|(_, label, _)| Stamp::of(label).0 == stamp);
        let own = able
            .iter()
            .position(|(helper, ..)| helper.player == Some(self.caller.user));
        let position = own
            .or(Some(0).filter(|_| able.len() == 1 && self.runs(&panel)))
            .ok_or_else(|| text!("choice-not-yours"))?;
        let (
            helper,
            _,
            Offer {
                action: Offered::Do(intent),
                ..
            },
        ) = able.swap_remove(position)
        else {
            return Ok(Showing::unchanged(panel));
        };
        let mut performed = self.perform(
            Some(helper.who),
            Order::new(intent, Header::new(Some(helper.who.id), ""))?,
            panel.language(),
        )?;
        performed.lines.insert(
            0,
            panel.say(&text!("row-name", name = Value::clipped(&helper.name, 20))),
        );

        follow(&mut panel, ATTACKER, performed);
        self.offer_raises(&mut panel);
        if let Some(attack) = &mut panel.attack {
            attack.helpers.push(helper.number);
        }
        Ok(self.finish(panel, Placement::Update))
    }
}
