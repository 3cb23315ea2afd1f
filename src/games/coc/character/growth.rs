//! A skill's growth after a session.

use super::names;
use crate::action::{Action, ActionContext, Quote, dice_of};
use crate::answer::{Answer, Headline, Refusal, Value, roll};
use crate::character::stats;
use crate::character::{Change, LoadedCharacter};
use crate::games::coc::counters::SAN;
use crate::notation::{NamedChecks, core_of, is_hiragana, name_key};
use crate::odds::Outcome;

/// A roll over this succeeds however high the skill is.
const ALWAYS_OVER: i32 = 95;

action! {
    tag = "grow", once = PerButton;
    /// A 1D100 over the skill adds 1D10 to it.
    pub struct Grow {
        skill: String,
    }
}

impl Grow {
    /// `None` unless the skill is a value of theirs that its check follows.
    pub fn of(skill: &str, who: &LoadedCharacter) -> Option<Self> {
        let skill = who.own_name(stats::meaning(skill).unwrap_or(core_of(skill)));
        who.number(&skill)
            .filter(|_| names::is_skill(&skill) && !SAN.is_called(&skill))?;
        let entry = who
            .names()
            .called(&skill)
            .map(|position| &who.entries()[position]);
        let is_followed = entry.is_none_or(|entry| entry.uses(|used| who.own_name(used) == skill));
        is_followed.then_some(Self { skill })
    }

    /// `成長 目星`. What is clearly meant as one is given too, so that its refusal can name the cause.
    pub fn typed(text: &str, who: &LoadedCharacter) -> Option<Self> {
        let key = name_key(text);
        let rest = ["成長判定", "成長ロール", "成長", "growth", "grow"]
            .iter()
            .find_map(|word| key.strip_prefix(word))?;
        let skill = rest.trim_start_matches([' ', ':']);
        let is_a_name = |word: &str| {
            Self::of(word, who).is_some() || (key.starts_with('成') && !word.contains(is_hiragana))
        };
        let is_meant = skill.len() < rest.len() && skill.split([' ', '、']).all(is_a_name);
        Self::of(skill, who).or_else(|| {
            is_meant.then(|| Self {
                skill: skill.to_owned(),
            })
        })
    }

    fn value(&self, who: &LoadedCharacter) -> Result<i32, Refusal> {
        let value = Self::of(&self.skill, who).and_then(|_| who.number(&self.skill));
        Ok(value.ok_or_else(|| {
            text!(
                "coc-growth-needs-skill",
                skill = Value::clipped(&self.skill, 30)
            )
        })?)
    }
}

impl Action for Grow {
    fn quote(&self, who: &LoadedCharacter) -> Result<Quote, Refusal> {
        Ok(Quote {
            dice: Some(format!("1D100>{}", self.value(who)?.min(ALWAYS_OVER))),
            price: Vec::new(),
        })
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let value = self.value(&*context.own_character()?)?;
        let needed = value.min(ALWAYS_OVER);
        let roll = context.dice.roll(100);
        let outcome = Outcome {
            total: roll,
            success: Some(roll > needed),
            ..Outcome::default()
        };
        let (title, result) = if roll > needed {
            (text!("coc-growth-passed"), text!("coc-grows"))
        } else {
            (text!("coc-growth-failed"), text!("coc-does-not-grow"))
        };
        let skill = Value::clipped(&self.skill, 30);
        let title = title
            .with("skill", skill.clone())
            .with("needed", needed)
            .with("roll", roll);
        let headline = Headline::new(
            text!("coc-growth-of", skill = skill.clone(), needed = needed),
            result.with("roll", roll),
        );
        let mut answer = roll::thrown(title, headline, &outcome);
        if roll > needed {
            let gain = context.dice.roll(10);
            answer.say_aside(dice_of(skill, &[gain]));
            context.change_actor(&Change::add(&self.skill, gain))?;
        }
        Ok(answer)
    }
}
