//! `/fight set`: a change to a fighter's numbers or statuses.

use super::holding::status_of;
use super::places::place_in;
use crate::action::clearing;
use crate::answer::{Answer, Refusal, Value};
use crate::character::effects::Effect;
use crate::character::stats::{is_a_maximum, is_number, joining_phrases, meaning};
use crate::character::{Actor, AttackTraits, Change, Changed, LoadedCharacter};
use crate::games::CATALOG;
use crate::notation::counters::Operation;
use crate::notation::{Variable, fold, is_separator};
use crate::odds::limits::Limit;
use crate::table::draft::Draft;
use crate::table::response::{ActionResult, Response};
use crate::table::visible::life_of;

const CHANGES: Limit = Limit::new("corrections", 1, 10);
const STATUS_LENGTH: Limit = Limit::new("status-length", 1, 20);

/// `HP - 12 放心` is two changes.
fn words(text: &str) -> Vec<String> {
    let is_sign = |c: char| c != 'ー' && "+-=".contains(fold(c));
    let mut words: Vec<String> = Vec::new();
    for word in joining_phrases(text)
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

fn gaining_status(who: &LoadedCharacter, word: &str) -> Result<Vec<Change>, Refusal> {
    let name = word.trim_start_matches(|c| fold(c) == '+');
    STATUS_LENGTH.check_count(name.chars().count())?;
    // `HP12` could be a loss, a gain or a new value.
    let stem = Effect::status(name).stem();
    let is_a_value = stem.is_empty() || who.number(&stem).is_some() || meaning(&stem).is_some();
    if AttackTraits::default().take_word(name) {
        return Err(text!("correction-is-a-buff", word = Value::clipped(word, 30)).into());
    }
    if is_a_value || name.contains(|c| "{}=+|".contains(fold(c))) {
        return Err(text!("correction-unread", word = Value::clipped(word, 30)).into());
    }
    Ok(who.gaining(&status_of(name, who)?)?)
}

impl Draft<'_> {
    fn changes_for(&mut self, actor: Actor, word: &str) -> Result<Vec<Change>, Refusal> {
        let who = self.seen().sheet(actor).cloned();
        let who = who.ok_or_else(|| text!("character-gone"))?;
        if let Some(label) = place_in(word) {
            return Ok(vec![self.moving_to(label)?]);
        }
        if let Some(name) = word.strip_prefix(|c| fold(c) == '-') {
            return clearing(&who, name);
        }
        let line = who.reader(self.meter).read_counters(&format!(":{word}"));
        let Some(step) = line.ok().and_then(|line| line.steps.into_iter().next()) else {
            return gaining_status(&who, word);
        };
        let name = &who.own_name(&step.counter);
        if name != &step.counter && is_a_maximum(&step.counter) {
            return Err(text!("correction-of-maximum", name = name.as_str()).into());
        }
        let amount = step.amount.roll(self.dice, &mut Vec::new());
        let is_life = life_of(&who).iter().any(|life| who.own_name(life) == *name);
        Ok(match step.operation {
            // A readied gun is first in this fight, and its owner no quicker for good.
            Operation::Set if who.is_ordered_by(name) => {
                let by_effects = who.initiative().unwrap_or(0) - who.own_initiative().unwrap_or(0);
                vec![Change::SetInitiative(amount.saturating_sub(by_effects))]
            }
            Operation::Add if who.is_ordered_by(name) => {
                vec![Change::SetInitiative(
                    who.own_initiative().unwrap_or(0).saturating_add(amount),
                )]
            }
            _ if is_number(name) && who.text(name).is_none() => vec![Change::Define(Variable {
                name: name.to_owned(),
                value: amount.to_string(),
            })],
            Operation::Set => vec![Change::set(name, amount)],
            // The table sees the damage taken, and a fall in it would tell them of HP that the GM adds in secret.
            Operation::Add if is_life && actor.is_enemy() && amount < 0 => {
                vec![
                    Change::add(name, amount),
                    Change::CountDamage(amount.saturating_neg()),
                ]
            }
            Operation::Add => vec![Change::add(name, amount)],
        })
    }

    pub fn correct_named(&mut self, name: &str, text: &str) -> Result<Response, Refusal> {
        let actors: Vec<_> = self
            .seen()
            .fighters_named(name)?
            .iter()
            .map(|fighter| fighter.actor)
            .collect();
        if let ([only], Some(_)) = (&words(text)[..], self.situation.table.started_fight())
            && let Some(label) = place_in(only)
        {
            return self.move_on_board(&actors, label);
        }
        if actors
            .iter()
            .any(|actor| actor.is_enemy() != actors[0].is_enemy())
        {
            return Err(text!("change-enemies-apart").into());
        }
        self.correct(&actors, text)
    }

    /// The reply about an enemy is private, and can't be revealed.
    pub(super) fn correct(&mut self, actors: &[Actor], text: &str) -> Result<Response, Refusal> {
        let words = words(text);
        CHANGES.check_count(words.len())?;
        for &actor in actors {
            for word in &words {
                let changes = self.changes_for(actor, word)?;
                self.change(actor, &changes)?;
            }
        }
        let own = actors
            .iter()
            .copied()
            .find(|actor| actor.is_character_of(self.caller.user));
        let is_secret = actors.iter().any(|actor| actor.is_enemy());
        let mut answer = Answer::about_changes_under(text!("correction-title"));
        answer.is_about_changes = own.is_some();
        answer.is_secret = is_secret;
        let labels = self.labels_gained();
        if !labels.is_empty() {
            answer
                .footnotes
                .push(text!("status-only-a-label", names = Value::List(labels)));
        }
        let performed = self.report(answer, own, &self.actors, "");
        Ok(ActionResult {
            is_for_gm: is_secret,
            ..ActionResult::new(performed, is_secret)
        }
        .into())
    }

    /// The statuses that it has put on, and that no rule reads.
    fn labels_gained(&self) -> Vec<Value> {
        let mut labels = Vec::new();
        for (_, draft) in &self.actors {
            for changed in &draft.changes {
                if let Changed::Effect {
                    new: Some(status), ..
                } = changed
                    && status.adjustment.is_empty()
                    && !status.takes_a_turn()
                    && !CATALOG.combat_of(&draft.now).acts_on(status)
                {
                    labels.push(Value::clipped(&status.name, 20));
                }
            }
        }
        labels
    }
}
