//! Finding those whom a player has named.

use super::viewer::Visible;
use crate::answer::{Refusal, Value};
use crate::character::Actor;
use crate::notation::{Names, is_separator, name_key};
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
pub struct Present {
    pub actor: Actor,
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
    /// The fighters, and the party's characters.
    pub fn everyone_present(&self) -> Vec<Present> {
        let fighters = self.fighters().iter().map(|each| (each.actor, &each.name));
        let members = self.party().iter().filter_map(|member| {
            let actor = member.actor().filter(|actor| actor.character().is_some())?;
            self.sheet(actor).map(|_| (actor, &member.name))
        });
        let mut present: Vec<Present> = Vec::new();
        for (actor, name) in fighters.chain(members) {
            if present.iter().all(|other| other.actor != actor) {
                let name = name.clone();
                present.push(Present { actor, name });
            }
        }
        present
    }
}
