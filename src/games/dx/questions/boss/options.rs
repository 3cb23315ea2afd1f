//! The options of `gm boss`.

use crate::answer::character::{Lineup, PartyMember};
use crate::answer::question::{Accepts, Declaration, Given, NumberOrCheck, Route};
use crate::answer::{PARTY, Question};
use crate::character::{LoadedCharacter, stats};
use crate::games::dx::rules::attack::{ARMOR, GUARD, HP};
use crate::games::dx::rules::backtrack::LOIS;
use crate::games::dx::rules::{ENCROACHMENT, POWER};
use crate::notation::{Check, Line};
use crate::odds::limits::{Limit, WANT};

const ROUNDS: Limit = Limit::new("rounds", 1, 10);
/// Every answer goes at least this far.
pub const USUAL_ROUNDS: i32 = 5;

question! {
    route = Route::new("gm boss", "boss").private();
    pub struct Boss {
        /// Each member's attack. `None` where they are characters or stat blocks.
        party: Option<Vec<Line>> = Declaration::new(Accepts::Party(PARTY)),
        enemies: Option<String> = Declaration::new(Accepts::Enemies).secret(),
        hp: Option<i32> = Declaration::number(HP).secret(),
        dodge: Option<NumberOrCheck> = Declaration::new(Accepts::NumberOrCheck).secret(),
        armor: i32 = Declaration::number(ARMOR).or(0).secret(),
        guard: Option<i32> = Declaration::number(GUARD).secret(),
        rounds: i32 = Declaration::number(ROUNDS).or(2),
        /// In percent.
        want: i32 = Declaration::number(WANT).or(70),
        attack: Option<Check> = Declaration::new(Accepts::Check).secret(),
        /// Each member's, in the party's order, or one for all.
        defences: Option<String> = Declaration::new(Accepts::Text),
        encroachment: Option<i32> = Declaration::number(ENCROACHMENT),
        lois: Option<i32> = Declaration::number(LOIS),
        keep_lois: i32 = Declaration::number(LOIS).or(3),
        /// The name of a saved one, whose enemies come before any `enemies`.
        encounter: Option<String> = Declaration::new(Accepts::Text).secret(),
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
            who.entries()
                .iter()
                .any(|entry| stats::meaning(&entry.name) != Some(stats::DODGE))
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

    pub fn last_round(&self) -> usize {
        self.rounds.max(USUAL_ROUNDS) as usize
    }

    pub fn level(&self) -> f64 {
        f64::from(self.want) / 100.0
    }
}
