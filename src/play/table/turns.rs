//! The order of a fight: whose turn it is, passing it on, and what a round's end does.

use super::press::FightPress;
use super::state::{Showing, Table, is_down, rules_for};
use super::view::Placement;
use crate::answer::{Refusal, Value};
use crate::character::buffs::Until;
use crate::character::stats::{HP, TURNS};
use crate::combat::{Fighter, PassedTurn, Progress, Side, Slot, turn_order};
use crate::render::Language;

/// Undo on the board goes back this far.
const MOST_TURNS_KEPT: usize = 20;

impl Table {
    pub fn order(&self) -> Vec<&Fighter> {
        let Some(fight) = &self.fight else {
            return Vec::new();
        };
        let slot = |fighter: &Fighter| Slot {
            initiative: self.character(fighter.who).and_then(|who| who.initiative()),
            side: fighter.side,
            is_waiting: fight.progress.waiting.contains(&fighter.number),
        };
        let slots: Vec<_> = fight.fighters.iter().map(slot).collect();
        turn_order(&slots, fight.progress.first)
            .into_iter()
            .map(|position| &fight.fighters[position])
            .collect()
    }

    pub fn has_turn_left(&self, fighter: &Fighter) -> bool {
        let (Some(fight), Some(who)) = (&self.fight, self.character(fighter.who)) else {
            return false;
        };
        // One who can still get up keeps their place.
        let is_out = is_down(who)
            && (fighter.side == Side::Enemies
                || rules_for(who).recoveries(who, &self.meter).is_empty());
        let taken = fight.turns_taken(fighter);
        !is_out && (taken as i32) < who.number(TURNS).unwrap_or(1)
    }

    pub fn current(&self) -> Option<&Fighter> {
        let fight = self.fight.as_ref()?;
        let under_way = fight
            .progress
            .under_way
            .and_then(|number| fight.fighter(number));
        under_way
            .into_iter()
            .chain(self.order())
            .find(|fighter| self.has_turn_left(fighter))
    }

    pub fn fight_language(&self) -> Language {
        self.fight.as_ref().map_or(self.caller.language, |fight| {
            Language::of_locale(&fight.language)
        })
    }

    /// Equal dice are rolled again.
    pub fn roll_for_sides(&mut self) -> Result<(), Refusal> {
        if !self
            .order()
            .iter()
            .filter_map(|fighter| self.character(fighter.who))
            .any(|who| rules_for(who).sides_roll_for_order())
        {
            return Ok(());
        }
        let (party, enemies) = self.with_dice(|dice| {
            loop {
                let faces = (dice.roll(6), dice.roll(6));
                if faces.0 != faces.1 {
                    break faces;
                }
            }
        });
        let said = self.fight_language().markdown().say(&text!(
            "fight-sides-rolled",
            party = party,
            enemies = enemies
        ));
        let fight = self.fight_mut()?;
        fight.progress.first = Some(if party > enemies {
            Side::Party
        } else {
            Side::Enemies
        });
        fight.news.push(said);
        Ok(())
    }

    fn end_round(&mut self) -> Result<(), Refusal> {
        let language = self.fight_language();
        for fighter in self.started_fight()?.fighters.clone() {
            let Some(who) = self.character(fighter.who).cloned() else {
                continue;
            };
            let mut said = Vec::new();
            for status in who.buffs().iter().filter(|_| !is_down(&who)) {
                let loss = rules_for(&who).drain(status);
                if loss > 0 {
                    said.push(language.markdown().say(&text!(
                        "fight-drained",
                        status = Value::clipped(&status.name, 20),
                        loss = loss
                    )));
                    said.extend(self.hurt(fighter.who, Some(HP), loss, language)?.lines);
                }
            }
            self.change(fighter.who, &who.ending(|buff| buff.until == Until::Round))?;
            if !said.is_empty() {
                let name = language
                    .markdown()
                    .say(&text!("row-name", name = Value::clipped(&fighter.name, 20)));
                self.fight_mut()?
                    .news
                    .push(format!("{name} {}", said.join(" · ")));
            }
        }
        let fight = self.fight_mut()?;
        fight.progress = Progress {
            round: fight.progress.round + 1,
            ..Progress::default()
        };
        self.roll_for_sides()
    }

