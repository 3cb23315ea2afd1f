//! Whether what a player has typed is the roll that a call or an attack waits for.

use super::{Does, Visible};
use crate::action::{RollCheck, RollTable, RollText};
use crate::answer::question::Given;
use crate::answer::{Intent, Refusal, Value};
use crate::character::effects::Timing;
use crate::character::stats::check_key;
use crate::character::{Entry, LoadedCharacter};
use crate::combat::{Reacting, Reaction};
use crate::games::CATALOG;
use crate::notation::{Check, Reading, bare_target_in, name_key, without_target};
use crate::request::{Header, Order, ReadContext};
use crate::table::state::Panel;

/// One public roll, as its player typed it.
struct Typed<'a> {
    text: &'a str,
    reading: Reading,
    context: &'a ReadContext,
}

/// `>=8`, where the check has to reach a number.
fn goal_of(check: &Check) -> String {
    let printed = check.to_string();
    printed
        .find(">=")
        .map_or(String::new(), |at| printed[at..].to_owned())
}

/// One roll on the table that was called for, with whatever modifier.
fn is_on_the_same_table(called: &Order, typed: &Order) -> bool {
    let is_a_table = |order: &Order| order.kind.tag == RollTable::KIND.tag;
    match (&called.values[..], &typed.values[..]) {
        ([table, ..], [same, _, Given::Number(1)]) => {
            is_a_table(called) && is_a_table(typed) && table == same
        }
        _ => false,
    }
}

impl Typed<'_> {
    fn who(&self) -> Option<&LoadedCharacter> {
        self.context.character.as_deref()
    }

    fn entry(&self) -> Option<&Entry> {
        self.who()?.entries().get(self.reading.entry?)
    }

    fn check(&self) -> &Check {
        &self.reading.line.check
    }

    /// A palette's formula has it as its comment.
    fn name(&self) -> &str {
        if self.reading.name.is_empty() {
            &self.reading.line.comment
        } else {
            &self.reading.name
        }
    }

    /// By that name, or as a combo that is rolled on it.
    fn is_rolled_on(&self, skill: &str) -> bool {
        let is_combo = self.entry().is_some_and(Entry::is_combo);
        let of_combo = self
            .who()
            .filter(|_| is_combo)
            .map(|who| who.rules.rolled_on(self.name(), self.entry()));
        let mut names = of_combo
            .iter()
            .flatten()
            .map(String::as_str)
            .chain([self.name()])
            .chain(self.name().split_whitespace());
        let in_any_language = |name: &str| {
            let kept = self.who().and_then(|who| who.rules.facts().kept_name(name));
            check_key(kept.unwrap_or(name))
        };
        names.any(|name| in_any_language(name) == in_any_language(skill))
    }

    /// For a call of a bare formula: the same kind of dice, and against no other number.
    fn is_like(&self, called: &Check) -> bool {
        let kind = |check: &Check| {
            let dice = check.printed().dice;
            let is_plain = check.grammar().name == self.context.dialect().default.name;
            (
                check.grammar().name,
                is_plain.then(|| dice.split(['+', '-']).next().map(String::from)),
            )
        };
        kind(self.check()) == kind(called)
            && self
                .check()
                .target()
                .is_none_or(|target| Some(target) == called.target())
    }

    /// What rolls it with an ending that it lacks, such as the call's target.
    fn rolling_with(&self, ending: &str, seen: &Visible) -> Option<Intent> {
        let reader = self.context.reader(seen.meter);
        let has_it = name_key(self.text)
            .replace(' ', "")
            .contains(&name_key(ending).replace(' ', ""));
        let wanted = if has_it {
            self.check().clone()
        } else {
            reader.apply(self.check(), ending).ok()?
        };
        if self.reading.name.is_empty() || !self.reading.follows_character {
            return Some(RollCheck::once(wanted).into());
        }
        // By its name, so that it pays its costs and uses up its buffs.
        let comment = self
            .reading
            .line
            .comment
            .strip_prefix(self.name())
            .unwrap_or_default()
            .trim();
        let bare = self
            .text
            .strip_suffix(comment)
            .unwrap_or(self.text)
            .trim_end()
            .trim_end_matches(['#', '＃']);
        let texts = [
            bare.to_owned(),
            format!("{bare} {ending}"),
            format!("{} {ending}", without_target(bare)),
        ];
        let text = texts
            .into_iter()
            .find(|text| reader.read(text).is_ok_and(|line| line.check == wanted))?;
        Some(
            RollText {
                text,
                entry: self.entry().map(|entry| entry.id),
            }
            .into(),
        )
    }
}

