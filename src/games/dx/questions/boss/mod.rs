//! `gm boss`: whether the party wins, and comes home. Where nobody hits back, the answer is exact.

mod forecast;
mod report;
mod setup;
mod study;
#[cfg(test)]
mod tests;

use study::Study;

use super::defence;
use crate::answer::character::{Lineup, PartyMember};
use crate::answer::question::{Accepts, Declaration, Given, NumberOrCheck, Route};
use crate::answer::{Answer, Ask, AskContext, PARTY, Question, Refusal, Step};
use crate::character::{LoadedCharacter, stats};
use crate::games::dx::notation::own;
use crate::games::dx::rules::attack::{ARMOR, GUARD, HP};
use crate::games::dx::rules::backtrack::LOIS;
use crate::games::dx::rules::defence::Blows;
use crate::games::dx::rules::{ENCROACHMENT, POWER};
use crate::notation::{Check, Line};
use crate::odds::limits::{Limit, WANT};

const ROUNDS: Limit = Limit::new("rounds", 1, 10);
/// Every answer goes at least this far.
const USUAL_ROUNDS: i32 = 5;
/// The messages `step-hp` and `step-boss-power` show these.
const HP_STEP: i32 = 10;
const POWER_STEP: i32 = 10;

question! {
    route = Route::new("gm boss", "boss").private();
    pub struct Boss {
        /// Each member's attack. `None` where they are characters or stat blocks.
        party: Option<Vec<Line>> = Declaration::new(Accepts::Party(PARTY)),
        enemies: Option<String> = Declaration::new(Accepts::Enemies),
        hp: Option<i32> = Declaration::number(HP),
        dodge: Option<NumberOrCheck> = Declaration::new(Accepts::NumberOrCheck),
        armor: i32 = Declaration::number(ARMOR).or(0),
        guard: Option<i32> = Declaration::number(GUARD),
        rounds: i32 = Declaration::number(ROUNDS).or(2),
        /// In percent.
        want: i32 = Declaration::number(WANT).or(70),
        attack: Option<Check> = Declaration::new(Accepts::Check),
        /// Each member's, in the party's order, or one for all.
        defences: Option<String> = Declaration::new(Accepts::Text),
        encroachment: Option<i32> = Declaration::number(ENCROACHMENT),
        lois: Option<i32> = Declaration::number(LOIS),
        keep_lois: i32 = Declaration::number(LOIS).or(3),
        /// Whether the fight has to be played out. The buttons differ, and so it is known before the work is done.
        is_played: bool = Declaration::switch().internal(),
        /// Whether the options describe the whole boss, which then stands in for the channel's fight.
has_own_boss: bool = Declaration::switch().internal(),
/// What its buttons have changed. They count from the enemies as they stand, whose HP no button may hold.
        more_hp: i32 = Declaration::number(POWER).or(0).internal(),
        more_power: i32 = Declaration::number(POWER).or(0).internal(),
        climax: i32 = Declaration::number(Limit { min: 0, max: 1, ..LOIS }).or(0).internal(),
    }
}

impl Boss {
    /// The fight is played out where everyone's HP is known, and it is more than a boss that stands and takes it.
    pub fn fill(question: &mut Question, lineup: &Lineup) {
        let has = |option| question.get(option).is_some();
        let is_known = |member: &PartyMember| match member {
            PartyMember::Character(who) => who.number(stats::HP).is_some() || has("defences"),
            // Without these, all that happens after a first fall would be a guess.
            PartyMember::Check(_) => has("defences") && has("encroachment") && has("lois"),
        };
        let are_known = match question.get("party") {
            Some(Given::Lines(lines)) => lines
                .iter()
                .all(|line| is_known(&PartyMember::Check(line.clone()))),
            _ => lineup.party.iter().all(is_known),
        };
        let is_ignored = lineup.is_secret
            && ["hp", "dodge", "armor", "guard", "attack"]
                .into_iter()
                .any(has);
        let enemies = if is_ignored { &[] } else { &lineup.enemies[..] };
        let fights_back = |who: &LoadedCharacter| {
            who.entries().iter().any(|entry| entry.name != stats::DODGE)
                || who.number(stats::REVIVALS) > Some(0)
        };
        let is_involved =
            has("attack") || enemies.len() > 1 || enemies.iter().any(|who| fights_back(who));
        question.set("is_played", Given::Switch(are_known && is_involved));
        question.set(
            "has_own_boss",
            Given::Switch(is_ignored || enemies.is_empty()),
        );
    }

    fn last_round(&self) -> usize {
        self.rounds.max(USUAL_ROUNDS) as usize
    }

    fn level(&self) -> f64 {
        f64::from(self.want) / 100.0
    }
}

impl Ask for Boss {
    fn validate(&self) -> Result<(), Refusal> {
        for line in self.party.iter().flatten() {
            own(&line.check)?;
        }
        self.own_attack()?;
        defence::dodge(self.dodge.as_ref()).map(drop)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let mut blows = Blows::default();
        let setup = self.setup(context.lineup, &mut blows, context.meter)?;
        let is_secret = setup.is_secret;
        let mut answer = if self.is_played && setup.named.iter().all(|member| member.has_hp) {
            forecast::answer(self, setup, &mut blows, context.meter)
                .map_err(|_| text!("forecast-too-heavy"))?
        } else {
            report::answer(
                &Study::new(self, setup, &mut blows, context.meter)
                    .map_err(|_| text!("boss-too-heavy"))?,
            )
        };
        answer.is_secret = is_secret;
        Ok(answer)
    }

    /// Without an HP, the exact answer follows the other numbers, and what there is to step is the length.
    fn steps(&self) -> Vec<Step> {
        let more_hp = Step::new("hp").of("more_hp").by(HP_STEP);
        if self.is_played {
            return vec![
                more_hp,
                Step::new("boss-power").of("more_power").by(POWER_STEP),
                Step::new("climax").undone_by(Step::custom("as-they-stand")),
            ];
        }
        if !self.has_own_boss {
            return vec![more_hp, Step::new("rounds")];
        }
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
