//! A called check: one message, with a row for each member that fills in as they press.

use super::choices::{self, Choice, Does};
use super::panel::{Panel, Row, rules_of};
use super::press::PanelPress;
use super::state::{Showing, Table, character_of};
use super::view::{Control, Placement, View, fitted};
use crate::answer::glance::Glance;
use crate::answer::{PARTY, Refusal, Text, Value, clip};
use crate::notation::{CHECK_LENGTH, tidy};
use crate::odds::{Chance, Meter};
use crate::play::{Order, Stamp, Surroundings};
use crate::render::Page;
use crate::store::{Id, Member};

/// One way to roll it.
pub struct Way {
    pub choice: Choice,
    chance: Option<Chance>,
}

impl Table {
    pub fn call(&mut self, text: &str, is_secret: bool, owner: Id) -> Result<Showing, Refusal> {
        CHECK_LENGTH.check_count(text.chars().count())?;
        let mut panel = Panel {
            is_secret,
            owner,
            ..self.new_panel(&tidy(text))
        };
        for member in &self.party {
            let who = character_of(member, self.caller.place);
            if who.is_none_or(|who| self.character(who).is_some()) {
                panel.rows.push(Row {
                    player: Some(member.user),
                    who,
                    name: member.name.clone(),
                    ..Row::default()
                });
            }
        }
        let read = |row: &Row| {
            Order::typed(
                &panel.text,
                &Surroundings {
                    presets: None,
                    ..self.surroundings(row.who)
                },
                &self.meter,
            )
        };
        let readings: Vec<_> = panel.rows.iter().map(read).collect();
        panel.is_secret |= readings.iter().flatten().any(|&(_, is_secret)| is_secret);
        // With nobody in the party yet, it may be a name that those who come will know.
        if readings.iter().all(Result::is_err)
            && let Some(Err(refusal)) = readings.into_iter().next()
        {
            return Err(refusal);
        }
        if !panel.is_secret {
            return Ok(self.finish(panel, Placement::Public));
        }
        if panel.rows.is_empty() {
            return Err(text!("party-needed").into());
        }
        if !self.may_roll_for_others() {
            return Err(text!("call-gm-only").into());
        }
        self.roll_the_rest(&mut panel)?;
        Ok(self.finish(panel, Placement::Private))
    }

    /// `Err` says why the row can't roll it.
    pub fn ways_to_roll(&self, panel: &Panel, row: usize) -> Result<Vec<Way>, Refusal> {
        let around = Surroundings {
            presets: None,
            ..self.surroundings(panel.rows[row].who)
        };
        Order::typed(&panel.text, &around, &self.meter)?;
        let check_of = |text: &str| {
            around
                .reader(&self.meter)
                .read(text)
                .ok()
                .map(|line| line.check)
        };
        let way = |label: Text, text: String| {
            let check = check_of(&text);
            let glance = check.as_ref().and_then(|check| {
                self.meter
                    .sparing(Meter::AUTOCOMPLETE / 4, |part| Glance::at(check, part))
            });
            let chance = glance.and_then(|glance| glance.chance);
            let outlook = chance
                .map(Value::from)
                .or(check.as_ref().map(Value::from))
                .unwrap_or(Value::EMPTY);
            Way {
                choice: Choice {
                    label: panel.language().plain().say(&label),
                    advised: true,
                    outlook,
                    does: Does::Roll(text),
                },
                chance,
            }
        };
        let mut ways = vec![way(text!("button-roll"), panel.text.clone())];
        if let Some(check) = check_of(&panel.text)
            && let Some(word) = rules_of(&check).other_way()
        {
            let text = format!("{} {word}", panel.text);
            if check_of(&text).is_some_and(|other| other != check) {
                ways.push(way(text!("button-call"), text));
                let calls = ways[1]
                    .chance
                    .zip(ways[0].chance)
                    .is_some_and(|(call, roll)| call.beats(roll));
                ways[usize::from(!calls)].choice.advised = false;
            }
        }
        Ok(ways)
    }

