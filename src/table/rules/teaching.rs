//! Asking once for an effect's numbers. A sheet has them only in prose, and they are never guessed.

use super::holding::with_statuses_tagged;
use crate::action::read_uses;
use crate::answer::character::effects::{listed, until_in_words};
use crate::answer::{Refusal, Text, Value};
use crate::character::Change;
use crate::character::effects::{
    Effect, LENGTH, Numbers, Scope, Terms, Until, Uses, cost_line, is_bare_cost,
};
use crate::character::{Actor, LoadedCharacter};
use crate::notation::counters::is_counter_line;
use crate::notation::tidy;
use crate::odds::Meter;
use crate::table::FormBox;
use crate::table::draft::Draft;
use crate::table::gift::{Gift, Holders};
use crate::table::press::Press;
use crate::table::response::{Delivery, Form, Response};

/// A form's id has little room, so longer names are asked for again afterwards.
const LONGEST_HOLDERS: usize = 24;

fn uses_in_words(uses: Uses) -> Value {
    let words = match uses.per {
        Until::Round => text!("uses-a-round"),
        Until::Session => text!("uses-a-session"),
        _ => text!("uses-a-scene"),
    };
    words.with("count", uses.count).into()
}

impl Draft<'_> {
    pub(super) fn ask_for_numbers(
        &self,
        gift: &Gift,
        effect: &Effect,
        giver: Actor,
    ) -> Result<Response, Refusal> {
        let who = self.sheet(giver)?;
        let mut gift = gift.clone();
        if matches!(&gift.to, Holders::Named(names) if names.chars().count() > LONGEST_HOLDERS) {
            gift.to = Holders::Unsaid;
        }
        let name = Value::clipped(&effect.name, 30);
        let title = match effect.terms.level {
            Some(level) => text!("teach-title-with-level", name = name, level = level),
            None => text!("buff-title", name = name),
        };
        let filled = |label: Text, value: Value| FormBox { label, value };
        let boxes = vec![
            filled(text!("form-effect"), effect.adjustment.as_str().into()),
            filled(text!("form-until"), until_in_words(effect.until).into()),
            filled(text!("form-only"), effect.only.join("、").into()),
            filled(
                text!("form-uses"),
                effect.terms.uses.map_or(Value::EMPTY, uses_in_words),
            ),
            filled(text!("form-cost"), cost_as_shown(&who, effect).into()),
        ];
        Ok(Response::Form(Form {
            title,
            press: Press::Give(gift),
            boxes,
            is_secret: giver.is_enemy(),
        }))
    }

    /// Gives the effect as its giver now knows it.
    pub(super) fn teach(
        &mut self,
        known: &Effect,
        giver: Actor,
        answers: &[String],
    ) -> Result<Effect, Refusal> {
        let [adjustment, until, only, uses, cost] = answers else {
            return Err(text!("unreadable-button").into());
        };
        let who = self.sheet(giver)?;
        let until = match until.trim() {
            "" => known.until,
            words => Until::worded(words)
                .ok_or_else(|| text!("until-unread", word = Value::clipped(words, 30)))?,
        };
        let mut taught = Effect {
            until,
            ..Effect::status(&known.name)
        };
        if !adjustment.trim().is_empty() {
            taught = Effect::typed(adjustment, Some(&known.name), until, only)?;
        }
        // What it was told of its terms before still holds, unless the sheet says it.
        let listed = who
            .character
            .sheet
            .known_effects
            .iter()
            .find(|listed| listed.is_called(&known.name));
        taught.terms = Terms {
            level: known.terms.level,
            ..Terms::default()
        };
        if listed.is_none() {
            taught.terms = Terms {
                uses: None,
                numbers: Numbers::Given,
                ..known.terms
            };
        }
        let mut taught = with_statuses_tagged(taught.with_terms_read(who.effects_paid_in()));
        taught.terms.uses = read_uses(uses, known.terms.level)?.or(taught.terms.uses);
        if taught.cost.is_none() {
            taught.cost = cost_as_typed(&who, known, cost, self.meter)?;
        }
        if taught.lacks_its_level() {
            return Err(text!(
                "effect-has-no-level",
                name = Value::clipped(&known.name, 30)
            )
            .into());
        }
        let settled = self.with_givers_values(&taught, Some(giver));
        taught.until = settled.until;
        let is_own = taught.terms.scope.or(known.terms.scope) == Some(Scope::Own);
        let only = if is_own || settled.parts().on_checks.is_empty() {
            settled.only.clone()
        } else {
            Vec::new()
        };
        self.vet(&Effect { only, ..settled }, giver, Some(giver))?;
        let learned = self
            .change(giver, &[Change::Learn(taught)])?
            .now
            .known_effect(&known.name);
        Ok(learned.ok_or_else(|| text!("entry-gone"))?)
    }

    /// The GM's word on another's effect is shown in the channel, as any change to another's character is.
    pub(super) fn show_taught(&self, effect: &Effect, giver: Actor) -> Result<Response, Refusal> {
        let who = self.sheet(giver)?;
        let is_own = giver.is_character_of(self.caller.user);
        let lines = vec![
            text!(
                "effect-taught",
                name = who.name(),
                by = self.caller.name.as_str()
            ),
            listed(effect, &who, self.meter),
        ];
        Ok(Response::Notice {
            lines,
            delivery: Delivery::new(is_own || giver.is_enemy()),
        })
    }
}

/// `4` for `:侵蝕+4`, where that is the counter that effects are paid in.
fn cost_as_shown(who: &LoadedCharacter, effect: &Effect) -> String {
    let lines = who.costs_of(effect).join(" ");
    let amount = who
        .effects_paid_in()
        .and_then(|counter| lines.strip_prefix(&format!(":{counter}+")));
    amount
        .filter(|amount| !amount.contains(':'))
        .unwrap_or(&lines)
        .to_owned()
}

/// `None` where it is left as the sheet has it, so that it follows an update of the sheet.
fn cost_as_typed(
    who: &LoadedCharacter,
    known: &Effect,
    typed: &str,
    meter: &Meter,
) -> Result<Option<String>, Refusal> {
    let typed = tidy(typed);
    if typed == cost_as_shown(who, known) {
        let mut taught = who.character.state.known_effects.iter();
        return Ok(taught
            .find(|taught| taught.is_called(&known.name))
            .and_then(|taught| taught.cost.clone()));
    }
    LENGTH.check_count(typed.chars().count().max(1))?;

    let line = match who.effects_paid_in() {
        Some(counter) if is_bare_cost(&typed) => {
            cost_line(if typed.is_empty() { "0" } else { &typed }, counter)
        }
        None if typed.is_empty() => return Ok(None),
        _ if is_counter_line(&typed) => typed,
        _ => format!(":{typed}"),
    };
    who.reader(meter).read_counters(&line)?;
    Ok(Some(line))
}
