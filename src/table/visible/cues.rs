//! What a table's state tells chat about its lines.

use std::sync::Arc;

use super::Visible;
use crate::request::{Cues, Id};
use crate::table::state::Table;

impl Table {
    /// From the table alone, and so with every enemy, whoever's turn it is. It is for a first look at a line.
    pub fn possible_cues(&self, writer: Id) -> Cues {
        let awaits_a_roll = !self.open_panels.is_empty();
        let Some(fight) = self.started_fight() else {
            let members = self.party.members().iter();
            return Cues {
                awaits_a_roll,
                names: members.map(|member| member.name.clone()).collect(),
                ..Cues::default()
            };
        };
        let enemies = fight
            .fighters
            .iter()
            .filter(|fighter| fight.gm == writer && fighter.actor.is_enemy());
        let names = fight.fighters.iter().map(|fighter| fighter.name.clone());
        let places = fight
            .fighters
            .iter()
            .filter_map(|fighter| fighter.state.place.clone());
        Cues {
            awaits_a_roll,
            has_fight: true,
            is_gm: fight.gm == writer,
            enemies: enemies
                .filter_map(|enemy| Some(Arc::clone(&enemy.sheet.as_ref()?.0)))
                .collect(),
            names: names.chain(places).collect(),
        }
    }
}

impl Visible<'_> {
    pub fn cues(&self, writer: Id) -> Cues {
        let current = self.current().filter(|current| current.actor.is_enemy());
        Cues {
            enemies: current
                .and_then(|enemy| self.sheet(enemy.actor))
                .cloned()
                .into_iter()
                .collect(),
            ..self.situation.table.possible_cues(writer)
        }
    }
}