    /// For a press by someone who has no row left to roll.
    pub fn join_call(&mut self, mut panel: Panel, stamp: i64) -> Result<Showing, Refusal> {
        let user = self.caller.user;
        if let Some(own) = panel.rows.iter().position(|row| {
            row.player == Some(user)
                && (row.who.is_none() || row.who == self.in_use || self.in_use.is_none())
        }) {
            if !panel.rows[own].is_done && !panel.is_closed {
                self.ways_to_roll(&panel, own)?;
                return Err(text!("choice-not-yours").into());
            }
            return Ok(Showing::unchanged(panel));
        }
        if panel.is_closed
            || panel.is_for_one
            || panel
                .rows
                .iter()
                .any(|row| row.who.is_some_and(|who| who.user == user))
        {
            return Ok(Showing::unchanged(panel));
        }
        PARTY.check_count(panel.rows.len() + 1)?;
        let character = self.in_use.and_then(|who| self.character(who)).cloned();
        let name = clip(
            character
                .as_ref()
                .map_or(&self.caller.name, |who| who.name()),
            40,
        );
        panel.rows.push(Row {
            player: Some(user),
            who: self.in_use,
            name: name.clone(),
            ..Row::default()
        });
        let row = panel.rows.len() - 1;
        let way = self
            .ways_to_roll(&panel, row)?
            .into_iter()
            .find(|way| way.choice.stamp() == stamp)
            .ok_or_else(|| text!("choice-not-yours"))?;
        self.carry_out(&mut panel, row, way.choice.does)?;
        // The GM's character may be an enemy, who joins nothing by rolling.
        if let Some(who) = character
            && !self.is_gm()
            && self.party.iter().all(|member| member.user != user)
        {
            PARTY.check_count(self.party.len() + 1)?;
            self.party.push(Member {
                user,
                name,
                check: String::new(),
                character: Some(who.character.id),
            });
        }
        Ok(self.finish(panel, Placement::Update))
    }

    fn roll_the_rest(&mut self, panel: &mut Panel) -> Result<(), Refusal> {
        for row in 0..panel.rows.len() {
            let ways = self.ways_to_roll(panel, row).unwrap_or_default();
            if let Some(way) = ways
                .into_iter()
                .find(|way| way.choice.advised && !panel.rows[row].is_done)
            {
                self.carry_out(panel, row, way.choice.does)?;
            }
        }
        Ok(())
    }

    pub fn press_call(
        &mut self,
        mut panel: Panel,
        revision: u32,
        press: PanelPress,
    ) -> Result<Showing, Refusal> {
        let user = self.caller.user;
        match press {
            PanelPress::RollRest if !self.runs(&panel) => return Err(text!("call-gm-only").into()),
            PanelPress::Close if !self.runs(&panel) && panel.owner != user => {
                return Err(text!("call-gm-only").into());
            }
            PanelPress::RollRest if !panel.is_closed => self.roll_the_rest(&mut panel)?,
            PanelPress::Close => panel.is_closed = true,
            PanelPress::Undo => {
                let own = panel
                    .steps
                    .iter()
                    .rposition(|step| step.stored.user == user);
                let position = own.or(panel
                    .steps
                    .len()
                    .checked_sub(1)
                    .filter(|_| self.runs(&panel)));
                // A second tap must not take a second step back.
                let was_pressed = panel.rows.iter().any(|row| {
                    row.changed_at > revision
                        && (own.is_none() || row.player == Some(user) || self.runs(&panel))
                });
                if was_pressed {
                    return Ok(Showing::unchanged(panel));
                }
                let step = panel
                    .steps
                    .remove(position.ok_or_else(|| text!("undo-nothing-of-yours"))?);
                self.to_undo.push(step.stored);
                for row in step.rows {
                    let undone = panel.say(&text!("row-undone"));
                    let row = panel.touch(row);
                    row.lines.push(undone);
                    row.follow_ups.clear();
                }
            }
            _ => return Ok(Showing::unchanged(panel)),
        }
        Ok(self.finish(panel, Placement::Update))
    }

