//! An attack up to its damage: the roll, and each target's reaction.

use super::choices::{Does, follow};
use super::panel::{ATTACKER, Attack, Panel, Row, StoredRoll, rules_of};
use super::perform::faces;
use super::press::PanelPress;
use super::routing::is_attack;
use super::state::{Showing, Table, fighter_named, fighters_named, means_everyone};
use super::view::Placement;
use crate::answer::question::Given;
use crate::answer::{Refusal, Value};
use crate::character::Change;
use crate::character::stats::{ARMOR, times_used};
use crate::combat::{Defender, Fighter, Reacting, Reaction, Side};
use crate::games::CATALOG;
use crate::notation::{Line, Variable};
use crate::play::{Header, Next, Order, ReplyButton};

impl Table {
    /// `/roll` with a target, for another, or of an attack while there is a fight.
    pub fn roll_in_fight(
        &mut self,
        text: &str,
        targets: Option<&str>,
        actor: Option<&str>,
        is_private: bool,
    ) -> Result<Showing, Refusal> {
        let fighters = self.started_fight()?.fighters.clone();
        let fighter = match actor {
            Some(name) => fighter_named(&fighters, name)?,
            None => fighters
                .iter()
                .find(|fighter| Some(fighter.who) == self.in_use)
                .ok_or_else(|| text!("fight-not-in"))?,
        };
        self.require_control(fighter)?;
        if let Some(change) = text.trim().strip_prefix([':', '：']) {
            return self.correct_fighter(fighter, &change.replace([':', '：'], " "));
        }
        let around = self.surroundings(Some(fighter.who));
        let (_, is_secret) = Order::typed(text, &around, &self.meter)?;
        let is_private = is_private || is_secret;
        if targets.is_none() && (is_private || !is_attack(text, &around, &self.meter)) {
            let mut panel = Panel {
                is_secret: is_private,
                is_closed: false,
                rows: vec![Row::of_fighter(fighter)],
                ..self.new_panel(text)
            };
            panel.is_for_one = true;
            self.carry_out(&mut panel, 0, Does::Roll(text.to_owned()))?;
            return Ok(self.finish(
                panel,
                if is_private {
                    Placement::Private
                } else {
                    Placement::Public
                },
            ));
        }
        if is_private {
            return Err(text!("attack-not-secret").into());
        }
        let opponents = self.opponents(fighter.side);
        let targets = match targets {
            Some(text) if means_everyone(text) => opponents,
            Some(text) => fighters_named(&fighters, text)?
                .into_iter()
                .cloned()
                .collect(),
            None if opponents.len() == 1 => opponents,
            None => Vec::new(),
        };
        self.attack(fighter, text, &targets)
    }

    /// Without targets it is not rolled yet, and asks for one.
    pub fn attack(
        &mut self,
        fighter: &Fighter,
        text: &str,
        targets: &[Fighter],
    ) -> Result<Showing, Refusal> {
        if self
            .surroundings(Some(fighter.who))
            .reader(&self.meter)
            .read(text)?
            .repeats
            > 1
        {
            return Err(text!("attack-no-repeats").into());
        }
        let fight = self.started_fight()?;
        let turn_serial = Some(fight.turn_serial).filter(|_| {
            self.current()
                .is_some_and(|current| current.number == fighter.number)
        });
        let attack = Attack {
            fight: Some(fight.id),
            turn_serial,
            ..Attack::default()
        };
        let mut panel = Panel {
            language: fight.language.clone(),
            rows: vec![Row::of_fighter(fighter)],
            attack: Some(attack),
            ..self.new_panel(text)
        };
        self.aim(&mut panel, targets)?;
        Ok(self.finish(panel, Placement::Public))
    }