    /// Moves the round on by `change`, in a way that Undo can take back.
    fn pass(&mut self, change: impl FnOnce(&mut Progress)) -> Result<(), Refusal> {
        let fight = self.fight_mut()?;
        let before = fight.progress.clone();
        fight.news.clear();
        fight.turn_serial += 1;
        fight.progress.under_way = None;
        change(&mut fight.progress);
        if self.current().is_none() {
            self.end_round()?;
        }
        let passed = PassedTurn {
            before,
            by: self.caller.user,
            step: self.step(),
        };
        let fight = self.fight_mut()?;
        fight.passed.push(passed);
        if fight.passed.len() > MOST_TURNS_KEPT {
            fight.passed.remove(0);
        }
        Ok(())
    }

    fn next(&mut self) -> Result<(), Refusal> {
        let current = self.current().cloned();
        match &current {
            Some(current) => self.require_control(current)?,
            None => self.require_gm()?,
        }
        self.pass(|progress| progress.acted.extend(current.map(|current| current.number)))
    }

    /// For the presser's own character, whenever they still have their turn, or else for the one whose turn it is.
    fn wait(&mut self) -> Result<(), Refusal> {
        let is_own = |fighter: &&Fighter| {
            fighter.player == Some(self.caller.user) && self.has_turn_left(fighter)
        };
        let own = self
            .order()
            .into_iter()
            .find(is_own)
            .filter(|_| !self.is_gm());
        let fighter = own
            .or(self.current())
            .ok_or_else(|| text!("fight-not-in"))?
            .clone();
        self.require_control(&fighter)?;
        if self
            .started_fight()?
            .progress
            .waiting
            .contains(&fighter.number)
        {
            return Ok(());
        }
        self.pass(|progress| progress.waiting.push(fighter.number))
    }

    fn undo_turn(&mut self) -> Result<(), Refusal> {
        let (user, is_gm) = (self.caller.user, self.is_gm());
        let fight = self.fight_mut()?;
        let passed = fight
            .passed
            .pop()
            .filter(|passed| is_gm || passed.by == user)
            .ok_or_else(|| text!("undo-nothing-of-yours"))?;
        fight.progress = passed.before;
        fight.news.clear();
        fight.turn_serial += 1;
        self.to_undo.extend(passed.step);
        Ok(())
    }

    /// The board, afresh. The turn passes if the attack was that turn's.
    pub fn board_after_attack(&mut self, turn_serial: Option<u32>) -> Result<Showing, Refusal> {
        if turn_serial == Some(self.started_fight()?.turn_serial) {
            self.next()?;
        }
        Ok(Showing::Board(Placement::Public))
    }

    pub fn press_board(&mut self, id: u32, press: FightPress) -> Result<Showing, Refusal> {
        let serial = self
            .fight
            .as_ref()
            .filter(|fight| fight.id == id)
            .ok_or_else(|| text!("fight-over"))?
            .turn_serial;
        match press {
            FightPress::Act(fighter) => return self.act(fighter, false),
            FightPress::Attack(pick) => return self.attack_as_picked(pick),
            FightPress::TakeOver => return self.take_over(),
            FightPress::GmView => return self.require_gm().map(|()| Showing::GmView(Vec::new())),
            FightPress::Next(shown) if shown == serial => self.next()?,
            FightPress::Wait(shown) if shown == serial || !self.is_gm() => self.wait()?,
            FightPress::Undo(shown) if shown == serial => self.undo_turn()?,
            // The turn has moved since the board was drawn, so it only shows the present.
            FightPress::Next(_) | FightPress::Wait(_) | FightPress::Undo(_) => {}
        }
        Ok(Showing::Board(Placement::Update))
    }
}
