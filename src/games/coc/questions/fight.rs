//! `coc fight`: whether to dodge an attack or to fight back, in the 7th.

use serde::Serialize;

use super::SKILL_STEP;
use crate::answer::alternatives::is_toss_up;
use crate::answer::question::{Declaration, Route};
use crate::answer::{Answer, Ask, AskContext, Offer, Plot, Refusal, Step, Value};
use crate::games::coc::rules::fight::{FightingBack, fighting_back, hit_when_dodging};
use crate::games::coc::rules::{self, Edition, Reading};
use crate::games::coc::words::note_edition;
use crate::notation::Check;
use crate::odds::{Chance, Span};

question! {
    route = Route::new("coc fight", "fight");
    pub struct Fight {
        fighting: i32 = Declaration::number(rules::SKILL),
        dodge: i32 = Declaration::number(rules::SKILL),
        against: i32 = Declaration::number(rules::SKILL),
    }
}

#[derive(Clone, Copy, Serialize)]
struct Figures {
    dodge: Dodging,
    fight_back: FightingBack,
    /// The one that is hit less often. Of equals, the one that may strike.
    best: Response,
}

#[derive(Clone, Copy, Serialize)]
struct Dodging {
    hit: Chance,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Response {
    Dodge,
    FightBack,
}

impl Figures {
    fn is_toss_up(&self) -> bool {
        self.best == Response::Dodge && is_toss_up(self.dodge.hit, self.fight_back.hit)
    }
}

impl Fight {
    fn figures(&self) -> Figures {
        let hit = hit_when_dodging(self.dodge, self.against);
        let fight_back = fighting_back(self.fighting, self.against);
        let best = if fight_back.hit.beats(hit) {
            Response::Dodge
        } else {
            Response::FightBack
        };
        Figures {
            dodge: Dodging { hit },
            fight_back,
            best,
        }
    }

    fn plot(&self) -> Plot {
        let Self {
            fighting,
            dodge,
            against,
        } = *self;
        let mut plot = Plot::new(
            text!("coc-column-attacker"),
            text!("coc-fight-caption"),
            Span::new(0, 100),
            Some(against),
        );
        plot.line(String::new(), text!("coc-dodge"), move |attacker| {
            hit_when_dodging(dodge, attacker)
        });
        plot.line(String::new(), text!("coc-fight-back"), move |attacker| {
            fighting_back(fighting, attacker).hit
        });
        plot
    }
}

impl Ask for Fight {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let figures = self.figures();
        let dodging = figures.dodge.hit;
        let FightingBack { hit, strike } = figures.fight_back;
        let (title, reason) = match figures.best {
            _ if figures.is_toss_up() => (
                text!("coc-fight-title-toss-up", dodging = dodging, fighting = hit),
                text!("coc-fight-only-strikes", strike = strike),
            ),
            Response::Dodge => (
                text!("coc-fight-title-dodge", hit = dodging),
                text!(
                    "coc-fight-trade",
                    hit = hit,
                    gain = Value::gain(hit, dodging),
                    strike = strike
                ),
            ),
            Response::FightBack => (
                text!("coc-fight-title-back", hit = hit),
                text!("coc-fight-no-trade", strike = strike, dodging = dodging),
            ),
        };
        let mut answer = Answer::new(title, figures, self.plot());
        answer.say(reason);
        answer.say(text!(
            "coc-fight-skills",
            fighting = self.fighting,
            dodge = self.dodge,
            against = self.against
        ));
        answer.footnotes.push(text!("coc-note-fight"));
        note_edition(Edition::Seventh, context, &mut answer);
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::new("coc-against").of("against").by(SKILL_STEP)]
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        let figures = self.figures();
        let offer = |label, skill, response| {
            Offer::new(label, rules::Check::skill(Reading::seventh(0), skill))
                .advised_if(figures.best == response && !figures.is_toss_up())
        };
        vec![
            offer(text!("coc-dodge"), self.dodge, Response::Dodge),
            offer(text!("coc-fight-back"), self.fighting, Response::FightBack),
        ]
    }
}
