//! `dx backtrack`: whether to double the roll, and how much encroachment is safe.

mod figures;
mod verdict;

use std::sync::Arc;

use crate::answer::question::{Declaration, Named, Route};
use crate::answer::{
    Answer, Ask, AskContext, Detail, Headings, Plot, Refusal, Row, Step, Text, Tone, Value,
};
use crate::games::dx::actions::ComeBack;
use crate::games::dx::rules::ENCROACHMENT;
use crate::games::dx::rules::backtrack::{self, DLois, E_LOIS, LOIS, Odds, REDUCE, SAFE, Strategy};
use crate::odds::Span;
use figures::{Figures, Room};
use verdict::BacktrackStep;

question! {
    route = Route::new("dx backtrack", "backtrack");
    pub struct Backtrack {
        encroachment: Option<i32> = Declaration::number(ENCROACHMENT),
        lois: Option<i32> = Declaration::number(LOIS),
        e_lois: i32 = Declaration::number(E_LOIS).or(0),
        d_lois: Option<DLois> = Declaration::one_of::<DLois>(),
        reduce: i32 = Declaration::number(REDUCE).or(0),
    }
}

fn name(strategy: Strategy) -> Text {
    match strategy {
        Strategy::SINGLE => text!("backtrack-single"),
        Strategy::SINGLE_EXTRA => text!("backtrack-single-extra"),
        Strategy::DOUBLE => text!("backtrack-double"),
        Strategy::DOUBLE_EXTRA => text!("backtrack-double-extra"),
    }
}

/// Those that differ: without a Lois there is nothing to double or to add.
fn strategies(backtrack: backtrack::Backtrack) -> &'static [Strategy] {
    if backtrack.lois == 0 {
        return &[Strategy::SINGLE];
    }
    &[
        Strategy::SINGLE,
        Strategy::SINGLE_EXTRA,
        Strategy::DOUBLE,
        Strategy::DOUBLE_EXTRA,
    ]
}

fn next_step(odds: &Odds) -> Option<BacktrackStep> {
    let advised = odds.advised();
    if odds.returns(advised).is_impossible() {
        None
    } else if odds.backtrack().rolls_e_lois_first() {
        Some(BacktrackStep::ELois)
    } else {
        Some(BacktrackStep::First {
            doubled: advised.doubled,
        })
    }
}

fn plot(odds: &Arc<Odds>) -> Plot {
    let backtrack = odds.backtrack();
    let shown = Span::new(
        odds.ceiling(Strategy::SINGLE, 0.999) - 3,
        odds.ceiling(Strategy::DOUBLE_EXTRA, 0.01) + 3,
    );
    let mut plot = Plot::new(
        text!("column-encroachment"),
        text!("backtrack-caption"),
        shown,
        Some(backtrack.encroachment),
    );
    // The single roll with its extra roll throws as many dice as the double.
    for &strategy in strategies(backtrack) {
        if strategy != Strategy::SINGLE_EXTRA {
            let odds = Arc::clone(odds);
            plot.line(String::new(), name(strategy), move |rate| {
                odds.returns_from(rate, strategy)
            });
        }
    }
    plot
}

fn described(backtrack: backtrack::Backtrack) -> Text {
    let mut parts = vec![
        text!("backtrack-encroachment", rate = backtrack.encroachment),
        text!("backtrack-lois", count = backtrack.lois),
    ];
    if backtrack.e_lois > 0 {
        parts.push(text!("backtrack-e-lois", count = backtrack.e_lois));
    }
    if let Some(d_lois) = backtrack.d_lois {
        parts.push(Text::of_family("pick", d_lois.name()));
    }
    if backtrack.reduce > 0 {
        parts.push(text!("backtrack-reduced", points = backtrack.reduce));
    }
    text!("backtrack-setup", parts = Value::list(parts))
}

fn tabulate_returns(odds: &Odds, answer: &mut Answer) {
    let advised = Some(odds.advised()).filter(|&advised| !odds.returns(advised).is_impossible());
    let row = |&strategy: &Strategy| {
        let cells = vec![
            odds.returns(strategy).into(),
            odds.expected_experience(strategy.doubled).into(),
        ];
        Row::new(cells, name(strategy)).marked(Some(strategy) == advised)
    };
    let rows = strategies(odds.backtrack()).iter().map(row);
    answer.table(
        Headings::new([text!("head-returns"), text!("head-experience")]).then(text!("head-way")),
        rows,
    );
}

fn tabulate_room(odds: &Odds, answer: &mut Answer) {
    let mut rows = Vec::new();
    for &strategy in strategies(odds.backtrack()) {
        let Room { fairly_safe, safe } = Room::of(odds, strategy);
        let cells = [fairly_safe, safe].map(|room| format!("{room:+}").into());
        rows.push(Row::new(cells.into(), name(strategy)));
    }
    let headings = Headings::new(["90%", "99%"]).then(text!("head-way"));
    answer.table(headings.under(text!("backtrack-room")), rows);
}

impl Backtrack {
    pub fn standing(&self) -> Result<backtrack::Backtrack, Refusal> {
        let (Some(encroachment), Some(lois)) = (self.encroachment, self.lois) else {
            return Err(text!("backtrack-needs-numbers").into());
        };
        Ok(backtrack::Backtrack {
            encroachment,
            lois,
            e_lois: self.e_lois,
            d_lois: self.d_lois,
            reduce: self.reduce,
        })
    }
}

impl Ask for Backtrack {
    fn validate(&self) -> Result<(), Refusal> {
        self.standing().map(drop)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let backtrack = self.standing()?;
        let as_asked = Odds::new(backtrack, context.meter)?;
        let declining = as_asked.declining_e_lois(context.meter)?;
        let odds = Arc::new(declining.unwrap_or_else(|| as_asked.clone()));
        let is_sure = verdict::is_sure(&odds);
        let detail = Detail::from(plot(&odds));
        let detail = if is_sure {
            detail.without_chart()
        } else {
            detail
        };
        let mut answer = Answer::new(
            verdict::title(&odds),
            Figures::new(&as_asked, &odds),
            detail,
        );
        answer.tone = if odds.returns(odds.advised()).reaches(SAFE) {
            Tone::Good
        } else {
            Tone::Bad
        };
        answer.say(described(backtrack));
        ComeBack::offer_plan(&odds, &as_asked, context.character, &mut answer);
        verdict::say_what_to_do(&odds, next_step(&odds), &mut answer);
        if !is_sure {
            tabulate_returns(&odds, &mut answer);
        }
        answer.fold();
        verdict::say_why(&odds, &mut answer);
        tabulate_room(&odds, &mut answer);
        let lost_from = backtrack.highest_human() + 1;
        answer.say(text!("backtrack-note", rate = lost_from));
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        vec![
            Step::new("lois"),
            Step::new("rate").of("encroachment").folded(),
        ]
    }
}
