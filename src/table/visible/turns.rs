//! The order of a fight, and whose turn it is. The table sees this much of an enemy too.

use super::viewer::Visible;
use crate::character::LoadedCharacter;
use crate::character::stats::HP;
use crate::combat::{Side, Speed, turn_order};
use crate::games::CATALOG;
use crate::table::press::ShownTurn;
use crate::table::state::{ATTACKER, Fighter, Panel};

/// The counters of theirs that damage may come off.
pub fn life_of(who: &LoadedCharacter) -> Vec<&'static str> {
    let has_hp = who.number(HP).is_some();
    // A counter that the game assumes is not the life of one whose sheet gives HP instead.
    let is_theirs =
        |name: &&str| who.number(name).is_some() && (!has_hp || who.at_start(name).is_some());
    let of_game = CATALOG.combat_of(who).style().life.iter().copied();
    let mut life: Vec<_> = of_game.filter(is_theirs).collect();
    if has_hp && (who.at_start(HP).is_some() || who.character.sheet.is_enemy) {
        life.push(HP);
    }
    life
}

pub fn is_down(who: &LoadedCharacter) -> bool {
    life_of(who).iter().any(|name| who.number(name) <= Some(0))
}

impl<'a> Visible<'a> {
    pub fn is_standing(&self, fighter: &Fighter) -> bool {
        self.situation
            .sheet(fighter.actor)
            .is_some_and(|who| !is_down(who))
    }

    pub fn initiative(&self, fighter: &Fighter) -> Option<i32> {
        self.situation.sheet(fighter.actor)?.initiative()
    }

    pub fn order(&self) -> Vec<&'a Fighter> {
        let Some(fight) = self.fight() else {
            return Vec::new();
        };
        let speed = |fighter: &Fighter| Speed {
            initiative: self.initiative(fighter),
            side: fighter.side(),
            is_waiting: fight.progress.waiting.contains(&fighter.number),
        };
        let speeds: Vec<_> = fight.fighters.iter().map(speed).collect();
        let positions = turn_order(&speeds, fight.progress.first).into_iter();
        positions
            .map(|position| &fight.fighters[position])
            .collect()
    }

    pub fn has_turn_left(&self, fighter: &Fighter) -> bool {
        let (Some(fight), Some(who)) = (self.fight(), self.situation.sheet(fighter.actor)) else {
            return false;
        };
        if fight.turns_taken(fighter) as i32 >= who.turns() {
            return false;
        }
        // One who can still get up keeps their place.
        let can_get_up = || {
            fighter.side() == Side::Party
                && !CATALOG
                    .combat_of(who)
                    .recoveries(who, self.meter)
                    .is_empty()
        };
        !is_down(who) || can_get_up()
    }

    pub fn current(&self) -> Option<&'a Fighter> {
        let fight = self.fight().filter(|fight| !fight.progress.is_in_setup)?;
        let under_way = fight
            .progress
            .under_way
            .and_then(|number| fight.fighter(number));
        let mut in_order = under_way.into_iter().chain(self.order());
        in_order.find(|fighter| self.has_turn_left(fighter))
    }

    /// Whether no turn has passed since a message was drawn.
    pub fn is_present_turn(&self, shown: ShownTurn) -> bool {
        self.fight()
            .is_some_and(|fight| fight.turn_serial == shown.serial)
    }

    /// The fighter whom a message named, while their turn is still to be ended.
    pub fn still_to_end(&self, shown: ShownTurn) -> Option<&'a Fighter> {
        let named = self.fight()?.fighter(shown.fighter?);
        named.filter(|fighter| self.is_present_turn(shown) && self.has_turn_left(fighter))
    }

    /// `None` for an attack that was made out of turn.
    pub fn turn_of_attack(&self, panel: &Panel) -> Option<ShownTurn> {
        let attacker = self.fight()?.fighter_of(panel.rows[ATTACKER].actor?);
        Some(ShownTurn {
            serial: panel.attack.as_ref()?.turn_serial?,
            fighter: attacker.map(|fighter| fighter.number),
        })
    }

    /// Whom the viewer's Wait is for: their own character while that has a turn left, or else whom the board named.
    pub fn who_would_wait(&self, shown: ShownTurn) -> Option<&'a Fighter> {
        let is_own =
            |fighter: &&Fighter| self.is_viewer(fighter.player) && self.has_turn_left(fighter);
        let own = self.order().into_iter().find(is_own);
        own.filter(|_| !self.is_fights_gm())
            .or(self.still_to_end(shown))
    }

    /// Whom the viewer's Act is for. The GM gets whoever's turn it is of theirs, or else the first enemy that stands.
    pub fn who_would_act(&self) -> Option<&'a Fighter> {
        let is_theirs = |fighter: &&Fighter| {
            self.is_viewer(fighter.player)
                || (self.is_fights_gm() && fighter.side() == Side::Enemies)
        };
        let current = self.current();
        let theirs = self.order().into_iter().filter(is_theirs);
        current
            .filter(is_theirs)
            .or(theirs.min_by_key(|fighter| !self.is_standing(fighter)))
            .or(current.filter(|fighter| self.controls(fighter)))
    }
}
