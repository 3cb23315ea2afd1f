//! `gm boss`: how long a boss lasts against the party, and what its own attack does to them.

mod report;
mod study;

use super::{defence, mistaken, own};
use crate::answer::question::{Accepts, Declaration, NumberOrCheck, Route};
use crate::answer::{Answer, Ask, AskContext, PARTY, Question, Refusal, Step};
use crate::games::dx::notation::{read_defenders, read_later_rounds};
use crate::games::dx::rules;
use crate::games::dx::rules::attack::{ARMOR, Dodge, GUARD, HP};
use crate::games::dx::rules::peril::Defender;
use crate::notation::{Check, Line};
use crate::odds::limits::{Limit, WANT};
use study::Study;

pub const ROUNDS: Limit = Limit::new("rounds", 1, 10);
/// Every answer goes at least this far.
pub const USUAL_ROUNDS: i32 = 5;
/// The message `step-hp` shows it.
const HP_STEP: i32 = 10;

question! {
    route = Route::new("gm boss", "boss").private();
    pub struct Boss {
        /// Each member's attack in the first round.
        party: Vec<Line> = Declaration::new(Accepts::Party(PARTY)),
        hp: Option<i32> = Declaration::number(HP),
        dodge: Option<NumberOrCheck> = Declaration::new(Accepts::NumberOrCheck),
        armor: i32 = Declaration::number(ARMOR).or(0),
        guard: Option<i32> = Declaration::number(GUARD),
        rounds: i32 = Declaration::number(ROUNDS).or(2),
        /// In percent.
        want: i32 = Declaration::number(WANT).or(70),
        /// As `write_later_rounds` gives it.
        later: Option<String> = Declaration::new(Accepts::Text).internal(),
        attack: Option<Check> = Declaration::new(Accepts::Check),
        /// Each member's, in the party's order, or one for all.
        defences: Option<String> = Declaration::new(Accepts::Text),
    }
}

struct Member {
    name: String,
    /// For each round.
    attacks: Vec<rules::Check>,
    defence: Option<Defender>,
}

/// The options, read and judged together.
struct Setup {
    members: Vec<Member>,
    dodge: Dodge,
    attack: Option<rules::Check>,
}

impl Boss {
    fn last_round(&self) -> usize {
        self.rounds.max(USUAL_ROUNDS) as usize
    }

    fn level(&self) -> f64 {
        f64::from(self.want) / 100.0
    }

    fn read_defences(&self) -> Result<Vec<Option<Defender>>, Refusal> {
        let members = self.party.len();
        let Some(text) = &self.defences else {
            return Ok(vec![None; members]);
        };
        if self.attack.is_none() {
            return Err(text!("boss-defences-need-attack").into());
        }
        let read = read_defenders(text);
        let defences = read.map_err(|mistake| mistaken(mistake, text!("boss-defences-example")))?;
        match defences[..] {
            [for_all] => Ok(vec![for_all; members]),
            _ if defences.len() == members => Ok(defences),
            _ => Err(text!(
                "boss-defences-count",
                given = defences.len(),
                members = members
            )
            .into()),
        }
    }

    fn setup(&self) -> Result<Setup, Refusal> {
        let mut first = Vec::new();
        for line in &self.party {
            first.push(own(&line.check)?.with_target(None));
        }
        let later = self.later.as_deref().unwrap_or_default();
        let by_member = read_later_rounds(later, &first, self.last_round())
            .ok_or_else(|| text!("unreadable-button"))?;
        let mut members = Vec::new();
        let defences = self.read_defences()?;
        for ((line, attacks), defence) in self.party.iter().zip(by_member).zip(defences) {
            let name = if line.comment.is_empty() {
                line.check.printed().dice
            } else {
                line.comment.clone()
            };
            members.push(Member {
                name,
                attacks,
                defence,
            });
        }
        let attack = self.attack.as_ref().map(own).transpose()?;
        if attack.is_some_and(|attack| attack.target.is_some()) {
            return Err(text!("boss-attack-form").into());
        }
        Ok(Setup {
            members,
            dodge: defence::dodge(self.dodge.as_ref())?,
            attack,
        })
    }
}

impl Ask for Boss {
    fn validate(&self) -> Result<(), Refusal> {
        self.setup().map(drop)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let study = Study::new(self, self.setup()?, context.meter);
        Ok(report::answer(&study.map_err(|_| text!("boss-too-heavy"))?))
    }

    /// Without an HP, the answer follows the other numbers, and what there is to step is the length.
    fn steps(&self) -> Vec<Step> {
        // The members' risks take the room.
        let is_crowded = self.attack.is_some();
        vec![
            if self.hp.is_some() {
                Step::new("hp").by(HP_STEP)
            } else {
                Step::new("rounds")
            },
            Step::custom("dodge").folded_if(is_crowded),
            Step::new("armor").folded_if(is_crowded),
        ]
    }

    fn stepped(&self, _: &str, by: i32) -> Option<Question> {
        let dodge = Some(defence::stepped(
            defence::dodge(self.dodge.as_ref()).ok()?,
            by,
        )?);
        Some(
            Self {
                dodge,
                ..self.clone()
            }
            .into(),
        )
    }
}
