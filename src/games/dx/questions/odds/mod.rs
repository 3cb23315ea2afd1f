//! `dx odds`: the chance at each target, and what would raise it.

mod hint;
mod study;
mod table;

use super::bonus_dice::BonusDice;
use super::{Attack, boost};
use crate::answer::glance::headline;
use crate::answer::question::{Declaration, Route};
use crate::answer::{Answer, Ask, AskContext, Offer, Refusal, Step, Text, Value};
use crate::games::dx::rules::{
    self, Amount, BonusTable, CLAW, CRIT, CRIT_FLOOR, DEFAULT_CRIT, DOMINION, ENCROACHMENT, FAIRY,
    POWER, POWER_DICE, Pool, Tags,
};
use crate::notation::Check;
use crate::odds::limits::{DICE, Limit, MODIFIER, REROLLS, TARGET};
use hint::Hint;
use study::Study;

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

    fn bonus_dice(&self) -> BonusDice {
        BonusDice::typed(self.encroachment, self.bonus_table)
    }

    fn check(&self) -> Result<rules::Check, Refusal> {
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

    fn more_dice(&self) -> Text {
        text!("choice-add-dice", count = self.extra_dice)
    }

    fn say_the_rest(&self, study: &Study, answer: &mut Answer) {
        let Some(median) = study.tried.line(0.5) else {
            return;
        };
        let summary = if self.rerolls > 0 {
            text!("dx-summary-rerolls", mean = study.mean)
        } else if self.target.is_some() {
            text!("dx-summary", mean = study.mean)
        } else {
            text!("dx-summary-median")
        };
        answer.fold();
        answer.say(summary.with("median", median));
        answer.say(text!("dx-note-reroll"));

        if let Some(plateau) = self.target.and_then(|target| study.tried.plateau(target)) {
            let targets = Value::from(plateau.within(TARGET));
            answer.say(text!("dx-plateau", targets = targets));
        }
    }
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        self.check().map(drop)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let check = self.check()?;
        let study = Study::new(self, check, context.meter)?;
        let title = headline(&check.into(), study.chance(), study.mean);
        let hint = Hint::new(&study, context)?;
        let mut answer = Answer::new(title, study.figures(hint.advised), study.plot());
        if self.rerolls > 0 {
            answer.say(text!("with-rerolls", count = self.rerolls));
        }
        // A combo has its name and its damage button too, and a phone then has no room for the chart.
        if hint.is_long() && context.entry.is_some() {
            answer.detail = answer.detail.without_chart();
        }
        hint.add_to(&mut answer);
        table::tabulate(&study, &mut answer);
        self.say_the_rest(&study, &mut answer);
        self.bonus_dice()
            .of(context, context.is_own_check)
            .tell(&mut answer);
        boost::note_tags(check.tags, &mut answer);
        if self.power.is_some() {
            let damage = Offer::ask(text!("button-attack-odds"), Attack::about(check));
            answer.offers.push(damage);
        }
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step::new("dice"), Step::new("crit")];
        if self.target.is_some() {
            steps.extend([
                Step::new("dx-target").of("target").folded(),
                Step::new("rerolls").folded(),
            ]);
        }
        steps.extend([Step::new("fairy").folded(), Step::new("dominion").folded()]);
        steps
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        match self.check() {
            Ok(check) => vec![Offer::new(text!("button-roll"), check).advised()],
            Err(_) => Vec::new(),
        }
    }
}