impl Visible<'_> {
    fn read_typed<'t>(&self, text: &'t str, context: &'t ReadContext) -> Option<Typed<'t>> {
        let reading = context.reader(self.meter).read_in_full(text).ok()?;
        let is_one_roll =
            !reading.line.secret && reading.line.repeats == 1 && reading.line.check.has_odds();
        is_one_roll.then_some(Typed {
            text,
            reading,
            context,
        })
    }

    /// What a row that is waited for does by typing this. `None` for a roll that is about something else.
    pub(in crate::table) fn typed_answer(
        &self,
        panel: &Panel,
        row: usize,
        text: &str,
    ) -> Result<Option<Does>, Refusal> {
        let context = self.read_context(panel.rows[row].actor);
        let who = context.character.as_deref();
        let other_way = who.and_then(|who| CATALOG.combat_of(who).style().other_way);
        if let Some(way) = other_way.filter(|way| way.is_called(text)) {
            let mut choices = self.choices(panel, row).into_iter();
            let choice = choices.find(|choice| choice.label == (way.label)());
            return Ok(choice.map(|choice| choice.does));
        }
        if panel.attack.is_some() {
            return Ok(self
                .typed_reaction(panel, row, text, &context)?
                .map(Does::React));
        }
        let order = match Order::typed_or_remote(text, &context, self.meter) {
            Ok((order, false)) => order,
            _ => return Ok(None),
        };
        let is_meant = |called: &Order| {
            called.is_same_action(&order)
                || called.action().is_ok_and(|action| action.is_meant_by(text))
        };
        for way in self
            .ways_to_roll(panel, &panel.rows[row])
            .unwrap_or_default()
        {
            if matches!(&way.does, Does::Roll { order: called, .. } if is_meant(called)) {
                return Ok(Some(way.does));
            }
            if matches!(&way.does, Does::Roll { order: called, .. } if is_on_the_same_table(called, &order))
            {
                return Ok(Some(Does::Roll {
                    order,
                    picked: None,
                }));
            }
        }
        let typed = self.read_typed(text, &context);
        let Some(typed) = typed else { return Ok(None) };
        let Some(intent) = self.as_called(&typed, panel, row) else {
            return Ok(None);
        };
        let picked = (check_key(typed.name()) != check_key(without_target(&panel.text))
            && !typed.name().is_empty())
        .then(|| Value::clipped(typed.name(), 24));
        if order.is_remote() {
            let with_target = match intent.values.first() {
                Some(Given::Check(check)) => check.to_string(),
                Some(Given::Word(text)) => text.clone(),
                _ => return Ok(None),
            };
            let (order, _) = Order::typed_or_remote(&with_target, &context, self.meter)?;
            return Ok(Some(Does::Roll { order, picked }));
        }
        let mut header = order.header;
        // What follows the roll goes by its heading, so `意志` that is rolled as `衝動判定` has to say so.
        if let Some(Given::Word(rolled)) = intent.values.first()
            && let Some(rolled) = self.read_typed(rolled, &context)
            && rolled.name() != typed.name()
        {
            header = Header::following(header.origin, header.character, rolled.name());
        }
        let mut order = Order::new(intent, header)?;
        order.header.character = typed
            .who()
            .map(|who| who.character.id)
            .filter(|_| order.header.character.is_some() || order.kind.tag == RollText::KIND.tag);
        Ok(Some(Does::Roll { order, picked }))
    }

    fn as_called(&self, typed: &Typed, panel: &Panel, row: usize) -> Option<Intent> {
        if let Some(target) = bare_target_in(&panel.text) {
            let is_of_game = typed
                .who()
                .is_none_or(|who| who.game() == typed.check().grammar().name);
            return typed.rolling_with(target, self).filter(|_| is_of_game);
        }
        let context = self.call_context(&panel.rows[row]);
        let reader = context.reader(self.meter);
        let texts = self
            .alternatives(panel, &panel.rows[row])
            .map_or(vec![panel.text.clone()], |all| all.0);
        texts.iter().find_map(|text| {
            let Ok(called) = reader.read_in_full(text) else {
                // Their sheet lacks it, and they have typed its dice with its name.
                let is_it =
                    typed.reading.name.is_empty() && typed.is_rolled_on(without_target(text));
                return typed
                    .rolling_with(&text[without_target(text).len()..], self)
                    .filter(|_| is_it);
            };
            let check = &called.line.check;
            if typed.check() == check && called.name.is_empty()
                || typed
                    .who()
                    .is_some_and(|who| who.rules.goes_by(check, typed.name()))
            {
                let (order, _) = Order::typed(text, &context, self.meter).ok()?;
                return Some(Intent {
                    tag: order.kind.tag,
                    values: order.values,
                });
            }
            if called.name.is_empty() {
                return typed
                    .rolling_with(&goal_of(check), self)
                    .filter(|_| typed.is_like(check));
            }
            // `意志` for `衝動判定`, which is rolled on it and has consequences of its own.
            if called.entry.is_some()
                && called.entry == typed.reading.entry
                && !typed.is_rolled_on(&called.name)
            {
                let renamed = format!("{} {}", called.name, reader.after_name(typed.text)?);
                return self
                    .read_typed(renamed.trim(), typed.context)?
                    .rolling_with(&goal_of(check), self);
            }
            if !typed.is_rolled_on(&called.name)
                || typed.check().grammar().name != check.grammar().name
            {
                return None;
            }
            let with_ending = reader
                .after_name(text)
                .and_then(|ending| typed.rolling_with(ending, self));
            with_ending.or_else(|| typed.rolling_with(&goal_of(check), self))
        })
    }

    fn typed_reaction(
        &self,
        panel: &Panel,
        row: usize,
        text: &str,
        context: &ReadContext,
    ) -> Result<Option<Reacting>, Refusal> {
        let Some(attack) = panel.attack_roll() else {
            return Ok(None);
        };
        let who = context.character.as_deref();
        let mut open = self.reactions(panel, row, who)?.into_iter();
        let names_it = |roll: &Intent| matches!(roll.values.first(), Some(Given::Word(name)) if name_key(name) == name_key(text));
        if let Some(position) = open
            .as_slice()
            .iter()
            .position(|each| each.roll.as_ref().is_some_and(names_it))
        {
            return Ok(open.nth(position));
        }
        match Reaction::worded(text) {
            Some(Reaction::Nothing) => {
                return Ok(Some(Reacting::new(Reaction::Nothing, Value::EMPTY)));
            }
            Some(said) => {
                return Ok(Some(
                    open.find(|each| each.reaction == said)
                        .ok_or_else(|| text!("reaction-not-open"))?,
                ));
            }
            None => {}
        }
        let rules = CATALOG.combat_for(&attack.check);
        let typed = self
            .read_typed(text, context)
            .filter(|typed| typed.check().grammar().name == attack.check.grammar().name);
        let Some(typed) = typed else { return Ok(None) };
        let is_reaction_combo = typed
            .entry()
            .is_some_and(|entry| entry.timing == Some(Timing::Reaction));
        let Some(reaction) = rules
            .reaction_typed(attack, typed.name(), typed.check())
            .or(is_reaction_combo.then_some(Reaction::Dodge))
        else {
            return Ok(None);
        };
        let style = rules.style();
        // Where any check will do, the sheet needn't have one.
        let takes_any_check = style.is_opposed || style.dodges_against_total;
        let may_react = who.is_none_or(|who| rules.condition(who).may_react);
        if !may_react || !(takes_any_check || open.any(|each| each.reaction == reaction)) {
            return Err(text!("reaction-not-open").into());
        }
        let ending = if style.dodges_against_total {
            format!(">={}", attack.rank)
        } else {
            String::new()
        };
        Ok(typed
            .rolling_with(&ending, self)
            .map(|roll| Reacting::new(reaction, Value::EMPTY).rolling(roll)))
    }
}
