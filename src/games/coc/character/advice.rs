//! What an investigator's rolls do to them, and what their sheet can fill in.

use super::names::{self, IDEA_AFTER_SHOCK, is_rolled_against};
use super::new_skill::NewSkill;
use super::{Grow, Investigator};
use crate::action::{ChangeCounters, Define, RollText, Suffer};
use crate::answer::character::{CharacterAdvice, Doubt, FinishedRoll};
use crate::answer::question::Given;
use crate::answer::{Answer, Intent, Offer, Question, Refusal, Text, roll};
use crate::character::stats::GAME;
use crate::character::{Change, LoadedCharacter};
use crate::games::coc::counters::{DAY_START, LUCK, SAN};
use crate::games::coc::notation::{SEVENTH, SIXTH};
use crate::games::coc::questions::{Odds, Sanity};
use crate::games::coc::rules::sanity::{SHOCK, indefinite_from, lost_in};
use crate::games::coc::rules::{self, Against, Edition};
use crate::games::coc::words::shock;
use crate::notation::{Check, core_of, name_key};
use crate::odds::{Meter, RemarkKind};

impl CharacterAdvice for Investigator {
    fn follows(
        &self,
        before: &LoadedCharacter,
        after: &LoadedCharacter,
        meter: &Meter,
        answer: &mut Answer,
    ) {
        super::wounds::tell(self.0, before, after, meter, answer);
        let (Some(old), Some(new)) = (before.number(SAN.name()), after.number(SAN.name())) else {
            return;
        };
        // Repeats are losses apart, and a SAN check's own reply has said it.
        if old - new >= SHOCK && new > 0 && answer.rolled.len() <= 1 {
            if answer.rolled.is_empty() {
                answer.say(shock(self.0));
            }
            if let Some(roll) = RollText::of_name(IDEA_AFTER_SHOCK, after, meter) {
                let offer = Offer::new(text!("coc-button-idea"), roll).advised();
                answer.offers.push(Offer {
                    name: IDEA_AFTER_SHOCK.to_owned(),
                    ..offer
                });
            }
        }
        if new == 0 && old > 0 {
            answer.say(text!("coc-permanent"));
        } else if let Some(Brink { start, line }) = Brink::of(after)
            && new <= line
            && old > line
        {
            answer.say(text!("coc-indefinite", start = start));
        }
    }

    fn after_roll(&self, rolled: FinishedRoll, _: &Meter, answer: &mut Answer) -> Vec<Change> {
        let Some(check) = rolled.check.downcast::<rules::Check>() else {
            return Vec::new();
        };
        if let Against::Sanity { san, .. } = check.against {
            return lose_sanity(san, &rolled, answer).into_iter().collect();
        }
        // It is named so only by the button under a SAN check.
        if rolled.name == IDEA_AFTER_SHOCK {
            answer.offers.clear();
            answer.say(if rolled.outcome.success == Some(true) {
                text!("coc-madness-comes")
            } else {
                text!("coc-no-madness")
            });
            return Vec::new();
        }
        let is_against = |counter| {
            rolled
                .entry
                .is_some_and(|entry| is_rolled_against(counter, entry))
        };
        // The offer that any failure gets doesn't know what they rolled for.
        answer.offers.clear();
        if is_against(&SAN) || names::is_sanity(rolled.name) {
            answer.say(text!("coc-add-the-loss"));
        } else if !is_against(&LUCK) && !names::is_luck(rolled.name) {
            // In a fight, CON is what a major wound calls for.
            let is_for_a_wound =
                rolled.who.in_fight.is_some() && name_key(core_of(rolled.name)) == "con";
            let may_push = !names::is_combat(rolled.name) && !is_for_a_wound;
            answer
                .offers
                .extend(Odds::after(check, rolled.outcome, may_push));
        }
        Vec::new()
    }

    fn repeated(&self, check: &Check, first: &LoadedCharacter, now: &LoadedCharacter) -> Check {
        if let Some(own) = check.downcast::<rules::Check>()
            && let Against::Sanity { san, loss } = &own.against
            && first.number(SAN.name()) == Some(*san)
            && let Some(san) = now.number(SAN.name())
        {
            let against = Against::Sanity {
                san,
                loss: loss.clone(),
            };
            return rules::Check { against, ..*own }.into();
        }
        check.clone()
    }