    pub fn call_view(&self, panel: &Panel) -> View {
        let mut paragraphs = Vec::new();
        let mut all_choices = Vec::new();
        let mut chances = Vec::new();
        let mut unable = 0;
        for (position, row) in panel.rows.iter().enumerate() {
            let choices = self.choices(panel, position);
            let name = row.shown_name();
            if row.is_done {
                let mark = match row.success {
                    Some(true) => "✅",
                    Some(false) => "❌",
                    None => "🎲",
                };
                let mut paragraph = format!(
                    "{mark} {} {}",
                    panel.say(&text!("row-name", name = name)),
                    row.lines.join("\n↳ ")
                );
                let offered: Vec<_> = choices
                    .iter()
                    .map(|choice| panel.say(&choice.line()))
                    .collect();
                if let Some(line) = row
                    .advice_line(true)
                    .or(Some(offered.join(" ")))
                    .filter(|_| !offered.is_empty())
                {
                    paragraph += &format!("\n{line}");
                }
                paragraphs.push(paragraph);
            } else {
                let outlook = match self.ways_to_roll(panel, position) {
                    _ if panel.is_closed => text!("call-did-not-roll").into(),
                    Err(Refusal(cause)) => {
                        unable += 1;
                        match cause.into_iter().next() {
                            Some(cause) if panel.is_secret => cause.into(),
                            _ => text!("call-cannot-roll").into(),
                        }
                    }
                    Ok(ways) => {
                        chances.extend(
                            ways.iter()
                                .filter(|way| way.choice.advised)
                                .filter_map(|way| way.chance),
                        );
                        match &ways[..] {
                            [only] => only.choice.outlook.clone(),
                            _ => Value::Spaced(
                                ways.iter().map(|way| way.choice.line().into()).collect(),
                            ),
                        }
                    }
                };
                paragraphs.push(panel.say(&text!(
                    "call-row-waiting",
                    name = name,
                    outlook = outlook
                )));
            }
            all_choices.push(choices);
        }
        let passed = panel
            .rows
            .iter()
            .filter(|row| row.success == Some(true))
            .count();
        let judged = panel
            .rows
            .iter()
            .filter(|row| row.success.is_some())
            .count();
        if panel.rows.len() > 1 && (passed > 0 || (judged > 0 && chances.is_empty())) {
            paragraphs.push(panel.say(&text!(
                "call-passed",
                passed = passed,
                count = panel.rows.len() - unable
            )));
        } else if !chances.is_empty() && panel.rows.len() > 1 {
            paragraphs.push(panel.say(&text!("call-somebody", chance = Chance::any(&chances))));
        }
        if panel.rows.is_empty() {
            paragraphs.push(panel.say(&text!("call-nobody-yet")));
        }

        let mut buttons = choices::buttons(panel, &all_choices);
        let is_open = !panel.is_closed && !panel.is_secret && !panel.is_for_one;
        let roll = panel.language().plain().say(&text!("button-roll"));
        // It stays for whoever comes late.
        if is_open && buttons.iter().all(|button| button.label != roll) {
            buttons.push(Control {
                press: panel.press(PanelPress::Choose(Stamp::of(&roll).0)),
                label: roll,
                advised: panel.rows.is_empty(),
            });
        }
        if is_open && panel.rows.iter().any(|row| !row.is_done) {
            buttons.push(panel.control(&text!("button-roll-rest"), PanelPress::RollRest));
        }
        if is_open {
            buttons.push(panel.control(&text!("button-close"), PanelPress::Close));
        }
        if !panel.steps.is_empty() {
            buttons.push(panel.control(&text!("button-undo"), PanelPress::Undo));
        }

        let title = if panel.is_secret {
            text!("call-title-secret")
        } else {
            text!("call-title")
        }
        .with("check", Value::clipped(&panel.text, 80));
        View {
            page: Page {
                title: panel.say(&title),
                body: fitted(&paragraphs),
                footnotes: Vec::new(),
            },
            buttons,
            ..View::default()
        }
    }
}
