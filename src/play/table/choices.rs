//! What each row of a panel may do next. One button serves every row that has a choice of its label.

use std::sync::Arc;

use super::panel::{ATTACKER, Panel, StoredRoll, rules_of};
use super::perform::Performed;
use super::press::PanelPress;
use super::state::{Showing, Table, character_of, is_down, rules_for};
use super::view::{Control, Menu, Placement};
use crate::answer::{Offered, Refusal, Text, Value};
use crate::character::{CharacterRef, LoadedCharacter};
use crate::combat::{Reacting, Recovery};
use crate::play::{Header, Order, Stamp, Surroundings};

/// With a panel's own buttons and a menu, they fit a message.
const MOST_BUTTONS: usize = 10;
const MOST_FOLLOW_UPS: usize = 3;

pub struct Choice {
    /// Never in Markdown.
    pub label: String,
    pub advised: bool,
    pub outlook: Value,
    pub does: Does,
}

pub enum Does {
    /// Rolls a called check by this text.
    Roll(String),
    React(Reacting),
    FollowUp(Order),
    /// One that the row's own character can't pay for, and an ally may.
    Help(Order),
}

impl Choice {
    pub fn stamp(&self) -> i64 {
        Stamp::of(&self.label).0
    }

    /// `▸ Dodge: 45%`
    pub fn line(&self) -> Text {
        let label = if self.advised {
            text!("choice-advised")
        } else {
            text!("choice-other")
        }
        .with("label", self.label.as_str());
        if self.outlook == Value::EMPTY {
            text!("choice-line", label = label)
        } else {
            text!(
                "choice-line-outlook",
                label = label,
                outlook = self.outlook.clone()
            )
        }
    }
}

/// The advised come first, and only the first is coloured.
pub fn buttons(panel: &Panel, choices: &[Vec<Choice>]) -> Vec<Control> {
    let mut all: Vec<_> = choices.iter().flatten().collect();
    all.sort_by_key(|choice| {
        (
            matches!(choice.does, Does::FollowUp(_) | Does::Help(_)),
            !choice.advised,
        )
    });
    let mut buttons: Vec<Control> = Vec::new();
    for choice in &all {
        // A colour would mislead a row for which it is the worse choice.
        let is_advised = all
            .iter()
            .filter(|other| other.label == choice.label)
            .all(|other| other.advised);
        if buttons.len() < MOST_BUTTONS && buttons.iter().all(|button| button.label != choice.label)
        {
            buttons.push(Control {
                label: choice.label.clone(),
                press: panel.press(PanelPress::Choose(choice.stamp())),
                advised: is_advised,
            });
        }
    }
    buttons
}

fn can_pay(order: &Order, who: Option<&Arc<LoadedCharacter>>) -> bool {
    who.is_some_and(|who| order.action().is_ok_and(|action| action.quote(who).is_ok()))
}

impl Table {
    /// Worked out from the characters as they now stand.
    pub fn choices(&self, panel: &Panel, row: usize) -> Vec<Choice> {
        let language = panel.language();
        let mut choices = Vec::new();
        match &panel.attack {
            _ if panel.is_closed => return choices,
            None if !panel.rows[row].is_done => {
                return self
                    .ways_to_roll(panel, row)
                    .unwrap_or_default()
                    .into_iter()
                    .map(|way| way.choice)
                    .collect();
            }
            None => {}
            Some(_) if self.attack_of(panel).is_err() => return choices,
            Some(_) if panel.is_pending(row) => {
                for reacting in self.reactions(panel, row).unwrap_or_default() {
                    choices.push(Choice {
                        label: language.plain().say(&reacting.label),
                        advised: reacting.advised,
                        outlook: reacting.outlook.clone(),
                        does: Does::React(reacting),
                    });
                }
            }
            Some(_) => choices = self.recoveries(panel, row),
        }
        for button in panel.rows[row].follow_ups.iter().take(MOST_FOLLOW_UPS) {
            if let Some(order) = Order::read(&button.next)
                && choices.iter().all(|choice| choice.label != button.label)
            {
                let Some(does) = self.follow_up(order, panel.rows[row].who) else {
                    continue;
                };
                let advised = button.advised && matches!(does, Does::FollowUp(_));
                choices.push(Choice {
                    label: button.label.clone(),
                    advised,
                    outlook: Value::EMPTY,
                    does,
                });
            }
        }
        choices
    }

    /// The party's characters who could pay for an order.
    fn able_to(&self, order: &Order) -> Vec<CharacterRef> {
        let members = self
            .party
            .iter()
            .filter_map(|member| character_of(member, self.caller.place));
        members
            .filter(|&who| can_pay(order, self.character(who)))
            .collect()
    }

    /// `None` for what nobody at the table can do.
    fn follow_up(&self, order: Order, who: Option<CharacterRef>) -> Option<Does> {
        if !order.action().ok()?.is_for_any_presser() {
            return Some(Does::FollowUp(order));
        }
        if can_pay(&order, who.and_then(|who| self.character(who))) {
            return order
                .for_presser(who.map(|who| who.id))
                .ok()
                .map(Does::FollowUp);
        }
        (!self.able_to(&order).is_empty()).then_some(Does::Help(order))
    }

