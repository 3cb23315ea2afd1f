//! Enemies: making one of a sheet, and those of the channel's fight.

use std::sync::Arc;

use futures_util::future::try_join_all;

use super::Caller;
use crate::answer::character::{Lineup, PartyMember};
use crate::answer::{Refusal, clip};
use crate::character::buffs::of_fight;
use crate::character::{Character, Sheet};
use crate::combat::Side;
use crate::games::CATALOG;
use crate::notation::{NamedChecks, Variable};
use crate::odds::Meter;
use crate::store::RequestError;

/// The value in which an enemy's damage is counted upward.
pub fn damage_taken() -> String {
    of_fight("damage")
}

/// Its checks keep the dice that they are written with, and cost nothing.
pub fn as_enemy(mut sheet: Sheet, meter: &Meter) -> Result<Character, Refusal> {
    let as_written = CATALOG.load(Character {
        id: 0,
        sheet: Arc::new(sheet.clone()),
        values: Default::default(),
    });
    for (entry, loaded) in sheet.entries.iter_mut().zip(as_written.entries()) {
        entry.costs.clear();
        entry.tiers = as_written.tier(loaded).cloned().into_iter().collect();
        for tier in &mut entry.tiers {
            let written = sheet
                .variables
                .expand_except(&tier.formula, &|_| false, meter);
            let whole = written.and_then(|written| {
                as_written
                    .variables()
                    .expand_except(&written, &|_| false, meter)
            });
            tier.formula = whole.ok_or_else(|| text!("refused-too-heavy"))?;
        }
    }
    sheet.entries.retain(|entry| !entry.tiers.is_empty());
    CATALOG
        .game_named(&sheet.game)
        .combat
        .prepare_enemy(&mut sheet);
    sheet.name = clip(&sheet.name, 40);
    sheet.variables.set(Variable {
        name: damage_taken(),
        value: "0".to_owned(),
    });
    // Random, so that an old event's Undo reaches no new enemy.
    Ok(Character {
        id: rand::random_range(1..1 << 40),
        sheet: Arc::new(sheet),
        values: Default::default(),
    })
}

impl super::Play {
    /// The channel's fight as it stands. `None` for anyone but its GM, and while it has no enemies.
    pub async fn lineup(&self, caller: &Caller) -> Result<Option<Lineup>, RequestError> {
        let Some(fight) = self
            .store
            .fight(caller.place)
            .await?
            .filter(|fight| fight.gm == caller.user)
        else {
            return Ok(None);
        };
        let loaded = try_join_all(
            fight
                .fighters
                .iter()
                .map(|fighter| self.character(caller, fighter.who)),
        )
        .await?;
        let mut lineup = Lineup {
            is_secret: true,
            ..Lineup::default()
        };
        for (fighter, who) in fight.fighters.iter().zip(loaded) {
            let Some(who) = who else { continue };
            lineup
                .acted
                .extend(vec![who.name().to_owned(); fight.turns_taken(fighter)]);
            match fighter.side {
                Side::Party => lineup.party.push(PartyMember::Character(who)),
                Side::Enemies => lineup.enemies.push(who),
            }
        }
        if !fight.has_started() {
            lineup.party = self.party(caller).await?;
        }
        Ok(Some(lineup).filter(|lineup| !lineup.enemies.is_empty()))
    }
}
