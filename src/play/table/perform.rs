//! Ordinary actions and changes, made for anyone at the table and told in a few words.

use std::sync::{Arc, PoisonError};

use super::state::{Table, is_down, life_of};
use crate::action::{Once, Participant};
use crate::answer::recap::LoggedRoll;
use crate::answer::{Answer, Block, Offer, Refusal, Tone, clip};
use crate::character::stats::REVIVALS;
use crate::character::{Change, CharacterRef};
use crate::notation::Check;
use crate::odds::{Dice, Outcome, RandomDice};
use crate::play::enemies::damage_taken;
use crate::play::resolve::{Resolution, Run};
use crate::play::{Caller, Header, Next, Order, ReplyButton, Resolved, Task};
use crate::render::{Language, Page};

/// A row has no room for a roll's odds and luck, and its numbers show where a counter stopped.
const LEFT_OUT: [&str; 4] = ["roll-", "remark-modifier", "counter-at-", "counter-dice"];

#[derive(Default)]
pub struct Performed {
    /// Its verdict, and then what came of it, in Markdown.
    pub lines: Vec<String>,
    pub follow_ups: Vec<ReplyButton>,
    /// The verdict on those, in Markdown.
    pub advice: Option<String>,
    pub rolled: Vec<(Check, Outcome)>,
    pub logged: Vec<LoggedRoll>,
    pub success: Option<bool>,
    /// Never in Markdown.
    pub footnotes: Vec<String>,
}

/// The faces of a roll, on one line and not in Markdown.
pub fn faces(outcome: &Outcome, language: Language) -> String {
    let mut answer = Answer::about_changes();
    answer.body.push(Block::Dice(outcome.clone()));
    clip(
        &Page::new(&answer, language.plain())
            .body
            .replace('*', "")
            .replace('\n', " / "),
        240,
    )
}

impl Table {
    pub fn with_dice<T>(&self, roll: impl FnOnce(&mut dyn Dice) -> T) -> T {
        match &self.dice {
            Some(dice) => roll(&mut *dice.lock().unwrap_or_else(PoisonError::into_inner)),
            None => roll(&mut RandomDice::secure()),
        }
    }

    /// A run in which a character acts as if their own player had asked.
    pub fn run_as(&self, who: Option<CharacterRef>, language: Language) -> Result<Run, Refusal> {
        let mut participants = Vec::new();
        if let Some(who) = who {
            participants.push(Participant::new(who, self.needed(who)?));
        }
        let caller = Caller {
            user: who.map_or(self.caller.user, |who| who.user),
            language,
            ..self.caller.clone()
        };
        Ok(Run {
            caller,
            id: self.event,
            is_private: false,
            presets: self.surroundings(who).presets,
            participants,
            dice: self.dice.clone(),
        })
    }

    pub fn keep(&mut self, participants: &[Participant]) {
        for changed in participants {
            if let Some(kept) = self
                .characters
                .iter_mut()
                .find(|each| each.who == changed.who)
            {
                kept.now = Arc::clone(&changed.now);
                kept.changes.extend(changed.changes.iter().cloned());
            }
        }
    }

    pub fn perform(
        &mut self,
        who: Option<CharacterRef>,
        order: Order,
        language: Language,
    ) -> Result<Performed, Refusal> {
        let who = who.filter(|_| order.header.character.is_some());
        let intent = order.intent();
        let mut resolved = match self
            .run_as(who, language)?
            .resolve(Task::Order(order), &self.meter)?
        {
            Resolution::Done(resolved) => resolved,
            Resolution::Requoted(reply) => {
                return Ok(Performed {
                    lines: vec![reply.page.body.replace('\n', " ")],
                    follow_ups: reply.buttons,
                    ..Performed::default()
                });
            }
            Resolution::Withdrawn(_) => return Err(text!("offer-changed").into()),
        };
        self.keep(&resolved.participants);
        // Nobody rolls the same again in one row.
        resolved.offers.retain(|offer| !matches!(&offer.action, Next::Do(next) if next.intent() == intent && next.kind.once == Once::PerButton));
        Ok(self.told(*resolved, who, language))
    }

