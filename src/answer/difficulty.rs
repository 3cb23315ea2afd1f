//! `gm difficulty`: what each difficulty does to a party.

mod members;
mod party;
mod scale;
mod side_by_side;

pub use side_by_side::SideBySide;

use std::sync::Arc;

use serde::Serialize;

use super::question::{Accepts, Declaration, Route};
use super::{
    Advise, Answer, Ask, AskContext, Block, Detail, DifficultyTerms, Offer, Offered, Refusal, Text,
    Value,
};
use crate::notation::{Check, Line, without_target};
use crate::odds::Chance;
use crate::odds::limits::{Limit, REROLLS, TARGET, WANT};
use members::Members;
use party::{MemberFigures, Party, has_own_difficulty};
use scale::Scale;

pub const PARTY: Limit = Limit::new("party", 1, 12);

/// A suggestion that passes by more than this over what was wanted is a poor fit, and the next is given with it.
const NEAR_ENOUGH: f64 = 0.15;

question! {
    route = Route::new("gm difficulty", "gm").private();
    pub struct Difficulty {
        party: Option<Vec<Line>> = Declaration::new(Accepts::Party(PARTY)),
        target: Option<i32> = Declaration::number(TARGET),
        /// In percent.
        want: i32 = Declaration::number(WANT).or(70),
        skill: Option<String> = Declaration::new(Accepts::CheckName),
        /// The most that each member makes.
        rerolls: i32 = Declaration::number(REROLLS).or(0),
    }
}

#[derive(Serialize)]
struct Figures {
    target: i32,
    want: i32,
    members: Vec<MemberFigures>,
    any: Chance,
    all: Chance,
    suggested: Suggested,
}

/// The hardest difficulties passed as often as is wanted: by each member, by anyone, and by all at once.
#[derive(Clone, Copy, Serialize)]
struct Suggested {
    each: Option<i32>,
    any: Option<i32>,
    all: Option<i32>,
}

impl Suggested {
    fn new(party: &Party, scale: &Scale, level: f64) -> Self {
        Self {
            each: scale.hardest(|target| {
                let chances = party.chances(target);
                chances.iter().all(|chance| chance.reaches(level))
            }),
            any: scale.hardest(|target| Chance::any(&party.chances(target)).reaches(level)),
            all: scale.hardest(|target| Chance::all(&party.chances(target)).reaches(level)),
        }
    }
}

impl DifficultyTerms {
    fn of(advice: Option<&dyn Advise>) -> Self {
        advice.map(Advise::difficulty_terms).unwrap_or_default()
    }

    fn own_name(&self, target: i32) -> Option<Text> {
        self.grade_name.map(|name| name(target))
    }

    /// For a place where its noun has just been said.
    fn short_name(&self, target: i32) -> Value {
        self.own_name(target).map_or(target.into(), Value::from)
    }

    fn name(&self, target: i32) -> Text {
        match self.own_name(target) {
            Some(name) => name,
            None if self.says_target => text!("gm-target", target = target),
            None => text!("gm-difficulty", target = target),
        }
    }

    fn caption(&self) -> Text {
        let own = self.caption.clone();
        own.unwrap_or_else(|| text!("gm-members-table"))
    }

    /// What `/gm call` is given for any of these skills.
    fn call_for(&self, skills: &[&str], target: i32) -> Offered {
        let Some(typed) = self.typed else {
            // A target after the last holds for all.
            let skills = Value::list(skills.iter().copied());
            return Offered::Call(Value::Run(vec![skills, format!(">={target}").into()]));
        };
        let with_ending = |&skill: &&str| Value::Run(vec![skill.into(), typed(target)]);
        Offered::Call(Value::list(skills.iter().map(with_ending)))
    }
}

impl Difficulty {
    fn level(&self) -> f64 {
        f64::from(self.want) / 100.0
    }

