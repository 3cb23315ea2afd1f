//! How a fallen character can stand again, whatever felled them.

use super::turns::is_down;
use super::viewer::Visible;
use crate::answer::{Offered, Text};
use crate::character::Actor;
use crate::combat::Side;
use crate::games::CATALOG;
use crate::request::{EventId, Header, Order, Stamp};
use crate::table::state::Fighter;

pub struct WayBack {
    pub label: Text,
    pub advised: bool,
    /// What it does, and what it does to their risk.
    pub outlook: Text,
    /// Of the action and its price.
    pub stamp: Stamp,
    pub(in crate::table) order: Order,
}

impl<'a> Visible<'a> {
    /// Empty for one who stands.
    pub fn ways_back(&self, actor: Actor) -> Vec<WayBack> {
        let mut ways = Vec::new();
        let Some(who) = self
            .sheet(actor)
            .filter(|who| is_down(who) && !actor.is_enemy())
        else {
            return ways;
        };
        for recovery in CATALOG.combat_of(who).recoveries(who, self.meter) {
            let header = Header::following(EventId::default(), Some(who.character.id), "");
            if let Offered::Do(intent) = recovery.offer.action
                && let Ok(order) = Order::new(intent, header)
            {
                ways.push(WayBack {
                    label: recovery.offer.label,
                    advised: recovery.offer.advised,
                    outlook: recovery.outlook,
                    stamp: order.stamp_now(Some(who), None),
                    order,
                });
            }
        }
        ways
    }

    /// Every way back of every member of the fight.
    pub fn fallen(&self) -> Vec<(&'a Fighter, WayBack)> {
        let mut fallen = Vec::new();
        for fighter in self
            .fighters()
            .iter()
            .filter(|fighter| fighter.side() == Side::Party)
        {
            fallen.extend(
                self.ways_back(fighter.actor)
                    .into_iter()
                    .map(|way| (fighter, way)),
            );
        }
        fallen
    }
}
