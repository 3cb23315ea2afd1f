//! `gm difficulty`: what each difficulty does to a party.

mod party;
mod scale;
mod side_by_side;

pub use side_by_side::SideBySide;

use serde::Serialize;

use super::glance::require_odds;
use super::question::{Accepts, Declaration, Route};
use super::{
    Advise, Answer, Ask, AskContext, Block, Detail, DifficultyTerms, Refusal, Text, Value,
};
use crate::notation::Line;
use crate::odds::Chance;
use crate::odds::limits::{Limit, TARGET, WANT};
use party::{MemberFigures, Party, has_own_difficulty};
use scale::Scale;

pub const PARTY: Limit = Limit::new("party", 1, 12);

question! {
    route = Route::new("gm difficulty", "gm").private();
    pub struct Difficulty {
        party: Vec<Line> = Declaration::new(Accepts::Party(PARTY)),
        target: Option<i32> = Declaration::number(TARGET),
        /// In percent.
        want: i32 = Declaration::number(WANT).or(70),
        /// The party has been made from it by now.
        skill: Option<String> = Declaration::new(Accepts::CheckName),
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
        self.own_name(target)
            .unwrap_or_else(|| text!("gm-difficulty", target = target))
    }

    fn caption(&self) -> Text {
        let own = self.caption.clone();
        own.unwrap_or_else(|| text!("gm-members-table"))
    }
}

impl Difficulty {
    fn title(&self, figures: &Figures, terms: &DifficultyTerms) -> Text {
        let Figures {
            target, any, all, ..
        } = *figures;
        let difficulty = terms.name(target);
        let chances = match figures.members.len() {
            1 => text!("gm-chance-alone", any = any),
            _ => text!("gm-chances", any = any, all = all),
        };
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
            if let Some(target) = target.filter(|&target| !scale.is_favour(target)) {
                said.push(way.with("target", terms.short_name(target)));
            }
        }
        (!said.is_empty())
            .then(|| text!("gm-suggested", want = self.want, ways = Value::list(said)))
    }
}

impl Ask for Difficulty {
    fn validate(&self) -> Result<(), Refusal> {
        require_odds(&self.party)?;
        for [first, second] in self.party.array_windows() {
            let first_game = first.check.grammar().name;
            let second_game = second.check.grammar().name;
            if first_game != second_game {
                return Err(text!(
                    "gm-mixed",
                    first = &first.check,
                    first_game = Text::of_family("game", first_game),
                    second = &second.check,
                    second_game = Text::of_family("game", second_game)
                )
                .into());
            }
        }
        if let Some(grades) = self.party.first().and_then(|line| line.check.grades()) {
            grades.limit.check_optional(self.target)?;
        }
        Ok(())
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let party = Party::new(&self.party, context.meter)?;
        // All are of one game, so any member can speak for it.
        let first = self.party.first().map(|line| &line.check);
        let advice = first.and_then(|check| context.games.advice(check));
        let terms = &DifficultyTerms::of(advice);
        let grades = first.and_then(|check| check.grades());
        let scale = Scale::new(&party, grades, terms.usual);
        let suggested = Suggested::new(&party, &scale, f64::from(self.want) / 100.0);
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

        let title = self.title(&figures, terms);
        let suggestions = self.suggestions(&figures, &scale, terms);
        let hopeless = party.hopeless(focus);
        let rows = party.rows(
            &scale.columns(focus, party.room_for_columns()),
            scale.heading(),
        );
        let starred = party.starred_approach();
        let sheet = move || party.sheet(&scale.listed(focus));
        let mut answer = Answer::new(title, figures, Detail::Deferred(Box::new(sheet), None));
        if self.target.is_none() && for_anyone.is_none() {
            answer.say(text!("gm-under-want", want = self.want));
        }
        answer.body.extend(suggestions.map(Block::Line));
        if !hopeless.is_empty() {
            answer.say(text!(
                "gm-no-real-chance",
                difficulty = terms.name(focus),
                names = Value::List(hopeless)
            ));
        }
        answer.table(terms.caption(), rows);

        let footnotes = &mut answer.footnotes;
        footnotes.extend(starred.map(|name| Text::of_family("gm-note", name)));
        if first.is_some_and(|check| check.grammar().name != context.game) {
            footnotes.extend(advice.and_then(Advise::footnote));
        }
        if self
            .party
            .iter()
            .any(|line| has_own_difficulty(&line.check))
        {
            footnotes.push(text!("gm-note-targets"));
        }
        Ok(answer)
    }
}