    /// Makes changes, and says nothing of them.
    pub fn change(
        &mut self,
        who: CharacterRef,
        changes: &[Change],
    ) -> Result<Participant, Refusal> {
        let mut participant = Participant::new(who, self.needed(who)?);
        for change in changes {
            participant.change(change, &self.meter)?;
        }
        self.keep(std::slice::from_ref(&participant));
        Ok(participant)
    }

    /// Takes damage off one of a fighter's counters. Of an enemy it says only whether they still stand.
    pub fn hurt(
        &mut self,
        who: CharacterRef,
        life: Option<&str>,
        loss: i32,
        language: Language,
    ) -> Result<Performed, Refusal> {
        let before = self.needed(who)?;
        let life = life
            .filter(|name| before.number(name).is_some())
            .or(life_of(&before).first().copied());
        let mut changes: Vec<_> = life
            .map(|life| Change::add(life, -loss))
            .into_iter()
            .collect();
        let Some(taken) = before.number(&damage_taken()) else {
            if changes.is_empty() || loss == 0 {
                return Ok(Performed::default());
            }
            let run = Run {
                participants: vec![self.change(who, &changes)?],
                ..self.run_as(Some(who), language)?
            };
            let resolved = run.report(
                Answer::about_changes(),
                &Header::new(Some(who.id), ""),
                &self.meter,
            );
            return Ok(self.told(resolved, Some(who), language));
        };
        changes.push(Change::add(&damage_taken(), loss));
        let after = self.change(who, &changes)?.now;
        let mut said = vec![text!(
            "enemy-damage-taken",
            damage = taken.saturating_add(loss)
        )];
        if let Some(life) = life.filter(|_| is_down(&after)) {
            if after.number(REVIVALS) > Some(0) {
                self.change(who, &[Change::add(REVIVALS, -1), Change::add(life, 1)])?;
                said.push(text!("enemy-revives"));
            } else {
                said.push(text!("enemy-falls"));
            }
        }
        Ok(Performed {
            lines: said
                .iter()
                .map(|line| language.markdown().say(line))
                .collect(),
            ..Performed::default()
        })
    }

    fn told(&self, resolved: Resolved, who: Option<CharacterRef>, language: Language) -> Performed {
        let logged = resolved.logged_rolls(language);
        let Resolved {
            answer,
            offers,
            reply,
            ..
        } = resolved;
        let success = match answer.tone {
            Tone::Good => Some(true),
            Tone::Bad => Some(false),
            Tone::Neutral => None,
        };
        let mut told = Performed {
            lines: vec![reply.page.title],
            success,
            logged,
            footnotes: reply.page.footnotes,
            ..Performed::default()
        };
        // What an action says beside its verdict may tell of an enemy's counters.
        let is_enemy = who
            .and_then(|who| self.fight.as_ref()?.fighter_of(who))
            .is_some_and(|fighter| fighter.player.is_none());
        if !is_enemy {
            for block in &answer.body {
                match block {
                    Block::Line(line)
                        if LEFT_OUT.iter().all(|start| !line.key.starts_with(start)) =>
                    {
                        told.lines.push(language.markdown().say(line))
                    }
                    _ => {}
                }
            }
            for offer in offers {
                self.add_follow_up(offer, who, language, &mut told);
            }
        }
        if who.is_some_and(|who| !self.is_kept(who)) && reply.undo.is_some() {
            told.lines
                .push(language.markdown().say(&text!("row-not-kept")));
        }
        told.rolled = answer.rolled;
        told
    }

    /// A question is answered at once, so that what it offers can be pressed in the row.
    fn add_follow_up(
        &self,
        offer: Offer<Next>,
        who: Option<CharacterRef>,
        language: Language,
        told: &mut Performed,
    ) {
        let Next::Ask(request) = &offer.action else {
            return told.follow_ups.push(ReplyButton::new(&offer, language));
        };
        let Ok(answered) = request.answer(&self.surroundings(who), &self.meter) else {
            return;
        };
        let follows_roll = |offer: &&Offer<Next>| matches!(&offer.action, Next::Do(order) if order.kind.once == Once::PerRoll);
        let offers: Vec<_> = answered
            .offers
            .iter()
            .filter(follows_roll)
            .map(|offer| ReplyButton::new(offer, language))
            .collect();
        if !offers.is_empty() {
            told.advice = Some(language.markdown().say(&answered.answer.title));
        }
        told.follow_ups.extend(offers);
    }
}