    fn members(&self, context: &AskContext) -> Result<Members, Refusal> {
        match (&self.party, &self.skill) {
            (Some(_), Some(_)) => Err(text!("skill-needs-characters").into()),
            (Some(lines), None) => Ok(Members::of_lines(lines)),
            (None, skill) => Members::of_lineup(skill.as_deref(), context),
        }
    }

    /// The difficulty after the suggested one, with its chance, where that one is far easier than was wanted.
    fn runner_up(&self, figures: &Figures, party: &Party, scale: &Scale) -> Option<(i32, Chance)> {
        let is_suggested = self.target.is_none() && figures.suggested.any == Some(figures.target);
        if !is_suggested || figures.any.hit() <= self.level() + NEAR_ENOUGH + 1e-9 {
            return None;
        }
        let next = scale.after(figures.target)?;
        let any = Chance::any(&party.chances(next));
        (!any.is_impossible()).then_some((next, any))
    }

    fn title(
        &self,
        figures: &Figures,
        runner_up: Option<(i32, Chance)>,
        terms: &DifficultyTerms,
    ) -> Text {
        let Figures {
            target, any, all, ..
        } = *figures;
        let difficulty = terms.name(target);
        let chances = match (figures.members.len(), runner_up) {
            (1, _) => text!("gm-chance-alone", any = any),
            (_, Some(_)) => text!("gm-chance-any", any = any),
            (_, None) => text!("gm-chances", any = any, all = all),
        };
        if let Some((next, chance)) = runner_up {
            let next = terms.short_name(next);
            return text!(
                "gm-title-either",
                difficulty = difficulty,
                chances = chances,
                next = next,
                chance = chance
            );
        }
        let is_suggested = self.target.is_none() && figures.suggested.any == Some(target);
        let title = if is_suggested {
            text!("gm-title")
        } else {
            text!("gm-title-target")
        };
        title
            .with("difficulty", difficulty)
            .with("chances", chances)
    }

    /// The suggestions that the title hasn't made.
    fn suggestions(
        &self,
        figures: &Figures,
        scale: &Scale,
        terms: &DifficultyTerms,
    ) -> Option<Text> {
        let Suggested { each, any, all } = figures.suggested;
        let mut ways = vec![(text!("gm-for-any"), any.filter(|_| self.target.is_some()))];
        if figures.members.len() > 1 {
            ways.extend([(text!("gm-for-each"), each), (text!("gm-for-all"), all)]);
        }
        let mut said = Vec::new();
        for (way, target) in ways {
            let is_news = |&target: &i32| {
                !scale.is_favour(target) && (self.target.is_some() || target != figures.target)
            };
            if let Some(target) = target.filter(is_news) {
                said.push(way.with("target", terms.short_name(target)));
            }
        }
        (!said.is_empty())
            .then(|| text!("gm-suggested", want = self.want, ways = Value::list(said)))
    }
}

/// They all have odds, and are of one game.
fn require_alike<'a>(checks: impl Iterator<Item = &'a Check>) -> Result<&'a Check, Refusal> {
    let mut checks = checks.peekable();
    let first = *checks.peek().ok_or_else(|| text!("party-needed"))?;
    let game = |check: &Check| Text::name_of(check.grammar().label());
    for check in checks {
        if !check.has_odds() {
            return Err(text!("refused-no-odds", check = check).into());
        }
        if check.grammar().name != first.grammar().name {
            return Err(text!(
                "gm-mixed",
                first = first,
                first_game = game(first),
                second = check,
                second_game = game(check)
            )
            .into());
        }
    }
    Ok(first)
}

/// Where the members don't all roll one skill that was named, says which each rolls.
fn say_skills(party: &Party, target: i32, answer: &mut Answer) {
    let named =
        |(name, skill)| Value::Spaced(vec![Value::clipped(name, 16), Value::clipped(skill, 16)]);
    let skills = party.best_skills(target).into_iter().map(named);
    answer.say(text!("gm-best-skills", skills = Value::list(skills)));
}

