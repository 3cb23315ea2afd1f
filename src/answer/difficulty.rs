//! `gm difficulty`: what each difficulty does to a party.

mod party;
mod scale;
mod side_by_side;

pub use side_by_side::SideBySide;

use super::glance::require_odds;
use super::question::{Accepts, Declaration, Route};
use super::{Advise, Answer, Ask, AskContext, Detail, Refusal, Text, Value};
use crate::notation::Line;
use crate::odds::Chance;
use crate::odds::limits::{Limit, TARGET, WANT};
use party::{MemberFigures, Party, has_own_difficulty};
use scale::Scale;
use serde::Serialize;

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

/// How the party's game speaks of difficulties.
#[derive(Clone, Copy)]
struct Terms<'a>(Option<&'a dyn Advise>);

impl Terms<'_> {
    fn own_name(self, target: i32) -> Option<Text> {
        self.0?.grade_name(target)
    }

    /// For a place where its noun has just been said.
    fn short_name(self, target: Option<i32>) -> Value {
        match target {
            Some(target) => self.own_name(target).map_or(target.into(), Value::from),
            None => text!("gm-none").into(),
        }
    }

    fn name(self, target: i32) -> Text {
        self.own_name(target)
            .unwrap_or_else(|| text!("gm-difficulty", target = target))
    }

    fn caption(self) -> Text {
        let own = self.0.and_then(|advice| advice.grades_caption());
        own.unwrap_or_else(|| text!("gm-members-table"))
    }
}

impl Difficulty {
    fn title(&self, figures: &Figures, terms: Terms) -> Text {
        let Figures { any, all, .. } = *figures;
        match (self.target, figures.suggested.each) {
            (Some(target), _) => match terms.own_name(target) {
                Some(name) => text!("gm-title-grade", grade = name, any = any, all = all),
                None => text!("gm-title-target", target = target, any = any, all = all),
            },
            (None, None) => text!("gm-title-none", want = self.want),
            (None, each) => text!(
                "gm-title",
                target = terms.short_name(each),
                want = self.want
            ),
        }
    }

    /// Who is left out at the difficulty in question, or else at the one suggested for anyone.
    fn warning(&self, party: &Party, figures: &Figures, terms: Terms) -> Option<Text> {
        let mut targets = vec![figures.target];
        if self.target.is_none() {
            targets.extend(figures.suggested.any);
        }
        for target in targets {
            let names = party.hopeless(target);
            if !names.is_empty() {
                return Some(text!(
                    "gm-no-real-chance",
                    difficulty = terms.name(target),
                    names = Value::List(names)
                ));
            }
        }
        None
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
        let terms = Terms(first.and_then(|check| context.games.advice(check)));
        let grades = first.and_then(|check| check.grades());
        let scale = Scale::new(&party, grades);
        let suggested = Suggested::new(&party, &scale, f64::from(self.want) / 100.0);
        let focus = self
            .target
            .or(suggested.each)
            .or(suggested.any)
            .unwrap_or(scale.easiest());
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
        let warning = self.warning(&party, &figures, terms);
        let rows = party.rows(&scale.columns(focus), scale.heading());
        let starred = party.starred_approach();
        let sheet = move || party.sheet(&scale.listed(focus));
        let mut answer = Answer::new(title, figures, Detail::Deferred(Box::new(sheet), None));
        answer.say(text!(
            "gm-suggested",
            want = self.want,
            each = terms.short_name(suggested.each),
            any = terms.short_name(suggested.any),
            all = terms.short_name(suggested.all)
        ));
        if let Some(warning) = warning {
            answer.say(warning);
        }
        answer.table(terms.caption(), rows);

        let footnotes = &mut answer.footnotes;
        footnotes.extend(starred.map(|name| Text::of_family("gm-note", name)));
        footnotes.extend(terms.0.and_then(|advice| advice.footnote()));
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
