//! The options of `dx odds`, and the check that they describe.

use crate::answer::question::{Declaration, Route};
use crate::answer::{Refusal, Text};
use crate::games::dx::questions::bonus_dice::BonusDice;
use crate::games::dx::rules::{
    self, Amount, BonusTable, CLAW, CRIT, CRIT_FLOOR, DEFAULT_CRIT, DOMINION, ENCROACHMENT, FAIRY,
    POWER, POWER_DICE, Pool, Tags,
};
use crate::odds::limits::{DICE, Limit, MODIFIER, REROLLS, TARGET};

const EXTRA_DICE: Limit = Limit::new("extra-dice", 1, 200);

question! {
    route = Route::new("dx odds", "dx");
    pub struct Odds {
        dice: i32 = Declaration::number(DICE),
        crit: i32 = Declaration::number(CRIT).or(DEFAULT_CRIT),
        target: Option<i32> = Declaration::number(TARGET),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
        extra_dice: i32 = Declaration::number(EXTRA_DICE).or(1),
        rerolls: i32 = Declaration::number(REROLLS).or(0),
        encroachment: Option<i32> = Declaration::number(ENCROACHMENT),
        bonus_table: BonusTable = Declaration::one_of::<BonusTable>().or_named("core").remembered(),
        crit_floor: i32 = Declaration::number(CRIT_FLOOR).or(CRIT_FLOOR.min),
        fairy: i32 = Declaration::number(FAIRY).or(0),
        dominion: i32 = Declaration::number(DOMINION).or(0),
        power: Option<i32> = Declaration::number(POWER).internal(),
        power_dice: i32 = Declaration::number(POWER_DICE).or(0).internal(),
        claw: i32 = Declaration::number(CLAW).or(0).internal(),
    }
}

impl Odds {
    pub fn about(rules::Check { pool, tags, target }: rules::Check) -> Self {
        Self {
            dice: pool.dice(),
            crit: pool.crit().value(),
            target,
            modifier: pool.modifier(),
            extra_dice: 1,
            rerolls: 0,
            encroachment: None,
            bonus_table: BonusTable::Core,
            crit_floor: CRIT_FLOOR.min,
            fairy: tags.fairy,
            dominion: tags.dominion,
            power: tags.power.map(|power| power.flat),
            power_dice: tags.power.map_or(0, |power| power.dice),
            claw: tags.claw,
        }
    }

    pub fn bonus_dice(&self) -> BonusDice {
        BonusDice::typed(self.encroachment, self.bonus_table)
    }

    pub fn check(&self) -> Result<rules::Check, Refusal> {
        self.bonus_dice().add_to(rules::Check {
            pool: Pool::new(self.dice, self.crit, self.modifier)?,
            tags: Tags {
                power: self.power.map(|flat| Amount {
                    flat,
                    dice: self.power_dice,
                }),
                fairy: self.fairy,
                dominion: self.dominion,
                claw: self.claw,
            },
            target: self.target,
        })
    }

    pub fn more_dice(&self) -> Text {
        text!("choice-add-dice", count = self.extra_dice)
    }
}