    fn recoveries(&self, panel: &Panel, row: usize) -> Vec<Choice> {
        let row = &panel.rows[row];
        let fallen = row
            .who
            .and_then(|who| self.character(who))
            .filter(|who| row.player.is_some() && !row.defence.wounds.is_empty() && is_down(who));
        let Some(who) = fallen else { return Vec::new() };
        let choice = |Recovery { offer, outlook }| {
            let Offered::Do(intent) = offer.action else {
                return None;
            };
            let order = Order::new(intent, Header::new(Some(who.character.id), "")).ok()?;
            Some(Choice {
                label: panel.language().plain().say(&offer.label),
                advised: offer.advised,
                outlook: outlook.into(),
                does: Does::FollowUp(order),
            })
        };
        rules_for(who)
            .recoveries(who, &self.meter)
            .into_iter()
            .filter_map(choice)
            .collect()
    }

    /// Without `row`, it is for the presser's own, or for the one row that the GM can mean.
    pub fn choose(
        &mut self,
        mut panel: Panel,
        revision: u32,
        stamp: i64,
        row: Option<usize>,
    ) -> Result<Showing, Refusal> {
        let is_own = |panel: &Panel, row: usize| panel.rows[row].player == Some(self.caller.user);
        let rows = 0..panel.rows.len();
        let is_stale = |row: usize| panel.rows[row].changed_at > revision;
        let was_pressed = match row {
            Some(row) => !rows.contains(&row) || is_stale(row),
            None => rows.clone().any(|row| is_own(&panel, row) && is_stale(row)),
        };
        if was_pressed {
            return Ok(Showing::unchanged(panel));
        }

        let mut open = Vec::new();
        for each in rows.filter(|&each| row.is_none_or(|row| row == each) && !is_stale(each)) {
            open.extend(
                self.choices(&panel, each)
                    .into_iter()
                    .find(|choice| choice.stamp() == stamp)
                    .map(|choice| (each, choice)),
            );
        }
        let is_first_roll = panel.attack.is_none()
            && open
                .iter()
                .all(|(_, choice)| matches!(choice.does, Does::Roll(_)));
        if open.iter().any(|&(row, _)| is_own(&panel, row)) {
            open.retain(|&(row, _)| is_own(&panel, row));
        } else if is_first_roll {
            return self.join_call(panel, stamp);
        } else if open
            .iter()
            .any(|(_, choice)| !matches!(choice.does, Does::Help(_)))
            && !self.runs(&panel)
        {
            return Err(text!("choice-not-yours").into());
        }
        if open.len() > 1 {
            let option = |(row, choice): &(usize, Choice)| {
                panel.control(
                    &text!(
                        "choice-for",
                        name = panel.rows[*row].shown_name(),
                        label = choice.label.as_str()
                    ),
                    PanelPress::ChooseFor {
                        row: *row,
                        choice: stamp,
                    },
                )
            };
            let menu = Menu {
                placeholder: panel.language().plain().say(&text!("menu-for-whom")),
                options: open.iter().map(option).collect(),
            };
            return Ok(Showing::asking(panel, Some(menu)));
        }
        let Some((row, choice)) = open.pop() else {
            return Ok(Showing::unchanged(panel));
        };
        self.carry_out(&mut panel, row, choice.does)?;
        Ok(self.finish(panel, Placement::Update))
    }

    pub fn carry_out(&mut self, panel: &mut Panel, row: usize, does: Does) -> Result<(), Refusal> {
        let mut who = panel.rows[row].who;
        let mut helper = None;
        let order = match does {
            Does::Help(order) => {
                who = Some(
                    self.in_use
                        .filter(|own| self.able_to(&order).contains(own))
                        .ok_or_else(|| text!("help-needs-ally"))?,
                );
                helper = who
                    .and_then(|who| self.character(who))
                    .map(|who| text!("row-name", name = Value::clipped(who.name(), 20)));
                order.for_presser(who.map(|who| who.id))?
            }
            Does::React(reacting) => return self.react(panel, row, reacting),
            Does::Roll(text) => {
                Order::typed(
                    &text,
                    &Surroundings {
                        presets: None,
                        ..self.surroundings(who)
                    },
                    &self.meter,
                )?
                .0
            }
            Does::FollowUp(order) => order,
        };
        let mut performed = self.perform(who, order, panel.language())?;
        performed
            .lines
            .splice(..0, helper.map(|name| panel.say(&name)));
        follow(panel, row, performed);
        if panel.attack.is_some() && row == ATTACKER && !panel.has_dealt_damage() {
            self.offer_raises(panel);
        }
        Ok(())
    }
}

/// Puts a result in its row.
pub fn follow(panel: &mut Panel, position: usize, mut performed: Performed) {
    let has_dealt_damage = panel.has_dealt_damage();
    let attack = panel
        .attack
        .as_ref()
        .and_then(|_| panel.rows[ATTACKER].read_roll());
    if let Some(attack) = attack.filter(|_| !has_dealt_damage) {
        let may_follow = |order: Order| rules_of(&attack.check).may_follow(order.kind.tag);
        performed
            .follow_ups
            .retain(|button| Order::read(&button.next).is_some_and(may_follow));
        // What the defenders were offered was for the total as it stood.
        if position == ATTACKER {
            for row in &mut panel.rows {
                row.follow_ups.clear();
            }
        }
    }
    let row = panel.touch(position);
    row.is_done = true;
    row.new_rolls.extend(performed.logged);
    row.follow_ups = performed.follow_ups;
    row.advice = performed.advice;
    if has_dealt_damage {
        return row.defence.wounds.push(performed.lines.join(" · "));
    }
    if !performed.lines.is_empty() {
        row.lines.push(performed.lines.join(" · "));
    }
    row.success = row
        .success
        .filter(|_| performed.success.is_none())
        .or(performed.success);
    if let (Some(old), [(check, outcome)]) = (&mut row.roll, &performed.rolled[..]) {
        *old = StoredRoll {
            check: old.check.clone(),
            ..StoredRoll::new(&old.name, check, outcome)
        };
    }
}