    fn action_called(&self, typed: &str, who: &LoadedCharacter) -> Option<Intent> {
        Grow::typed(typed, who).map(Intent::from)
    }

    fn completing(&self, typed: &str, who: &LoadedCharacter) -> Option<Intent> {
        NewSkill::typed(typed, who).map(Intent::from)
    }

    fn growth(&self, skill: &str, who: &LoadedCharacter) -> Option<Intent> {
        Grow::of(skill, who).map(Intent::from)
    }

    /// Only where the sheet's own letters leave the edition open.
    fn doubts(&self, who: &LoadedCharacter) -> Vec<Doubt> {
        let has = |start: &str| {
            who.entries()
                .iter()
                .flat_map(|entry| &entry.tiers)
                .any(|tier| name_key(&tier.formula).starts_with(start))
        };
        let (other, is_open) = match self.0 {
            Edition::Sixth => (&SEVENTH, !has("ccb") || has("cc<")),
            Edition::Seventh => (&SIXTH, has("ccb") || !has("cc<")),
        };
        if !is_open || who.character.state.values.get(GAME).is_some() {
            return Vec::new();
        }
        let game = |name| Text::of_family("game", name);
        let switch = Offer::new(
            text!("button-other-game", game = game(other.name)),
            Define {
                name: GAME.to_owned(),
                value: other.name.to_owned(),
            },
        );
        vec![Doubt {
            question: text!("doubt-edition", game = game(who.game())),
            answers: vec![switch],
            option: None,
        }]
    }

    fn dashboard(&self, who: &LoadedCharacter, _: &Meter, answer: &mut Answer) {
        if who.number(SAN.name()).is_some() {
            answer.offers.push(Offer::new(
                text!("coc-button-new-day"),
                ChangeCounters {
                    text: format!(":{0}={{{0}}}", SAN.name()),
                },
            ));
        }
        if let Some(Brink { start, line }) = Brink::of(who) {
            answer.say(text!("coc-brink", start = start, line = line));
        }
        answer.say(text!("coc-how-to-check-sanity"));
    }

    fn fill(
        &self,
        question: &mut Question,
        who: &LoadedCharacter,
        meter: &Meter,
    ) -> Result<(), Refusal> {
        if question.signature == Sanity::KIND.signature
            && let Some(idea) = who
                .check_named(IDEA_AFTER_SHOCK, meter)
                .and_then(|check| check.target())
        {
            question.fill("idea", Given::Number(idea));
        }
        if let Some(Brink { start, .. }) = Brink::of(who)
            && question.get("san") == who.number(SAN.name()).map(Given::Number).as_ref()
        {
            question.fill("day_start", Given::Number(start));
        }
        if [Sanity::KIND.signature, Odds::KIND.signature].contains(&question.signature) {
            question.fill("edition", Given::Number(self.0.number()));
        }
        Ok(())
    }
}

/// The SAN at which a fifth of the day's is gone.
struct Brink {
    start: i32,
    line: i32,
}

impl Brink {
    fn of(who: &LoadedCharacter) -> Option<Self> {
        let start = who
            .number(DAY_START)
            .or(who.at_start(SAN.name()))
            .filter(|start| (1..=99).contains(start))?;
        let line = start - indefinite_from(start);
        Some(Self { start, line })
    }
}

/// A check against some other SAN may be a Keeper's, for someone else, so its loss is only offered.
fn lose_sanity(rolled_against: i32, rolled: &FinishedRoll, answer: &mut Answer) -> Option<Change> {
    let who = rolled.who;
    let Some(san) = who.number(SAN.name()) else {
        answer.say(text!("mistake-coc-lacks-san"));
        return None;
    };
    let lost = lost_in(rolled.outcome);
    if san != rolled_against {
        answer.say(text!("coc-other-san", name = who.name(), san = san));
        if lost > 0 {
            let loss = Suffer {
                counter: SAN.name().to_owned(),
                amount: lost,
            };
            answer
                .offers
                .push(Offer::new(text!("coc-button-lose-san", lost = lost), loss));
        }
        return None;
    }
    // The change to their SAN says it.
    for loss in rolled
        .outcome
        .remarks
        .iter()
        .filter(|each| each.kind == RemarkKind::Warning)
    {
        answer.unsay(&roll::describe(loss));
    }
    (lost > 0).then(|| Change::add(SAN.name(), -lost))
}
