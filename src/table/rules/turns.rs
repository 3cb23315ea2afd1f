//! Passing the turn, and what a round's end does.

use std::sync::Arc;

use crate::answer::{Refusal, Value};
use crate::character::LoadedCharacter;
use crate::character::effects::{Effect, Timing, Until};
use crate::character::stats::HP;
use crate::combat::Side;
use crate::games::CATALOG;
use crate::request::Stamp;
use crate::table::draft::Draft;
use crate::table::press::{FightPress, ShownTurn};
use crate::table::response::{Delivery, Response};
use crate::table::state::{FightChange, Panel, Progress, RoundNews};
use crate::table::visible::is_down;

/// Undo on the board goes back this far.
const LONGEST_HISTORY: usize = 20;

impl Draft<'_> {
    /// Equal dice are rolled again.
    fn roll_for_sides(&mut self) -> Result<(), Refusal> {
        let fighters = self.seen().fighters().iter();
        let mut sheets = fighters.filter_map(|fighter| self.situation.sheet(fighter.actor));
        if !sheets.any(|who| CATALOG.combat_of(who).style().sides_roll_for_order) {
            return Ok(());
        }
        let (party, enemies) = loop {
            let faces = (self.dice.roll(6), self.dice.roll(6));
            if faces.0 != faces.1 {
                break faces;
            }
        };
        let fight = self.fight_mut()?;
        fight.progress.first = Some(if party > enemies {
            Side::Party
        } else {
            Side::Enemies
        });
        fight.news.push(RoundNews::SidesRolled { party, enemies });
        Ok(())
    }

    fn end_round(&mut self) -> Result<(), Refusal> {
        for fighter in self.seen().fighters().to_vec() {
            let who = self.sheet(fighter.actor)?;
            let mut remarks = Vec::new();
            if !is_down(&who) {
                for drain in CATALOG.combat_of(&who).condition(&who).drains {
                    let status = Value::clipped(&drain.status, 20);
                    remarks.push(text!("fight-drained", status = status, loss = drain.loss));
                    let report = self.hurt(fighter.actor, Some(HP), drain.loss)?.report;
                    remarks.extend(report.verdict.into_iter().chain(report.remarks));
                }
            }
            let mut ended = who.ending(|effect| effect.until == Until::Round);
            ended.extend(who.restoring_uses(Until::Round));
            self.change(fighter.actor, &ended)?;
            if !remarks.is_empty() {
                let name = fighter.name;
                self.fight_mut()?
                    .news
                    .push(RoundNews::Drained { name, remarks });
            }
        }
        let fight = self.fight_mut()?;
        fight.progress = Progress {
            round: fight.progress.round + 1,
            ..Progress::default()
        };
        self.open_round()
    }

    /// With setup, if anyone who stands has an effect for it.
    pub(super) fn open_round(&mut self) -> Result<(), Refusal> {
        let has_setup = |who: &Arc<LoadedCharacter>| {
            let is_for_setup = |effect: &Effect| {
                effect.terms.timing == Some(Timing::Setup)
                    && who.can_use_effect(effect)
                    && who.effect(&effect.name).is_none()
            };
            !is_down(who) && who.usable_effects().iter().any(is_for_setup)
        };
        let fighters = self.seen().fighters().iter();
        let is_in_setup = fighters
            .filter_map(|fighter| self.situation.sheet(fighter.actor))
            .any(has_setup);
        self.fight_mut()?.progress.is_in_setup = is_in_setup;
        self.roll_for_sides()
    }

    /// Lets Undo on the board take this command back.
    pub(super) fn add_to_history(&mut self) -> Result<(), Refusal> {
        let event = self.own_event();
        let history = &mut self.fight_mut()?.history;
        history.push(event);
        if history.len() > LONGEST_HISTORY {
            history.remove(0);
        }
        Ok(())
    }

    pub(super) fn record_turn(&mut self, before: Progress) -> Result<(), Refusal> {
        let fight = self.fight_mut()?;
        fight.turn_serial += 1;
        let (after, serial) = (fight.progress.clone(), fight.turn_serial);
        self.record_in_fight(FightChange::Turn {
            before,
            after,
            serial,
        });
        Ok(())
    }

    fn pass(&mut self, change: impl FnOnce(&mut Progress)) -> Result<(), Refusal> {
        let fight = self.fight_mut()?;
        let before = fight.progress.clone();
        fight.news.clear();
        fight.progress.under_way = None;
        change(&mut fight.progress);
        if !fight.progress.is_in_setup && self.seen().current().is_none() {
            self.end_round()?;
        }
        self.record_turn(before)?;
        self.add_to_history()
    }

    /// Ends the turn that a message named. If that is over already, as a felled enemy's is, no other ends in its place.
    fn next(&mut self, shown: ShownTurn) -> Result<(), Refusal> {
        let seen = self.seen();
        if let Some(number) = seen.still_to_end(shown).map(|fighter| fighter.number) {
            return self.pass(|progress| progress.acted.push(number));
        }
        if seen.is_present_turn(shown) && seen.current().is_none() {
            return self.pass(|progress| progress.is_in_setup = false);
        }
        Ok(())
    }

    fn wait(&mut self, shown: ShownTurn) -> Result<(), Refusal> {
        let seen = self.seen();
        let waiting = &seen.started_fight()?.progress.waiting;
        match seen.who_would_wait(shown).map(|fighter| fighter.number) {
            Some(number) if !waiting.contains(&number) => {
                self.pass(|progress| progress.waiting.push(number))
            }
            _ => Ok(()),
        }
    }

    /// The board, afresh. The attacker's turn ends if the attack was that turn's.
    pub(super) fn board_after_attack(&mut self, panel: &Panel) -> Result<Response, Refusal> {
        if let Some(turn) = self.seen().turn_of_attack(panel) {
            self.next(turn)?;
        }
        self.seen().started_fight()?;
        Ok(Response::Board(Delivery::Public))
    }

    /// A press from before their price changed, or after they have got up, only brings the board up to date.
    fn recover(&mut self, number: u32, stamp: Stamp) -> Result<Response, Refusal> {
        let mut fallen = self.seen().fallen().into_iter();
        let Some((fighter, way)) =
            fallen.find(|(fighter, way)| fighter.number == number && way.stamp == stamp)
        else {
            return Ok(Response::Board(Delivery::Update));
        };
        self.roll_for(&fighter.into(), "", &way.order, false)
    }

    pub fn press_board(
        &mut self,
        press: FightPress,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        match press {
            FightPress::TakeOver => return self.take_over(),
            FightPress::Start if self.situation.table.started_fight().is_none() => {
                return self.start_fight(&[]);
            }
            _ => {}
        }
        let seen = self.seen();
        let fight = seen.started_fight()?;
        match press {
            FightPress::Act(number) => {
                let fighter = number.or(seen.who_would_act().map(|fighter| fighter.number));
                return Ok(Response::Attacks {
                    fighter: fighter.ok_or_else(|| text!("fight-not-in"))?,
                    has_changed: false,
                    delivery: if number.is_some() {
                        Delivery::Update
                    } else {
                        Delivery::Private
                    },
                });
            }
            FightPress::Attack(picked) => return self.attack_as_picked(picked),
            FightPress::Places => {
                let fighter = seen.who_would_act().ok_or_else(|| text!("fight-not-in"))?;
                return Ok(Response::Places(fighter.number));
            }
            FightPress::Move { fighter, beside } => {
                return self.press_move(fighter, beside, answers);
            }
            FightPress::Start | FightPress::Show => return Ok(Response::Board(Delivery::Public)),
            FightPress::GmView => return Ok(Response::Enemies(Vec::new())),
            FightPress::Recover { fighter, stamp } => return self.recover(fighter, stamp),
            FightPress::Next(shown) => self.next(shown)?,
            FightPress::Wait(shown) => self.wait(shown)?,
            FightPress::Undo(shown) if let Some(last) = fight.step_to_undo(shown) => {
                self.undo_on_board(last)?;
                if self.situation.table.started_fight().is_none() {
                    return Ok(Response::notice(
                        text!("undid-fight-start"),
                        Delivery::Update,
                    ));
                }
            }
            // The turn has moved since the board was drawn, so it only shows the present.
            FightPress::Undo(_) | FightPress::TakeOver => {}
        }
        Ok(Response::Board(Delivery::Update))
    }
}
