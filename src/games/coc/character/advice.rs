//! What an investigator's rolls do to them, and what their sheet can fill in.

use super::{Investigator, is_rolled_against};
use crate::action::{RollText, Suffer};
use crate::answer::character::{CharacterAdvice, FinishedRoll};
use crate::answer::question::Given;
use crate::answer::{Answer, Offer, Question, Refusal};
use crate::character::{Change, Entry, LoadedCharacter};
use crate::games::coc::counters::{LUCK, SAN};
use crate::games::coc::questions::{Odds, Sanity};
use crate::games::coc::rules::sanity::{SHOCK, indefinite_from, lost_in};
use crate::games::coc::rules::{self, Against, Edition};
use crate::notation::{Check, NamedChecks};
use crate::odds::Meter;

impl CharacterAdvice for Investigator {
    fn follows(
        &self,
        before: &LoadedCharacter,
        after: &LoadedCharacter,
        _: &Meter,
        answer: &mut Answer,
    ) {
        let (Some(old), Some(new)) = (before.number(SAN.name()), after.number(SAN.name())) else {
            return;
        };
        if new == 0 && old > 0 {
            answer.say(text!("coc-permanent"));
        } else if let Some(Brink { start, line }) = Brink::of(after)
            && new <= line
            && old > line
        {
            answer.say(text!("coc-indefinite", start = start));
        }
    }

    fn after_roll(&self, rolled: FinishedRoll, meter: &Meter, answer: &mut Answer) -> Vec<Change> {
        let Some(check) = rolled.check.downcast::<rules::Check>() else {
            return Vec::new();
        };
        if let Against::Sanity { san, .. } = check.against {
            return lose_sanity(san, &rolled, meter, answer)
                .into_iter()
                .collect();
        }
        let is_against = |counter| {
            rolled
                .entry
                .is_some_and(|entry| is_rolled_against(counter, entry))
        };
        // The offer that any failure gets doesn't know what they rolled for.
        answer.offers.clear();
        if is_against(&SAN) {
            answer.say(text!("coc-add-the-loss"));
        } else if !is_against(&LUCK) {
            answer.offers.extend(Odds::after(check, rolled.outcome));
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

    fn dashboard(&self, who: &LoadedCharacter, _: &Meter, answer: &mut Answer) {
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
            && let Some(idea) = self.idea(who, meter)
        {
            question.fill("idea", Given::Number(idea));
        }
        if [Sanity::KIND.signature, Odds::KIND.signature].contains(&question.signature) {
            question.fill("edition", Given::Number(self.0.number()));
        }
        Ok(())
    }
}

impl Investigator {
    /// The sheet's own Idea check, or else what INT gives.
    fn idea(&self, who: &LoadedCharacter, meter: &Meter) -> Option<i32> {
        if let Some(entry) = idea_entry(who, meter) {
            return who.line(entry, meter).ok()?.check.target();
        }
        let intelligence = who.number("INT")?;
        Some(match self.0 {
            Edition::Sixth => intelligence.saturating_mul(5),
            Edition::Seventh => intelligence,
        })
    }
}

fn idea_entry<'a>(who: &'a LoadedCharacter, meter: &Meter) -> Option<&'a Entry> {
    for name in ["アイデア", "アイディア", "idea", "INT×5", "INT × 5", "INT"] {
        if let Some(position) = who.names().called(name)
            && let entry = &who.entries()[position]
            && who
                .line(entry, meter)
                .is_ok_and(|line| line.check.target().is_some())
        {
            return Some(entry);
        }
    }
    None
}

/// The SAN at which a fifth of the sheet's is gone.
struct Brink {
    start: i32,
    line: i32,
}

impl Brink {
    fn of(who: &LoadedCharacter) -> Option<Self> {
        let start = who
            .at_start(SAN.name())
            .filter(|start| (1..=99).contains(start))?;
        let line = start - indefinite_from(start);
        Some(Self { start, line })
    }
}

/// A check against some other SAN may be a Keeper's, for someone else, so its loss is only offered.
fn lose_sanity(
    rolled_against: i32,
    rolled: &FinishedRoll,
    meter: &Meter,
    answer: &mut Answer,
) -> Option<Change> {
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
    if lost >= SHOCK
        && lost < san
        && let Some(idea) = idea_entry(who, meter)
    {
        answer
            .offers
            .push(Offer::new(text!("coc-button-idea"), RollText::of_entry(idea)).advised());
    }
    (lost > 0).then(|| Change::add(SAN.name(), -lost))
}
