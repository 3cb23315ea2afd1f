//! How each row of a called check may be rolled.

use super::choice::{Choice, Does};
use super::viewer::Visible;
use crate::answer::glance::{Glance, best_of};
use crate::answer::{Games, Refusal, Text, Value, clip};
use crate::combat::NamedCheck;
use crate::games::CATALOG;
use crate::notation::{Alternatives, Check, bare_target_in, fold, without_target};
use crate::odds::Meter;
use crate::request::{Order, ReadContext};
use crate::table::press::ChoiceKey;
use crate::table::state::{Panel, Row};

/// A check, as it is rolled in its game's second way.
pub struct OtherWay {
    pub label: Text,
    pub text: String,
    pub check: Check,
}

/// Where a called name is no check to a declared game's character, says how they can roll it untrained.
fn with_way_forward(refusal: Refusal, called: &str, context: &ReadContext) -> Refusal {
    let is_unknown = refusal.0.first() == Some(&text!("mistake-not-a-check"));
    if !is_unknown || context.dialect().played.local.is_none() {
        return refusal;
    }
    let name = clip(without_target(called), 30);
    text!(
        "call-name-lacking",
        example = Value::Code(format!("2D6 {name}")),
        name = name
    )
    .into()
}

impl Visible<'_> {
    /// A called check means the same to everyone, so it is read without anybody's presets.
    pub(super) fn call_context(&self, row: &Row) -> ReadContext {
        ReadContext {
            presets: None,
            ..self.read_context(row.actor)
        }
    }

    /// `None` unless the call has alternatives, and the row can roll one of them.
    fn best_alternative(&self, panel: &Panel, row: &Row) -> Option<String> {
        best_of(
            self.alternatives(panel, row)?,
            self.call_context(row).reader(self.meter),
        )
    }

    /// For a bare target, every skill of the row's.
    pub(super) fn alternatives(&self, panel: &Panel, row: &Row) -> Option<Alternatives> {
        if let Some(target) = bare_target_in(&panel.text) {
            let with_target = |name: &str| format!("{name}{target}");
            let Some(actor) = row.actor else {
                let mut members = self.party().iter();
                let entered = members
                    .find(|member| Some(member.user) == row.player && member.name == row.name)?
                    .line()?;
                return Some(Alternatives(vec![with_target(
                    &entered.check.printed().dice,
                )]));
            };
            let who = self.sheet(actor)?;
            let is_a_skill = |name: &&str| {
                who.check_named(name, self.meter)
                    .is_some_and(|check| who.is_a_skill(name, &check))
            };
            return Some(Alternatives(
                who.skill_names()
                    .into_iter()
                    .filter(is_a_skill)
                    .map(with_target)
                    .collect(),
            ));
        }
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
        Alternatives::among(&panel.text, &readers)
    }

    /// Whether the check is secret, as this row reads it.
    pub(in crate::table) fn read_call(&self, panel: &Panel, row: &Row) -> Result<bool, Refusal> {
        let text = self
            .best_alternative(panel, row)
            .unwrap_or(panel.text.clone());
        let (_, is_secret) = Order::typed_or_remote(&text, &self.call_context(row), self.meter)?;
        Ok(is_secret)
    }

    /// `Err` says why the row can't roll the called check.
    pub fn ways_to_roll(&self, panel: &Panel, row: &Row) -> Result<Vec<Choice>, Refusal> {
        let (context, alternative) = (self.call_context(row), self.best_alternative(panel, row));
        if alternative.is_none() && bare_target_in(&panel.text).is_some() {
            return Err(text!("call-type-your-check").into());
        }
        let text = alternative.as_ref().unwrap_or(&panel.text);
        let check_of = |text: &str| Some(context.reader(self.meter).read(text).ok()?.check);
        let way = |key, label, text: &str, check: Option<&Check>| -> Result<Choice, Refusal> {
            let (order, _) = Order::typed_or_remote(text, &context, self.meter)?;
            // The odds here may not be those of BCDice's rule.
            let check = check.filter(|_| !order.is_remote());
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
                .or(order.asks().map(|asked| asked.title.into()))
                .unwrap_or(Value::EMPTY);
            let picked = alternative
                .as_deref()
                .map(|text| Value::clipped(without_target(text), 24));
            Ok(Choice {
                key,
                label,
                // Nobody else can answer what it asks.
                advised: order.asks().is_none(),
                outlook,
                chance,
                falls: None,
                does: Does::Roll { order, picked },
            })
        };

        let check = check_of(text);
        let mut usual = way(ChoiceKey::Roll, text!("button-roll"), text, check.as_ref())
            .map_err(|refusal| with_way_forward(refusal, text, &context))?;
        let Some(other_way) =
            check.and_then(|check| self.other_way_to_roll(text, &check, &context))
        else {
            return Ok(vec![usual]);
        };
        let mut other = way(
            ChoiceKey::OtherWay,
            other_way.label,
            &other_way.text,
            Some(&other_way.check),
        )?;
        let chances = other.chance.zip(usual.chance);
        other.advised = chances.is_some_and(|(other, usual)| other.beats(usual));
        usual.advised = !other.advised;
        Ok(vec![usual, other])
    }

    /// `None` where the check's game has no second way, or `text` is rolled that way already.
    pub fn other_way_to_roll(
        &self,
        text: &str,
        check: &Check,
        context: &ReadContext,
    ) -> Option<OtherWay> {
        let way = CATALOG.combat_for(check).style().other_way?;
        let read = |word: &&str| {
            let text = format!("{text} {word}");
            let check = context.reader(self.meter).read(&text).ok()?.check;
            Some(OtherWay {
                label: (way.label)(),
                text,
                check,
            })
        };
        way.words
            .iter()
            .find_map(read)
            .filter(|other| other.check != *check)
    }

    /// For whoever has no row yet: the second way of the game that has the called skill.
    pub fn other_way_for_newcomers(&self, panel: &Panel) -> Option<NamedCheck> {
        let name = panel.text.split(|c| " >≥".contains(fold(c))).next()?;
        let mut games = CATALOG.games().iter();
        let game = games.find(|game| !game.characters.rolled_on(name, None).is_empty())?;
        // Games share the names of skills.
        let mut sheets = panel
            .rows
            .iter()
            .filter_map(|row| self.sheet(row.actor?))
            .peekable();
        if sheets.peek().is_some() && sheets.all(|who| who.game() != game.name()) {
            return None;
        }
        game.combat.style().other_way
    }

    /// Whether another's pass has left a failed row nothing to gain, as with information that the party shares.
    pub fn is_settled_by_an_ally(&self, panel: &Panel, row: &Row) -> bool {
        panel.attack.is_none()
            && row.success == Some(false)
            && panel.has_a_pass()
            && self.one_pass_serves_all(panel)
    }

    /// Whether it is a check such as one for information, which only one of the party has to pass.
    pub fn one_pass_serves_all(&self, panel: &Panel) -> bool {
        let mut sheets = panel.rows.iter().filter_map(|row| self.sheet(row.actor?));
        sheets.any(|who| (who.rules.facts().one_pass_serves_all)(&panel.text))
    }
}
