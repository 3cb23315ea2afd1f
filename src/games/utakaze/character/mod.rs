//! A character's Hope, and the dragon face that they call.

pub mod friends;
#[cfg(test)]
mod tests;

use super::counters::{DRAGON, HOPE, hope_of, reroll_cost_of};
use super::hope::RerollCost;
use super::reroll::FailedRoll;
use super::rules;
use crate::answer::character::{CharacterAdvice, FinishedRoll};
use crate::answer::question::{Given, Named};
use crate::answer::{Answer, Question, Refusal};
use crate::character::{Change, CharacterRules, Entry, LoadedCharacter, SheetFacts};
use crate::games::utakaze::counters::USUAL_DRAGON;
use crate::notation::{Implied, NamedChecks, Variable, Variables, core_of, name_key};
use crate::odds::Meter;
use crate::odds::limits::REROLLS;

const ABILITIES: [(&str, [&str; 3]); 3] = [
    ("勇気", ["戦い", "冒険", "騎乗"]),
    ("知恵", ["狩り", "感覚", "学問"]),
    ("愛情", ["歌", "説得", "心話"]),
];

pub struct Utakaze;

static FACTS: SheetFacts = SheetFacts {
    counters: &[HOPE, DRAGON],
    is_signature: |value| ["勇気", "courage"].contains(&name_key(&value.name).as_str()),
    is_read: |name| DRAGON.is_called(name) || friends::friend_in(name).is_some(),
    stat_words: &[
        ("courage", "勇気"),
        ("wisdom", "知恵"),
        ("love", "愛情"),
        ("battle", "戦い"),
        ("fight", "戦い"),
        ("fighting", "戦い"),
        ("adventure", "冒険"),
        ("riding", "騎乗"),
        ("hunting", "狩り"),
        ("senses", "感覚"),
        ("lore", "学問"),
        ("song", "歌"),
        ("persuasion", "説得"),
        ("empathy", "心話"),
    ],
    attacks_with_any_check: true,
    ..SheetFacts::NONE
};

/// `勇気+冒険` for `courage+adventure`.
fn in_japanese(name: &str) -> String {
    let kept = |part| FACTS.kept_name(part).unwrap_or(part);
    name.split(['+', '＋'])
        .map(kept)
        .collect::<Vec<_>>()
        .join("+")
}

impl CharacterRules for Utakaze {
    fn facts(&self) -> &'static SheetFacts {
        &FACTS
    }

    fn value_named(&self, key: &str, word: &str) -> Option<String> {
        if key == RerollCost::OPTION {
            return Some(RerollCost::titled(word)?.name().to_owned());
        }
        Some(
            super::notation::face_named(word)
                .filter(|_| DRAGON.is_called(key))?
                .to_string(),
        )
    }

    fn derive(&self, variables: &mut Variables) {
        friends::spell_alike(variables);
        // An enemy is given no dragon, and its GM may still have it call.
        if variables.get(DRAGON.name()).is_none() {
            variables.set(Variable {
                name: DRAGON.name().to_owned(),
                value: USUAL_DRAGON.to_string(),
            });
        }
    }

    fn rolled_on(&self, name: &str, _: Option<&Entry>) -> Vec<String> {
        let name = in_japanese(core_of(name));
        let parts: Vec<_> = name.split(['+', '＋']).map(str::trim).collect();
        let mut names = Vec::new();
        for (ability, skills) in ABILITIES {
            let own_skills = parts.iter().filter(|part| skills.contains(part));
            names.extend(own_skills.clone().map(|skill| skill.to_string()));
            // A skill alone is rolled on its usual ability.
            if parts.contains(&ability) || (parts.len() == 1 && own_skills.count() == 1) {
                names.push(ability.to_owned());
            }
        }
        names
    }

    /// `勇気+冒険`, or a skill with its usual ability. A skill that they lack adds nothing.
    fn implied(&self, name: &str, who: &LoadedCharacter) -> Option<Implied> {
        let is_skill = |name: &str| ABILITIES.iter().any(|(_, skills)| skills.contains(&name));
        let name = &in_japanese(core_of(name));
        let (ability, skill) = match name.split_once(['+', '＋']) {
            Some((ability, skill)) if is_skill(skill.trim()) => (ability.trim(), skill.trim()),
            Some(_) => return None,
            None => (
                ABILITIES
                    .iter()
                    .find(|(ability, skills)| ability == name || skills.contains(&name.as_str()))?
                    .0,
                name.as_str(),
            ),
        };
        if let Some(position) = who.names().called(&format!("{ability}+{skill}")) {
            return Some(Implied::Entry(position, ""));
        }
        who.number(ability)?;
        let level = if skill != ability && who.number(skill).is_some() {
            format!("+{{{skill}}}")
        } else {
            String::new()
        };
        Some(Implied::Formula(format!("({{{ability}}}{level})UK")))
    }
}

impl CharacterAdvice for Utakaze {
    fn follows(
        &self,
        before: &LoadedCharacter,
        after: &LoadedCharacter,
        _: &Meter,
        answer: &mut Answer,
    ) {
        if after.number(HOPE.name()) == Some(0) && before.number(HOPE.name()) != Some(0) {
            answer.say(text!("utakaze-hope-gone"));
        }
    }

    fn after_roll(&self, rolled: FinishedRoll, _: &Meter, answer: &mut Answer) -> Vec<Change> {
        if let Some(&check) = rolled.check.downcast::<rules::Check>()
            && let Some(failure) = FailedRoll::of(check, rolled.outcome)
            && let Some(hope) = hope_of(Some(rolled.who))
        {
            // The offer that any failure gets takes them to have the usual Hope.
            answer.offers.clear();
            failure.advise(1, RerollCost::default(), hope, answer);
        }
        Vec::new()
    }

    /// Nobody is expected to spend their last Hope.
    fn most_rerolls(&self, who: &LoadedCharacter) -> Option<i32> {
        let cost = reroll_cost_of(Some(who));
        let hope = hope_of(Some(who))?;
        let affordable = (1..=REROLLS.max).take_while(|&rerolls| cost.of_all(rerolls) < hope);
        Some(affordable.last().unwrap_or(0))
    }

    fn dashboard(&self, who: &LoadedCharacter, _: &Meter, answer: &mut Answer) {
        answer.say(text!("utakaze-how-to-keep-hope"));
        friends::offer(who, answer);
    }

    /// A palette's face is 0 while it makes no call.
    fn fill(
        &self,
        question: &mut Question,
        who: &LoadedCharacter,
        _: &Meter,
    ) -> Result<(), Refusal> {
        if who.number(DRAGON.name()) == Some(0)
            && matches!(question.get("dragon"), Some(Given::Number(0)))
        {
            question.set("dragon", Given::LeftOut);
        }
        Ok(())
    }
}
