//! `gm boss`: whether the party wins, and comes home. Where nobody hits back, the answer is exact.

mod counted;
mod forecast;
mod options;
mod report;
mod setup;
mod study;
#[cfg(test)]
mod tests;

pub use options::Boss;

use study::Study;

use super::defence;
use crate::answer::{Answer, Ask, AskContext, Block, Question, Refusal, Step, Value};
use crate::games::dx::notation::own;
use crate::games::dx::rules::defence::Blows;

/// The messages `step-hp` and `step-boss-power` show these.
const HP_STEP: i32 = 10;
const POWER_STEP: i32 = 10;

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
            let study = Study::new(self, setup, &mut blows, context.meter)
                .map_err(|_| text!("boss-too-heavy"))?;
            let mut exact = report::answer(&study);
            exact.unused_options.extend(["lois", "keep_lois"]);
            exact
        };
        answer.is_secret = is_secret;
        if context.lineup.is_channels() {
            let names = context
                .lineup
                .party
                .iter()
                .map(|member| Value::clipped(member.name(), 16));
            let party = text!("party-members", names = Value::list(names));
            answer.body.insert(0, Block::Line(party));
        }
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
