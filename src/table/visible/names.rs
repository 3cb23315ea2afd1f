//! Finding those whom a player has named.

use super::viewer::Visible;
use crate::answer::{Refusal, Value};
use crate::character::{Actor, CharacterId};
use crate::notation::{Names, is_separator, name_key};
use crate::request::{Id, means_everyone};
use crate::table::state::{Fighter, Row};

pub trait Named {
    fn name(&self) -> &str;
}

impl Named for Fighter {
    fn name(&self) -> &str {
        &self.name
    }
}

/// Someone who can be named here, in a fight or not.
#[derive(Clone)]
pub struct Present {
    pub actor: Actor,
    /// `None` for an enemy.
    pub player: Option<Id>,
    pub name: String,
}

impl From<&Fighter> for Present {
    fn from(fighter: &Fighter) -> Self {
        Self {
            actor: fighter.actor,
            player: fighter.player,
            name: fighter.name.clone(),
        }
    }
}

impl From<&Present> for Row {
    fn from(present: &Present) -> Self {
        Self {
            player: present.player,
            actor: Some(present.actor),
            name: present.name.clone(),
            ..Self::default()
        }
    }
}

impl Named for Present {
    fn name(&self) -> &str {
        &self.name
    }
}

/// By their name, or by a part that fits only it.
pub fn one_named<'a, T: Named>(all: &'a [T], name: &str) -> Result<&'a T, Refusal> {
    let typed = Value::clipped(name, 40);
    let alike = all
        .iter()
        .filter(|each| name_key(each.name()) == name_key(name));
    if alike.count() > 1 {
        return Err(text!("fighter-name-shared", name = typed).into());
    }
    match Names::new(all.iter().map(Named::name)).find(name.trim()) {
        Some(position) => Ok(&all[position]),
        None => {
            let names = Value::list(all.iter().map(|each| Value::clipped(each.name(), 16)));
            Err(text!("fighter-unknown", name = typed, names = names).into())
        }
    }
}

/// With commas or spaces between their names. It is never empty.
pub fn several_named<'a, T: Named>(all: &'a [T], text: &str) -> Result<Vec<&'a T>, Refusal> {
    let mut found: Vec<&T> = Vec::new();
    for item in text
        .split(is_separator)
        .filter(|item| !item.trim().is_empty())
    {
        let named = match one_named(all, item) {
            Ok(one) => vec![one],
            Err(_) => item
                .split_whitespace()
                .map(|word| one_named(all, word))
                .collect::<Result<_, _>>()?,
        };
        for one in named {
            if found.iter().all(|earlier| !std::ptr::eq(*earlier, one)) {
                found.push(one);
            }
        }
    }
    if found.is_empty() {
        found.push(one_named(all, "?")?);
    }
    Ok(found)
}

impl<'a> Visible<'a> {
    /// Those who are present, and the members who are only a stat block.
    fn everyone_with_a_sheet(&self) -> Vec<Present> {
        let mut present = self.everyone_present();
        for member in self.party() {
            if let Some(actor @ Actor::StatBlock { .. }) = member.actor()
                && present.iter().all(|other| other.actor != actor)
            {
                present.push(Present {
                    actor,
                    player: Some(member.user),
                    name: member.name.clone(),
                });
            }
        }
        present
    }

    pub fn with_sheet_named(&self, name: &str) -> Result<Present, Refusal> {
        let present = self.everyone_with_a_sheet();
        if present.is_empty() {
            return Err(text!("party-needed").into());
        }
        one_named(&present, name).cloned()
    }

    pub fn fighters_named(&self, text: &str) -> Result<Vec<&'a Fighter>, Refusal> {
        let fighters = &self.known_fight()?.fighters;
        one_named(fighters, text)
            .map(|only| vec![only])
            .or_else(|_| several_named(fighters, text))
    }

    pub(in crate::table) fn require_acting_for(&self, who: &Present) -> Result<(), Refusal> {
        match who.player {
            None if !self.is_fights_gm() => Err(text!("fight-gm-only").into()),
            Some(_) if !self.is_viewer(who.player) && !self.is_tables_gm() => {
                Err(text!("fighter-not-yours", name = who.name.as_str()).into())
            }
            _ => Ok(()),
        }
    }

    /// The viewer's own character with this id, or else someone here whom they may act for.
    pub fn acting_as(&self, id: CharacterId) -> Result<Actor, Refusal> {
        if let Some(own) = self.own_character(id) {
            return Ok(own);
        }
        let found = self
            .everyone_with_a_sheet()
            .into_iter()
            .find(|each| each.actor.id() == id);
        let found = found.ok_or_else(|| text!("character-gone"))?;
        self.require_acting_for(&found)?;
        Ok(found.actor)
    }

    /// The fighters, the party's characters, and the viewer's own.
    pub fn everyone_present(&self) -> Vec<Present> {
        let mut present: Vec<_> = self.fighters().iter().map(Present::from).collect();
        let members = self
            .party()
            .iter()
            .filter_map(|member| Some((member.actor()?, Some(&member.name))));
        for (actor, name) in members.chain(self.in_use().map(|own| (own, None))) {
            if let (Some(who), Some(sheet)) = (actor.character(), self.sheet(actor))
                && present.iter().all(|other| other.actor != actor)
            {
                let name = name.map_or(sheet.name(), String::as_str).to_owned();
                present.push(Present {
                    actor,
                    player: Some(who.user),
                    name,
                });
            }
        }
        present
    }

    /// Those whom a text names, where `all` is everyone but the enemies.
    pub fn present_named(&self, text: &str) -> Result<Vec<Present>, Refusal> {
        let mut present = self.everyone_present();
        if means_everyone(text) {
            present.retain(|each| !each.actor.is_enemy());
        } else if !present.is_empty() {
            present = several_named(&present, text)?
                .into_iter()
                .cloned()
                .collect();
        }
        if present.is_empty() {
            return Err(text!("character-needed").into());
        }
        Ok(present)
    }
}
