//! Finding those whom a player has named.

use super::viewer::Visible;
use crate::answer::{Refusal, Value};
use crate::character::Actor;
use crate::notation::{Names, is_separator, name_key};
use crate::request::Id;
use crate::table::state::Fighter;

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

pub fn means_everyone(text: &str) -> bool {
    ["全員", "全体", "all", "everyone"].contains(&name_key(text).as_str())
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

impl Visible<'_> {
    /// The fighters, the party's characters, and the viewer's own.
    pub fn everyone_present(&self) -> Vec<Present> {
        let as_present = |fighter: &Fighter| Present {
            actor: fighter.actor,
            player: fighter.player,
            name: fighter.name.clone(),
        };
        let mut present: Vec<_> = self.fighters().iter().map(as_present).collect();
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