/// The skills that were named, or else the members' best.
fn skills_to_call<'a>(named: &'a [String], party: &'a Party, target: i32) -> Vec<&'a str> {
    let mut skills: Vec<_> = named.iter().map(|name| without_target(name)).collect();
    if skills.is_empty() {
        for (_, best) in party.best_skills(target) {
            if !skills.contains(&best) {
                skills.push(best);
            }
        }
    }
    skills
}

impl Ask for Difficulty {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let members = self.members(context)?;
        // Any member can speak for the game.
        let first = require_alike(members.checks())?.clone();
        if let Some(grades) = first.grades() {
            grades.limit.check_optional(self.target)?;
        }
        let has_own_targets = members.checks().any(has_own_difficulty);
        let party = Party::new(members.able, self.rerolls, context.meter)?;
        let advice = context.games.advice(&first);
        let terms = &DifficultyTerms::of(advice);
        let scale = Scale::new(&party, first.grades(), terms.usual);
        let suggested = Suggested::new(&party, &scale, self.level());
        let for_anyone = suggested.any.filter(|&target| !scale.is_favour(target));
        let focus = self.target.or(for_anyone).unwrap_or(scale.fallback());
        let chances = party.chances(focus);
        let figures = Figures {
            target: focus,
            want: self.want,
            members: party.figures(focus),
            any: Chance::any(&chances),
            all: Chance::all(&chances),
            suggested,
        };

        let runner_up = self.runner_up(&figures, &party, &scale);
        let title = self.title(&figures, runner_up, terms);
        let suggestions = self.suggestions(&figures, &scale, terms);
        let (party, listed) = (Arc::new(party), scale.listed(focus));
        let for_sheet = Arc::clone(&party);
        let sheet = Box::new(move || for_sheet.sheet(&listed));
        let mut answer = Answer::new(title, figures, Detail::Deferred(sheet, None));
        if self.rerolls > 0 {
            answer.say(text!("gm-with-rerolls", count = self.rerolls));
        }
        let short = party.short_of(self.rerolls);
        if !short.is_empty() {
            answer.say(text!("gm-fewer-rerolls", members = Value::List(short)));
        }
        if self.target.is_none() && for_anyone.is_none() {
            answer.say(text!("gm-under-want", want = self.want));
        }
        answer.body.extend(suggestions.map(Block::Line));
        if !members.lacking.is_empty() {
            answer.say(text!("gm-left-out", names = Value::List(members.lacking)));
        }
        let hopeless = party.hopeless(focus);
        if !hopeless.is_empty() {
            answer.say(text!(
                "gm-no-real-chance",
                difficulty = terms.name(focus),
                names = Value::List(hopeless)
            ));
        }
        let has_characters = !party.best_skills(focus).is_empty();
        if has_characters && members.named_skills.len() != 1 {
            say_skills(&party, focus, &mut answer);
        }
        let columns = scale.columns(focus, party.room_for_columns());
        let headings = party.headings(&columns, scale.heading());
        answer.table(headings.under(terms.caption()), party.rows(&columns));

        if has_characters && context.lineup.is_channels() {
            let call = |target| {
                terms.call_for(
                    &skills_to_call(&members.named_skills, &party, target),
                    target,
                )
            };
            let offer = Offer::new(
                text!("button-call-it", difficulty = terms.name(focus)),
                call(focus),
            );
            answer.offers.push(offer.advised_if(runner_up.is_none()));
            if let Some((next, _)) = runner_up {
                let label = text!("button-call-it-at", difficulty = terms.name(next));
                answer.offers.push(Offer::new(label, call(next)));
            }
        }
        let footnotes = &mut answer.footnotes;
        footnotes.extend(
            party
                .starred_approach()
                .map(|name| Text::of_family("gm-note", name)),
        );
        if first.grammar().name != context.reader.dialect.played.name {
            footnotes.extend(advice.and_then(Advise::footnote));
        }
        if has_own_targets {
            footnotes.push(text!("gm-note-targets"));
        }
        Ok(answer)
    }
}
