//! `dx rescue`: saving a failed roll with +1D10 or Fairy Hand.

use crate::answer::alternatives::Alternatives;
use crate::answer::question::{Command, Declaration};
use crate::answer::{Answer, Ask, Context, Plot, Question, Refusal, Row, Steps, Text};
use crate::games::dx::rules::rescue::{NoSuchRoll, Rolled};
use crate::games::dx::rules::{self, CRIT, Crit, DEFAULT_CRIT};
use crate::odds::limits::{Limit, MODIFIER, TARGET};
use crate::odds::{Chance, Outcome, Span, last_where};
use serde::Serialize;

const TOTAL: Limit = Limit::new("total", TARGET.min, TARGET.max);

question! {
    command = Command::new("dx rescue", "rescue");
    pub struct Rescue {
        /// With the modifier in it.
        total: i32 = Declaration::number(TOTAL),
        target: i32 = Declaration::number(TARGET),
        crit: i32 = Declaration::number(CRIT).or(DEFAULT_CRIT),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
    }
}

#[derive(Serialize)]
struct Figures {
    short: i32,
    options: Singles,
    best: Option<Remedy>,
    combined: Pairs,
}

#[derive(Serialize)]
struct Singles {
    add_d10: Chance,
    fairy_hand: Chance,
}

#[derive(Serialize)]
struct Pairs {
    both: Chance,
    fairy_hand_twice: Chance,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Remedy {
    AddD10,
    FairyHand,
    Both,
    FairyHandTwice,
}

impl Remedy {
    const ALL: [Self; 4] = [
        Self::AddD10,
        Self::FairyHand,
        Self::Both,
        Self::FairyHandTwice,
    ];

    fn name(self) -> Text {
        match self {
            Self::AddD10 => text!("choice-add-d10"),
            Self::FairyHand => text!("choice-fairy-hand"),
            Self::Both => text!("choice-fairy-and-d10"),
            Self::FairyHandTwice => text!("choice-fairy-twice"),
        }
    }

    fn chart_label(self) -> &'static str {
        match self {
            Self::AddD10 => "+1D10",
            Self::FairyHand => "FH",
            Self::Both => "FH+1D10",
            Self::FairyHandTwice => "FH×2",
        }
    }

    fn chance(self, rolled: Rolled, target: i32) -> Chance {
        match self {
            Self::AddD10 => rolled.add_d10(target),
            Self::FairyHand => rolled.fairy_hand(target),
            Self::Both => rolled.fairy_hand_and_d10(target),
            Self::FairyHandTwice => rolled.fairy_hand_twice(target),
        }
    }
}

impl Rescue {
    /// The question that a failed roll raises, unless it is past help.
    pub fn after(check: &rules::Check, outcome: &Outcome) -> Option<Question> {
        if outcome.success != Some(false) || outcome.fumble || check.pool.dice() == 0 {
            return None;
        }
        let question = Question::from(Self {
            total: outcome.total,
            target: check.target?,
            crit: check.pool.crit().value(),
            modifier: check.pool.modifier(),
        });
        question.validated().ok()?;
        Some(question)
    }

    fn plot(&self, rolled: Rolled) -> Plot {
        let ahead = Span::new(self.total, self.total + 2000);
        let furthest = last_where(ahead, |target| rolled.fairy_hand_twice(target).reaches(0.1));
        let shown = Span::new(self.total, self.total + 22).including(furthest);
        let mut plot = Plot::new(
            text!("column-target"),
            text!("rescue-caption"),
            shown,
            Some(self.target),
        );
        for remedy in Remedy::ALL {
            plot.line(
                remedy.chart_label().to_owned(),
                remedy.name(),
                move |target| remedy.chance(rolled, target),
            );
        }
        plot
    }

    fn rolled(&self) -> Result<Rolled, Refusal> {
        let Self {
            total, modifier, ..
        } = *self;
        Rolled::new(total, Crit::new(self.crit)?, modifier).map_err(|reason| {
            let dice = total - modifier;
            Refusal::from(match reason {
                NoSuchRoll::Fumble => text!("rescue-fumble"),
                NoSuchRoll::TooLow => text!("rescue-too-low", dice = dice, modifier = modifier),
                NoSuchRoll::TooHigh => text!("rescue-too-high", dice = dice),
                NoSuchRoll::EndsOnCrit { face } => {
                    text!(
                        "rescue-ends-on-crit",
                        dice = dice,
                        face = face,
                        crit = self.crit
                    )
                }
            })
        })
    }
}

impl Ask for Rescue {
    fn validate(&self) -> Result<(), Refusal> {
        self.rolled().map(drop)
    }

    fn answer(&self, _: &mut Context) -> Result<Answer, Refusal> {
        let rolled = self.rolled()?;
        let base = rolled.as_it_stands(self.target);
        let chance = |remedy: Remedy| remedy.chance(rolled, self.target);
        let ranked = |remedies: [Remedy; 2]| {
            let mut alternatives = Alternatives::to(base);
            for remedy in remedies {
                alternatives.add(remedy, remedy.name(), chance(remedy));
            }
            alternatives
        };
        let singles = ranked([Remedy::AddD10, Remedy::FairyHand]);
        let pairs = ranked([Remedy::Both, Remedy::FairyHandTwice]);
        let title = match singles.winners().or_else(|| pairs.winners()) {
            Some((choice, chance)) => text!("rescue-title", choice = choice, chance = chance),
            None if base.is_certain() => text!("rescue-title-passed"),
            None => text!("rescue-title-hopeless"),
        };
        let short = (self.target - self.total).max(0);
        let figures = Figures {
            short,
            options: Singles {
                add_d10: chance(Remedy::AddD10),
                fairy_hand: chance(Remedy::FairyHand),
            },
            best: singles.best(),
            combined: Pairs {
                both: chance(Remedy::Both),
                fairy_hand_twice: chance(Remedy::FairyHandTwice),
            },
        };
        let mut answer = Answer::new(title, figures, self.plot(rolled));
        answer.say(text!(
            "rescue-rolled",
            total = self.total,
            target = self.target,
            short = short,
            crit = self.crit
        ));
        if !base.is_certain() {
            answer.table(
                None,
                Remedy::ALL.map(|remedy| Row::new(vec![chance(remedy).into()], remedy.name())),
            );
        }
        Ok(answer)
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        steps.add("target", |by| Self {
            target: self.target + by,
            ..*self
        });
        steps
    }
}
