//! An attack up to its damage: the roll, each target's reaction, and what others do about it.

use super::choices::{Does, follow};
use super::panel::{ATTACKER, Attack, Panel, Row, StoredRoll, rules_of};
use super::perform::faces;
use super::press::{Challenge, PanelPress};
use super::routing::is_attack;
use super::state::{Showing, Table, fighter_named, fighters_named, means_everyone, rules_for};
use super::view::{Form, Menu, Placement};
use crate::answer::question::Given;
use crate::answer::{Offer, Offered, PARTY, Refusal, Value, clip};
use crate::character::stats::{ARMOR, times_used};
use crate::character::{Change, CharacterRef};
use crate::combat::{Defender, Fighter, Reacting, Reaction, Roll, Side, Verdict};
use crate::games::CATALOG;
use crate::notation::{Line, Variable};
use crate::play::{Header, Next, Order, ReplyButton, Stamp};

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
    fn make_target(&mut self, panel: &mut Panel, row: usize) -> Result<(), Refusal> {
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
        panel.rows[row].roll = performed
            .rolled
            .pop()
            .map(|(check, outcome)| StoredRoll::new(&name, &check, &outcome));
        performed.lines.remove(0);
        follow(panel, row, performed);
        Ok(())
    }

    /// Turns an ordinary roll into an attack, or joins the one that it has become.
    pub fn challenge(
        &mut self,
        challenge: Challenge,
        panel: Option<Panel>,
    ) -> Result<Showing, Refusal> {
        if challenge.origin.is_expired() {
            return Err(text!("roll-too-old").into());
        }
        let Challenge {
            origin,
            user,
            character,
            total,
            rank,
            check,
            name,
        } = challenge;
        let roll = StoredRoll {
            name: name.clone(),
            check,
            total,
            rank,
        };
        let read = roll.read().ok_or_else(|| text!("unreadable-button"))?;
        let who = character.map(|id| CharacterRef { user, id });
        let attacker = who.and_then(|who| self.character(who));
        let fight = self.fight.as_ref().filter(|fight| {
            fight.has_started() && who.is_some_and(|who| fight.fighter_of(who).is_some())
        });
        let entry = attacker
            .and_then(|who| Some(&who.entries()[who.reader(&self.meter).entry_named(&name)?]));
        let attack = Attack {
            fight: fight.map(|fight| fight.id),
            traits: entry
                .and_then(|entry| entry.attack.clone())
                .unwrap_or_default(),
            ..Attack::default()
        };
        let shown = attacker.map_or_else(|| read.check.to_string(), |who| who.name().to_owned());
        let row = Row {
            player: Some(user),
            who,
            name: shown,
            roll: Some(roll),
            ..Row::default()
        };
        let mut panel = panel.unwrap_or(Panel {
            id: origin.0,
            rows: vec![row],
            attack: Some(attack),
            ..self.new_panel(&name)
        });

        if rules_of(&read.check).may_be_opposed(&read.check)
            && !(self.caller.user == user && fight.is_some())
        {
            self.join_opposed(&mut panel)?;
        } else if self.caller.user != user && !self.runs(&panel) {
            return Err(text!("not-your-button").into());
        } else if let (Ok(_), [only]) = (self.attack_of(&panel), &self.opponents(Side::Party)[..])
            && panel.targets().next().is_none()
        {
            self.aim(&mut panel, std::slice::from_ref(only))?;
        }
        Ok(self.finish(panel, Placement::Public))
    }

    /// The row that the caller opposes in, which is added if they have none.
    fn join_opposed(&mut self, panel: &mut Panel) -> Result<usize, Refusal> {
        let is_own = |&row: &usize| panel.rows[row].player == Some(self.caller.user);
        let pending = || panel.targets().filter(|&row| panel.is_pending(row));
        if let Some(row) = pending()
            .find(is_own)
            .or(pending().find(|_| self.runs(panel)))
            .or(panel.targets().find(is_own))
        {
            return Ok(row);
        }
        if panel.has_dealt_damage() || panel.is_closed {
            return Err(text!("done-already").into());
        }
        PARTY.check_count(panel.rows.len())?;
        // A GM may roll both sides, but no character opposes themselves.
        let who = self
            .in_use
            .filter(|&who| Some(who) != panel.rows[ATTACKER].who);
        let name = who
            .and_then(|who| self.character(who))
            .map_or(self.caller.name.as_str(), |who| who.name());
        panel.rows.push(Row {
            player: Some(self.caller.user),
            who,
            name: clip(name, 40),
            ..Row::default()
        });
        self.make_target(panel, panel.rows.len() - 1)?;
        Ok(panel.rows.len() - 1)
    }

    /// One whose character has no check to oppose with, or who wants another, types it.
    fn oppose(
        &mut self,
        mut panel: Panel,
        answers: Option<Vec<String>>,
    ) -> Result<Showing, Refusal> {
        let rows = panel.rows.len();
        let row = self.join_opposed(&mut panel)?;
        if !panel.is_pending(row) {
            return Ok(Showing::unchanged(panel));
        }
        if let Some(typed) = answers.iter().flatten().next() {
            let mut around = self.surroundings(panel.rows[row].who);
            around.settings.game = panel.rows[ATTACKER]
                .read_roll()
                .map(|attack| attack.check.grammar().name.to_owned());
            let check = around.reader(&self.meter).read(typed)?.check;
            panel.touch(row).defence.typed = Some(Line::from(check.clone()).to_stored());
            if self.reactions(&panel, row)?.is_empty() {
                return Err(text!("oppose-other-game", check = &check).into());
            }
            self.make_target(&mut panel, row)?;
        } else if row < rows || self.reactions(&panel, row)?.is_empty() {
            return Ok(Showing::Form(Form {
                title: text!("button-oppose"),
                press: panel.press(PanelPress::Oppose),
                boxes: vec![text!("form-oppose")],
            }));
        }
        Ok(self.finish(panel, Placement::Update))
    }

    /// The targets whom a fighter of the party could cover.
    pub fn coverable(&self, panel: &Panel, by: Option<CharacterRef>) -> Vec<usize> {
        let is_open = |&position: &usize| {
            let row = &panel.rows[position];
            row.side() == Side::Party
                && row.who != by
                && row.defence.covered_by.is_none()
                && !panel.is_covering(position)
                && matches!(panel.verdict(position), None | Some(Verdict::Hit))
        };
        panel.targets().filter(is_open).collect()
    }

    fn cover(
        &mut self,
        mut panel: Panel,
        target: Option<usize>,
        by: Option<u32>,
    ) -> Result<Showing, Refusal> {
        let mut coverers = self.own_fighters();
        if self.runs(&panel) && (coverers.is_empty() || by.is_some()) {
            coverers = self.opponents(Side::Enemies);
        }
        coverers.retain(|fighter| {
            by.is_none_or(|by| fighter.number == by)
                && self.is_standing(fighter)
                && self
                    .character(fighter.who)
                    .is_some_and(|who| rules_for(who).may_react(who))
        });
        let mut pairs = Vec::new();
        for coverer in coverers {
            let row = panel
                .rows
                .iter()
                .position(|row| row.who == Some(coverer.who));
            if row.is_some_and(|row| panel.is_covering(row)) && by.is_none() {
                return Ok(Showing::unchanged(panel));
            }
            if row.is_some_and(|row| {
                row == ATTACKER
                    || panel.is_covering(row)
                    || panel.rows[row].defence.covered_by.is_some()
            }) {
                continue;
            }
            let covered = self
                .coverable(&panel, Some(coverer.who))
                .into_iter()
                .filter(|&row| target.is_none_or(|target| target == row));
            pairs.extend(covered.map(|row| (coverer.clone(), row)));
        }
        let [(coverer, covered)] = &pairs[..] else {
            if pairs.is_empty() {
                return Err(text!("cover-nobody").into());
            }
            let option = |(coverer, row): &(Fighter, usize)| {
                let label = text!(
                    "cover-option",
                    by = Value::clipped(&coverer.name, 20),
                    name = panel.rows[*row].shown_name()
                );
                panel.control(
                    &label,
                    PanelPress::CoverFor {
                        row: *row,
                        by: coverer.number,
                    },
                )
            };
            let menu = Menu {
                placeholder: panel.language().plain().say(&text!("menu-cover")),
                options: pairs.iter().map(option).collect(),
            };
            return Ok(Showing::asking(panel, Some(menu)));
        };
        let row = row_for(&mut panel, coverer);
        panel.touch(*covered).defence.covered_by = Some(row);
        panel.touch(*covered).follow_ups.clear();
        Ok(self.finish(panel, Placement::Update))
    }

    /// What each character in the fight can do for the attacker's roll.
    pub fn assists(&self, panel: &Panel, attack: &Roll) -> Vec<(Fighter, String, Offer)> {
        let mut assists = Vec::new();
        let has_helped = |fighter: &Fighter| {
            panel
                .attack
                .as_ref()
                .is_some_and(|attack| attack.helpers.contains(&fighter.number))
        };
        for fighter in self
            .opponents(Side::Enemies)
            .into_iter()
            .filter(|fighter| panel.rows[ATTACKER].side() == Side::Party && !has_helped(fighter))
        {
            for offer in self
                .character(fighter.who)
                .map(|who| rules_of(&attack.check).assists(attack, who))
                .unwrap_or_default()
            {
                assists.push((
                    fighter.clone(),
                    panel.language().plain().say(&offer.label),
                    offer,
                ));
            }
        }
        assists
    }

    fn assist(&mut self, mut panel: Panel, stamp: i64) -> Result<Showing, Refusal> {
        let attack = panel.rows[ATTACKER]
            .read_roll()
            .ok_or_else(|| text!("unreadable-button"))?;
        let mut able = self.assists(&panel, &attack);
        able.retain(|(_, label, _)| Stamp::of(label).0 == stamp);
        let own = able
            .iter()
            .position(|(helper, ..)| helper.player == Some(self.caller.user));
        let position = own
            .or(Some(0).filter(|_| able.len() == 1 && self.runs(&panel)))
            .ok_or_else(|| text!("choice-not-yours"))?;
        let (
            helper,
            _,
            Offer {
                action: Offered::Do(intent),
                ..
            },
        ) = able.swap_remove(position)
        else {
            return Ok(Showing::unchanged(panel));
        };
        let mut performed = self.perform(
            Some(helper.who),
            Order::new(intent, Header::new(Some(helper.who.id), ""))?,
            panel.language(),
        )?;
        performed.lines.insert(
            0,
            panel.say(&text!("row-name", name = Value::clipped(&helper.name, 20))),
        );

        follow(&mut panel, ATTACKER, performed);
        self.offer_raises(&mut panel);
        if let Some(attack) = &mut panel.attack {
            attack.helpers.push(helper.number);
        }
        Ok(self.finish(panel, Placement::Update))
    }

    pub fn require_row(&self, panel: &Panel, row: usize) -> Result<(), Refusal> {
        let row = panel
            .rows
            .get(row)
            .ok_or_else(|| text!("unreadable-button"))?;
        if row.player == Some(self.caller.user) || self.runs(panel) {
            Ok(())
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
