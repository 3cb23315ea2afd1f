//! The attacks that a fighter can make, and what others can do about one that is under way.

use super::choice::follow_up_key;
use super::viewer::Visible;
use crate::answer::{Intent, Offered, Refusal, Text};
use crate::character::stats::{DODGE, meaning};
use crate::character::{Actor, Entry, LoadedCharacter};
use crate::combat::{Role, Side, Verdict};
use crate::games::CATALOG;
use crate::notation::{Check, name_key};
use crate::odds::Meter;
use crate::request::Stamp;
use crate::table::Aimed;
use crate::table::press::ChoiceKey;
use crate::table::state::{ATTACKER, Attack, Fighter, Panel};

pub struct ListedAttack<'a> {
    pub entry: &'a Entry,
    pub check: Check,
}

impl ListedAttack<'_> {
    /// Of its dice and its costs.
    pub fn stamp(&self) -> Stamp {
        Stamp::of(&format!("{} {:?}", self.check, self.entry.costs))
    }
}

/// What one character can do for the attacker's roll.
pub struct Assist<'a> {
    pub helper: &'a Fighter,
    pub key: ChoiceKey,
    pub label: Text,
    pub intent: Intent,
}

/// Combos come first. Where nothing says which checks are attacks, any of the game's may be.
pub fn attacks_of<'w>(who: &'w LoadedCharacter, meter: &Meter) -> Vec<ListedAttack<'w>> {
    let mut listed = Vec::new();
    for entry in who
        .entries()
        .iter()
        .filter(|entry| meaning(&entry.name) != Some(DODGE))
    {
        if let Ok(line) = who.line(entry, meter) {
            let check = line.check;
            listed.push(ListedAttack { entry, check });
        }
    }
    let is_attack =
        |each: &ListedAttack| who.is_attack(&each.entry.name, Some(each.entry), &each.check);
    if listed.iter().any(is_attack) {
        listed.retain(is_attack);
    } else {
        listed.retain(|each| {
            each.check.grammar().name == who.game()
                && (who.rules.facts().is_skill)(&each.entry.name)
        });
    }
    listed.sort_by_key(|each| !each.entry.is_combo());
    listed
}

impl<'a> Visible<'a> {
    /// The opponents of a side whom an attack is aimed at. `picked` are a menu's values.
    pub fn aimed_at(&self, side: Side, aimed: Aimed, picked: &[String]) -> Vec<Fighter> {
        let place_of = |number| self.place(self.fight()?.fighter(number)?);
        let is_target = |fighter: &&Fighter| match aimed {
            Aimed::At(number) => fighter.number == number,
            Aimed::AtPlaceOf(number) => self.place(fighter) == place_of(number),
            Aimed::AtEveryone => true,
            Aimed::AtPicked => picked.contains(&fighter.number.to_string()),
        };
        self.opponents(side)
            .into_iter()
            .filter(is_target)
            .cloned()
            .collect()
    }

    /// `None` unless some of a side's opponents are at a place of this name.
    pub fn opponents_at(&self, side: Side, place: &str) -> Option<Vec<&'a Fighter>> {
        let mut there = self.opponents(side);
        there.retain(|fighter| self.is_at(fighter, place));
        Some(there).filter(|there| !there.is_empty())
    }

    fn is_at(&self, fighter: &Fighter, place: &str) -> bool {
        let own = self.place(fighter);
        own.is_some_and(|own| name_key(own) == name_key(place))
    }

    /// Of either side.
    pub fn fighters_at(&self, place: &str) -> Vec<&'a Fighter> {
        let fighters = self.fighters().iter();
        fighters
            .filter(|fighter| self.is_at(fighter, place))
            .collect()
    }

    /// For each place that any of these fighters has, the first of them who is there.
    pub fn one_in_each_place(&self, fighters: &[&'a Fighter]) -> Vec<(&'a str, &'a Fighter)> {
        let mut places: Vec<(&str, &Fighter)> = Vec::new();
        for &fighter in fighters {
            if let Some(place) = self.place(fighter)
                && places.iter().all(|&(other, _)| other != place)
            {
                places.push((place, fighter));
            }
        }
        places
    }

    pub(in crate::table) fn listed_attack<'w>(
        &self,
        who: &'w LoadedCharacter,
        id: u32,
    ) -> Result<ListedAttack<'w>, Refusal> {
        let entry = who.entry(id).ok_or_else(|| text!("entry-gone"))?;
        let check = who.line(entry, self.meter)?.check;
        Ok(ListedAttack { entry, check })
    }

    /// Refuses one whose fight is over.
    pub fn running_attack<'p>(&self, panel: &'p Panel) -> Result<&'p Attack, Refusal> {
        let fight = self.fight().map(|fight| fight.id);
        match &panel.attack {
            Some(attack) if attack.fight.is_none() || attack.fight == fight => Ok(attack),
            _ => Err(text!("fight-over").into()),
        }
    }

    /// The rows that a fighter of the party could cover.
    pub fn coverable(&self, panel: &Panel, by: Option<Actor>) -> Vec<usize> {
        let is_open = |&position: &usize| {
            let row = &panel.rows[position];
            row.side() == Side::Party
                && row.actor != by
                && row.defence.covered_by.is_none()
                && !panel.is_covering(position)
                && matches!(panel.verdict(position), None | Some(Verdict::Hit))
        };
        panel.targets().filter(is_open).collect()
    }

    pub fn assists(&self, panel: &Panel) -> Vec<Assist<'a>> {
        let mut assists = Vec::new();
        let (Some(attack), Some(roll)) = (&panel.attack, panel.attack_roll()) else {
            return assists;
        };
        // Help works on the dice as they fell, which a total that has been raised no longer tells.
        let attacker = &panel.rows[ATTACKER];
        if attacker.side() == Side::Enemies || attacker.second_tries > 0 {
            return assists;
        }
        let rules = CATALOG.combat_for(&roll.check);
        for helper in self.opponents(Side::Enemies) {
            let Some(who) = self.sheet(helper.actor).filter(|_| {
                attack
                    .helpers
                    .iter()
                    .all(|done| done.fighter != helper.number)
            }) else {
                continue;
            };
            for offer in rules.boosts(roll, who, Role::Helper, self.meter) {
                if let Offered::Do(intent) = offer.action {
                    assists.push(Assist {
                        helper,
                        key: follow_up_key(intent.tag, &offer.label),
                        label: offer.label,
                        intent,
                    });
                }
            }
        }
        assists
    }
}
