//! What an investigator's rolls do to them, and what their sheet can fill in.

use super::{Investigator, LUCK, SAN, SanityCheck, is_rolled_against, spending};
use crate::answer::character::{CharacterAdvice, Perform, Rolled};
use crate::answer::question::{Form, Typed};
use crate::answer::{Answer, Offer, Refusal, Request};
use crate::character::{Change, Entry, Playing};
use crate::games::coc::questions::{Odds, Sanity};
use crate::games::coc::rules::sanity::{SHOCK, indefinite_from, lost_in};
use crate::games::coc::rules::{self, Against, Edition};
use crate::notation::{NamedChecks, read_number};
use crate::odds::Meter;

impl CharacterAdvice for Investigator {
    fn follows(&self, before: &Playing, after: &Playing, _: &Meter, answer: &mut Answer) {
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

    fn after_roll(&self, rolled: Rolled, meter: &Meter, answer: &mut Answer) {
        let Some(check) = rolled.check.downcast::<rules::Check>() else {
            return;
        };
        if let Against::Sanity { san, .. } = check.against {
            return lose_sanity(san, &rolled, meter, answer);
        }
        let is_against = |counter| {
            rolled
                .entry
                .is_some_and(|entry| is_rolled_against(counter, entry))
        };
        // The offer that any failure gets knows neither their Luck nor what they rolled for.
        answer.offers.clear();
        if is_against(&SAN) {
            answer.say(text!("coc-add-the-loss"));
        } else if !is_against(&LUCK) {
            let luck = rolled.who.number(LUCK.name());
            answer
                .offers
                .extend(Odds::after(check, rolled.outcome, luck));
        }
    }

    fn dashboard(&self, who: &Playing, _: &Meter, answer: &mut Answer) {
        if let Some(Brink { start, line }) = Brink::of(who) {
            answer.say(text!("coc-brink", start = start, line = line));
        }
        answer.say(text!("coc-how-to-check-sanity"));
    }

    fn deed_called(&self, typed: &str, _: &Playing) -> Option<Request> {
        let (deed, name) = SanityCheck::typed(typed)?;
        Some(Request {
            name,
            ..deed.into()
        })
    }

    fn fill(&self, form: &mut Form, who: &Playing, meter: &Meter) -> Result<(), Refusal> {
        if *form.kind == Sanity::KIND
            && let Some(idea) = self.idea(who, meter)
        {
            form.typed.entry("idea").or_insert(Typed::Number(idea));
        }
        if [Sanity::KIND, Odds::KIND].contains(form.kind) {
            let edition = Typed::Number(self.0.number());
            form.typed.entry("edition").or_insert(edition);
        }
        Ok(())
    }
}

impl Investigator {
    /// The sheet's own Idea check, or else what INT gives.
    fn idea(&self, who: &Playing, meter: &Meter) -> Option<i32> {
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

fn idea_entry<'a>(who: &'a Playing, meter: &Meter) -> Option<&'a Entry> {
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
    fn of(who: &Playing) -> Option<Self> {
        let imported = who
            .character
            .sheet
            .variables
            .get(&who.own_name(SAN.name()))?;
        let start = read_number(&imported.value).filter(|start| (1..=99).contains(start))?;
        let line = start - indefinite_from(start);
        Some(Self { start, line })
    }
}

/// A check against some other SAN may be a Keeper's, for someone else, so its loss is only offered.
fn lose_sanity(rolled_against: i32, rolled: &Rolled, meter: &Meter, answer: &mut Answer) {
    let who = rolled.who;
    let Some(san) = who.number(SAN.name()) else {
        return answer.say(text!("coc-character-lacks-san"));
    };
    let lost = lost_in(rolled.outcome);
    if san != rolled_against {
        answer.say(text!("coc-other-san", name = who.name(), san = san));
        if lost > 0 {
            let label = text!("coc-button-lose-san", lost = lost.min(san));
            answer
                .offers
                .extend(spending(&SAN, lost.min(san), label, who));
        }
        return;
    }
    if lost > 0 {
        answer.changes.push(Change::add(SAN.name(), -lost));
    }
    if lost >= SHOCK
        && lost < san
        && let Some(idea) = idea_entry(who, meter)
    {
        let roll = Perform::request(&idea.name, &idea.name);
        answer
            .offers
            .push(Offer::new(text!("coc-button-idea"), roll).advised());
    }
}
