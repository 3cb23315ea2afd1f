//! `/fight set`: a change to a fighter's numbers or statuses.

use super::state::{Showing, Table, fighter_named, life_of, rules_for};
use crate::action::clearing;
use crate::answer::{Answer, Refusal, Value};
use crate::character::buffs::{Buff, of_fight};
use crate::character::stats::{INITIATIVE, is_stat, kept_name};
use crate::character::{Change, LoadedCharacter};
use crate::combat::{Fighter, Side};
use crate::notation::counters::Operation;
use crate::notation::{Variable, fold, is_separator};
use crate::odds::limits::Limit;
use crate::play::enemies::damage_taken;
use crate::play::resolve::Run;
use crate::play::{Header, Reply};

const CHANGES: Limit = Limit::new("corrections", 1, 10);
const STATUS_LENGTH: Limit = Limit::new("status-length", 1, 20);

/// `HP - 12 放心` is two changes.
fn words(text: &str) -> Vec<String> {
    let is_sign = |c: char| c != 'ー' && "+-=".contains(fold(c));
    let mut words: Vec<String> = Vec::new();
    for word in text
        .split(|c: char| c.is_whitespace() || is_separator(c))
        .filter(|word| !word.is_empty())
    {
        let word = word.trim_start_matches([':', '：']);
        let is_amount = word
            .trim_start_matches(is_sign)
            .chars()
            .next()
            .is_none_or(|c| fold(c).is_ascii_digit());
        match words.last_mut() {
            Some(last) if is_amount && (word.starts_with(is_sign) || last.ends_with(is_sign)) => {
                *last += word
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

impl Table {
    fn changes_for(&self, who: &LoadedCharacter, word: &str) -> Result<Vec<Change>, Refusal> {
        if let Some(name) = word.strip_prefix(|c| fold(c) == '-') {
            return clearing(who, name);
        }
        let line = who.reader(&self.meter).read_counters(&format!(":{word}"));
        let Some(step) = line.ok().and_then(|line| line.steps.into_iter().next()) else {
            let name = word.trim_start_matches(|c| fold(c) == '+');
            STATUS_LENGTH.check_count(name.chars().count())?;
            // `HP12` could be a loss, a gain or a new value.
            let stem = Buff::status(name).stem();
            if stem.is_empty()
                || who.number(&stem).is_some()
                || is_stat(kept_name(&stem))
                || name.contains(|c| "{}=+|".contains(fold(c)))
            {
                return Err(text!("correction-unread", word = Value::clipped(word, 30)).into());
            }
            return Ok(who.gaining(&rules_for(who).status(name)?)?);
        };
        let name = kept_name(&step.counter);
        let amount = self.with_dice(|dice| step.amount.roll(dice, &mut Vec::new()));
        let define = |name: String, old: Option<i32>| {
            let new = if step.operation == Operation::Set {
                amount
            } else {
                old.unwrap_or(0).saturating_add(amount)
            };
            vec![Change::Define(Variable {
                name,
                value: new.to_string(),
            })]
        };
        Ok(match step.operation {
            _ if name == INITIATIVE => define(of_fight(INITIATIVE), who.initiative()),
            _ if is_stat(name) && who.text(name).is_none() => define(name.to_owned(), None),
            Operation::Set => vec![Change::set(name, amount)],
            Operation::Add => {
                let mut changes = vec![Change::add(name, amount)];
                let is_life = life_of(who)
                    .iter()
                    .any(|life| who.own_name(life) == who.own_name(name));
                if let Some(taken) = who.number(&damage_taken()).filter(|_| is_life) {
                    changes.push(Change::add(
                        &damage_taken(),
                        amount.saturating_neg().max(-taken),
                    ));
                }
                changes
            }
        })
    }

    pub fn correct(&mut self, name: &str, text: &str) -> Result<Showing, Refusal> {
        let fighter = fighter_named(&self.visible_fight()?.fighters, name)?.clone();
        self.require_control(&fighter)?;
        self.correct_fighter(&fighter, text)
    }

    /// The reply about an enemy is private, and can't be revealed.
    pub fn correct_fighter(&mut self, fighter: &Fighter, text: &str) -> Result<Showing, Refusal> {
        let words = words(text);
        CHANGES.check_count(words.len())?;
        let mut whole = self.change(fighter.who, &[])?;
        for word in words {
            let changed = self.change(fighter.who, &self.changes_for(&whole.now, &word)?)?;
            whole.now = changed.now;
            whole.changes.extend(changed.changes);
        }
        let is_enemy = fighter.side == Side::Enemies;
        let is_own = fighter.who.user == self.caller.user;
        let mut answer = Answer::about_changes();
        (answer.title, answer.is_about_changes) = (text!("correction-title"), is_own);
        let run = Run {
            participants: vec![whole],
            is_private: is_enemy,
            ..self.run_as(None, self.caller.language)?
        };
        let reply = run
            .report(
                answer,
                &Header::new(is_own.then_some(fighter.who.id), ""),
                &self.meter,
            )
            .reply;
        Ok(Showing::Result(Reply {
            is_notice: is_enemy,
            ..reply
        }))
    }
}