    /// Refuses one whose fight is over.
    pub fn attack_of<'a>(&self, panel: &'a Panel) -> Result<&'a Attack, Refusal> {
        let is_running = |attack: &&Attack| {
            attack.fight.is_none() || attack.fight == self.fight.as_ref().map(|fight| fight.id)
        };
        Ok(panel
            .attack
            .as_ref()
            .filter(is_running)
            .ok_or_else(|| text!("fight-over"))?)
    }

    fn roll_attack(&mut self, panel: &mut Panel) -> Result<(), Refusal> {
        let who = panel.rows[ATTACKER]
            .who
            .ok_or_else(|| text!("character-gone"))?;
        let (attacker, around) = (self.needed(who)?, self.surroundings(Some(who)));
        let reading = around.reader(&self.meter).read_in_full(&panel.text)?;
        let entry = reading.entry.map(|position| &attacker.entries()[position]);
        let mut performed = self.perform(
            Some(who),
            Order::typed(&panel.text, &around, &self.meter)?.0,
            panel.language(),
        )?;
        let (check, outcome) = performed
            .rolled
            .pop()
            .ok_or_else(|| text!("refused-no-check", name = Value::clipped(&panel.text, 40)))?;
        if let Some(entry) = entry.filter(|entry| attacker.uses_left(entry).is_some()) {
            let used = attacker.number(&times_used(entry)).unwrap_or(0) + 1;
            self.change(
                who,
                &[Change::Define(Variable {
                    name: times_used(entry),
                    value: used.to_string(),
                })],
            )?;
        }
        let check = if reading.name.is_empty() {
            check
        } else {
            attacker.rules.armed(check, &attacker, &self.meter)
        };
        panel.rows[ATTACKER].roll = Some(StoredRoll::new(&reading.name, &check, &outcome));
        performed
            .footnotes
            .insert(0, faces(&outcome, panel.language()));
        if let Some(attack) = &mut panel.attack {
            attack.traits = entry
                .and_then(|entry| entry.attack.clone())
                .unwrap_or_default();
            attack.footnotes = std::mem::take(&mut performed.footnotes);
        }
        // The panel shows the roll itself.
        performed.lines.remove(0);
        follow(panel, ATTACKER, performed);
        self.offer_raises(panel);
        Ok(())
    }

    /// What the attacker can do for their own roll, at the total that it now has.
    pub fn offer_raises(&self, panel: &mut Panel) {
        let row = &panel.rows[ATTACKER];
        let who = row
            .who
            .and_then(|who| self.character(who))
            .filter(|_| row.side() == Side::Party);
        let (Some(roll), Some(who)) = (row.read_roll(), who) else {
            return;
        };
        let offers = Next::bind(
            rules_of(&roll.check).raises(&roll, who, &self.meter),
            &Header::new(Some(who.character.id), ""),
            Some(who),
            None,
        );
        panel.rows[ATTACKER].follow_ups = offers
            .iter()
            .map(|offer| ReplyButton::new(offer, panel.language()))
            .collect();
    }

    /// Adds targets, and rolls the attack if it has waited for one.
    pub fn aim(&mut self, panel: &mut Panel, targets: &[Fighter]) -> Result<(), Refusal> {
        if !targets.is_empty() && panel.rows[ATTACKER].roll.is_none() {
            self.roll_attack(panel)?;
        }
        for target in targets {
            let row = row_for(panel, target);
            if row == ATTACKER {
                return Err(text!("attack-on-self").into());
            }
            self.make_target(panel, row)?;
        }
        Ok(())
    }

    /// An enemy reacts at once, and so does anyone who has nothing to decide.
    pub fn make_target(&mut self, panel: &mut Panel, row: usize) -> Result<(), Refusal> {
        panel.touch(row).defence.is_target = true;
        let Some(attack) = panel.rows[ATTACKER]
            .read_roll()
            .filter(|_| panel.is_pending(row))
        else {
            return Ok(());
        };
        let mut reactions = self.reactions(panel, row)?;
        reactions.sort_by_key(|reacting| !reacting.advised);
        match reactions.into_iter().next() {
            Some(best) if panel.rows[row].side() == Side::Enemies => {
                self.react(panel, row, best)?
            }
            None if !rules_of(&attack.check).is_opposed() => {
                panel.rows[row].defence.reaction = Some(Reaction::Nothing)
            }
            _ => {}
        }
        Ok(())
    }

    /// As far as it counts against this attack.
    pub fn armor(&self, panel: &Panel, row: usize) -> i32 {
        let pierces = row != ATTACKER
            && panel
                .attack
                .as_ref()
                .is_some_and(|attack| attack.traits.pierces);
        let worn = panel.rows[row]
            .who
            .and_then(|who| self.character(who)?.number(ARMOR));
        worn.filter(|_| !pierces).unwrap_or(0)
    }

    pub fn reactions(&self, panel: &Panel, position: usize) -> Result<Vec<Reacting>, Refusal> {
        let attack = panel.rows[ATTACKER]
            .read_roll()
            .ok_or_else(|| text!("unreadable-button"))?;
        let (rules, row) = (rules_of(&attack.check), &panel.rows[position]);
        let who = row
            .who
            .and_then(|who| self.character(who))
            .map(|who| &**who);
        if who.is_some_and(|who| !rules.may_react(who)) {
            // Somebody may yet clear the status, or cover them.
            return Ok(vec![
                Reacting::new(Reaction::Nothing, text!("reaction-forbidden")).advised_if(true),
            ]);
        }
        let typed = row
            .defence
            .typed
            .as_ref()
            .and_then(|typed| Line::from_stored(typed, CATALOG.dialect(None)).ok());
        rules.reactions(
            &attack,
            &Defender {
                who,
                side: row.side(),
                typed: typed.map(|line| line.check),
                armor: self.armor(panel, position),
            },
            &self.meter,
        )
    }

    pub fn react(
        &mut self,
        panel: &mut Panel,
        row: usize,
        reacting: Reacting,
    ) -> Result<(), Refusal> {
        let defence = &mut panel.touch(row).defence;
        (defence.reaction, defence.fixed_score) = (Some(reacting.reaction), reacting.fixed);
        let Some(intent) = reacting.roll else {
            return Ok(());
        };
        let name = match intent.values.first() {
            Some(Given::Word(name)) => name.clone(),
            _ => String::new(),
        };
        let who = panel.rows[row].who;
        let mut performed = self.perform(
            who,
            Order::new(intent, Header::new(who.map(|who| who.id), ""))?,
            panel.language(),
        )?;
        if let Some((check, outcome)) = performed.rolled.last()
            && rules_of(check).is_opposed()
        {
            performed.lines.push(panel.say(&text!(
                "button-name",
                name = Value::Code(faces(outcome, panel.language()))
            )));
        }
        panel.rows[row].roll = performed
            .rolled
            .pop()
            .map(|(check, outcome)| StoredRoll::new(&name, &check, &outcome));
        performed.lines.remove(0);
        follow(panel, row, performed);
        Ok(())
    }

    pub fn require_row(&self, panel: &Panel, row: usize) -> Result<(), Refusal> {
        let row = panel
            .rows
            .get(row)
            .ok_or_else(|| text!("unreadable-button"))?;
        if row.player == Some(self.caller.user) || self.runs(panel) {
            Ok(())
        } else if row.player.is_none() {
            Err(text!("fight-gm-only").into())
        } else {
            Err(text!("fighter-not-yours", name = row.shown_name()).into())
        }
    }

    pub fn press_attack(
        &mut self,
        mut panel: Panel,
        revision: u32,
        press: PanelPress,
        answers: Option<Vec<String>>,
    ) -> Result<Showing, Refusal> {
        let turn_serial = self.attack_of(&panel)?.turn_serial;
        match press {
            PanelPress::Board => self.board_after_attack(turn_serial),
            _ if panel.is_closed => Ok(Showing::unchanged(panel)),
            PanelPress::Undo if revision == panel.revision => self.undo_attack(panel),
            PanelPress::Damage { by, life } => self.damage(panel, by, life, answers),
            _ if panel.has_dealt_damage() && answers.is_some() => {
                Err(text!("adjust-too-late").into())
            }
            _ if panel.has_dealt_damage() => Ok(Showing::unchanged(panel)),
            PanelPress::Aim(target) if panel.targets().next().is_none() => {
                self.require_row(&panel, ATTACKER)?;
                let mut targets = self.opponents(panel.rows[ATTACKER].side());
                targets.retain(|fighter| target.is_none_or(|number| fighter.number == number));
                self.aim(&mut panel, &targets)?;
                Ok(self.finish(panel, Placement::Update))
            }
            PanelPress::Oppose => self.oppose(panel, answers),
            PanelPress::Cover => self.cover(panel, None, None),
            PanelPress::CoverFor { row, by } => self.cover(panel, Some(row), Some(by)),
            PanelPress::Assist(stamp) if panel.rows[ATTACKER].changed_at <= revision => {
                self.assist(panel, stamp)
            }
            PanelPress::Adjust => self.adjust(panel, answers),
            _ => Ok(Showing::unchanged(panel)),
        }
    }
}

/// A fighter's row, which is added if they have none.
pub fn row_for(panel: &mut Panel, fighter: &Fighter) -> usize {
    panel
        .rows
        .iter()
        .position(|row| row.who == Some(fighter.who))
        .unwrap_or_else(|| {
            panel.rows.push(Row::of_fighter(fighter));
            panel.rows.len() - 1
        })
}
