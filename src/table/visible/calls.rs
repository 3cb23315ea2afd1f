//! How each row of a called check may be rolled.

use super::choice::{Choice, Does};
use super::viewer::Visible;
use crate::answer::glance::{Glance, best_of};
use crate::answer::{Games, Refusal, Value};
use crate::combat::NamedCheck;
use crate::games::CATALOG;
use crate::notation::{Alternatives, Check, fold, without_target};
use crate::odds::Meter;
use crate::request::{Order, ReadContext};
use crate::table::press::ChoiceKey;
use crate::table::state::{Panel, Row};

impl Visible<'_> {
    /// A called check means the same to everyone, so it is read without anybody's presets.
    fn call_context(&self, row: &Row) -> ReadContext {
        ReadContext {
            presets: None,
            ..self.read_context(row.actor)
        }
    }

    /// `None` unless the call has alternatives, and the row can roll one of them.
    fn best_alternative(&self, panel: &Panel, row: &Row) -> Option<String> {
        if !Alternatives::may_be_in(&panel.text) {
            return None;
        }
        let everyone: Vec<_> = [row]
            .into_iter()
            .chain(&panel.rows)
            .map(|row| self.call_context(row))
            .collect();
        let readers: Vec<_> = everyone
            .iter()
            .map(|each| each.reader(self.meter))
            .collect();
        best_of(Alternatives::among(&panel.text, &readers)?, readers[0])
    }

    /// Whether the check is secret, as this row reads it.
    pub(in crate::table) fn read_call(&self, panel: &Panel, row: &Row) -> Result<bool, Refusal> {
        let text = self
            .best_alternative(panel, row)
            .unwrap_or(panel.text.clone());
        let (_, is_secret) = Order::typed(&text, &self.call_context(row), self.meter)?;
        Ok(is_secret)
    }

    /// `Err` says why the row can't roll the called check.
    pub fn ways_to_roll(&self, panel: &Panel, row: &Row) -> Result<Vec<Choice>, Refusal> {
        let (context, alternative) = (self.call_context(row), self.best_alternative(panel, row));
        let text = alternative.as_ref().unwrap_or(&panel.text);
        let check_of = |text: &str| Some(context.reader(self.meter).read(text).ok()?.check);
        let way = |key, label, text: &str, check: Option<&Check>| -> Result<Choice, Refusal> {
            let (order, _) = Order::typed(text, &context, self.meter)?;
            let glance = check.and_then(|check| {
                self.meter
                    .sparing(Meter::AUTOCOMPLETE / 4, |part| Glance::at(check, part))
            });
            let chance = glance.and_then(|glance| glance.chance);
            let named = check.and_then(|check| CATALOG.advice(check)?.named_chances());
            let outlook = named
                .map(Value::from)
                .or(chance.map(Value::from))
                .or(check.map(Value::from))
                .unwrap_or(Value::EMPTY);
            let picked = alternative
                .as_deref()
                .map(|text| Value::clipped(without_target(text), 24));
            Ok(Choice {
                key,
                label,
                advised: true,
                outlook,
                chance,
                falls: None,
                does: Does::Roll { order, picked },
            })
        };

        let check = check_of(text);
        let mut usual = way(ChoiceKey::Roll, text!("button-roll"), text, check.as_ref())?;
        let Some(other_way) = check
            .as_ref()
            .and_then(|check| CATALOG.combat_for(check).style().other_way)
        else {
            return Ok(vec![usual]);
        };
        let mut texts = other_way.words.iter().map(|word| format!("{text} {word}"));
        let found = texts.find_map(|text| Some((check_of(&text)?, text)));
        let Some((other_check, text)) = found.filter(|(other, _)| Some(other) != check.as_ref())
        else {
            return Ok(vec![usual]);
        };
        let mut other = way(
            ChoiceKey::OtherWay,
            (other_way.label)(),
            &text,
            Some(&other_check),
        )?;
        let chances = other.chance.zip(usual.chance);
        other.advised = chances.is_some_and(|(other, usual)| other.beats(usual));
        usual.advised = !other.advised;
        Ok(vec![usual, other])
    }

    /// For whoever has no row yet: the second way of the game that has the called skill.
    pub fn other_way_for_newcomers(&self, panel: &Panel) -> Option<NamedCheck> {
        let name = panel.text.split(|c| " >≥".contains(fold(c))).next()?;
        let mut games = CATALOG.games().iter();
        let game = games.find(|game| !game.characters.rolled_on(name, None).is_empty())?;
        game.combat.style().other_way
    }

    /// Whether another's pass has left a failed row nothing to gain, as with information that the party shares.
    pub(super) fn is_settled_by_an_ally(&self, panel: &Panel, row: &Row) -> bool {
        row.success == Some(false) && panel.has_a_pass() && self.one_pass_serves_all(panel)
    }

    /// Whether it is a check such as one for information, which only one of the party has to pass.
    pub fn one_pass_serves_all(&self, panel: &Panel) -> bool {
        let mut sheets = panel.rows.iter().filter_map(|row| self.sheet(row.actor?));
        sheets.any(|who| (who.rules.facts().one_pass_serves_all)(&panel.text))
    }
}
