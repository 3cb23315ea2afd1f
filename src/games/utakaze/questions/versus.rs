//! `utakaze versus`: an opposed roll, made normally or with a Critical Call.

use serde::Serialize;

use super::rerolls::Rerolls;
use super::{key, name, verdict};
use crate::answer::alternatives::{REAL_CHANCE, is_toss_up};
use crate::answer::question::{Declaration, Given, Route};
use crate::answer::{
    Answer, Ask, AskContext, Headings, Offer, Question, Refusal, Row, Spreadsheet, Step, Text,
    Value,
};
use crate::games::utakaze::counters::hope_of;
use crate::games::utakaze::hope::{HOPE, RerollCost};
use crate::games::utakaze::opposed::{Duel, Ways, standings};
use crate::games::utakaze::rules::{self, DRAGON_FACE, OPPOSED_DICE, Pool, Style};
use crate::games::utakaze::standing::{LEVEL, SETS, Standing};
use crate::notation::Check;
use crate::odds::limits::REROLLS;
use crate::odds::{Chance, Contest, Distribution};

question! {
    route = Route::new("utakaze versus", "uk-versus");
    pub struct Versus {
        dice: i32 = Declaration::number(OPPOSED_DICE),
        against: Option<i32> = Declaration::number(OPPOSED_DICE),
        against_call: bool = Declaration::switch(),
        dragon: Option<i32> = Declaration::number(DRAGON_FACE).remembered(),
        /// Once the other side has rolled, its dice no longer matter.
        level: Option<i32> = Declaration::number(LEVEL),
        sets: i32 = Declaration::number(SETS).or(1),
        rerolls: i32 = Declaration::number(REROLLS).or(0),
        hope: Option<i32> = Declaration::number(HOPE),
        reroll_cost: RerollCost = RerollCost::DECLARATION,
    }
}

#[derive(Clone, Copy, Serialize)]
struct Figures {
    normal: Contest,
    call: Contest,
    best: &'static str,
    mean_rerolls: f64,
    mean_hope: f64,
}

#[derive(Clone, Copy)]
enum Opponent {
    Rolled(Standing),
    ToRoll(Pool, Style),
}

impl Opponent {
    fn standings(self) -> Distribution {
        match self {
            Self::Rolled(standing) => Distribution::constant(standing.rank()),
            Self::ToRoll(pool, style) => standings(pool, style),
        }
    }

    fn describe(self) -> Text {
        match self {
            Self::Rolled(Standing { level: 0, .. }) => text!("utakaze-foe-failed"),
            Self::Rolled(Standing { level, sets }) => {
                text!("utakaze-foe-rolled", level = level, sets = sets)
            }
            Self::ToRoll(pool, style) => {
                text!(
                    "utakaze-foe-pool",
                    dice = pool.dice(),
                    way = name(Some(style))
                )
            }
        }
    }
}

impl Figures {
    fn cells(&self, style: Style) -> Vec<Value> {
        let Contest { win, draw, loss } = match style {
            Style::Normal => self.normal,
            Style::Call => self.call,
        };
        vec![win.into(), draw.into(), loss.into()]
    }

    fn sheet(&self) -> Spreadsheet {
        let header = [
            text!("column-way"),
            text!("column-win"),
            text!("column-draw"),
            text!("column-loss"),
        ];
        let row = |style| [vec![name(Some(style)).into()], self.cells(style)].concat();
        Spreadsheet::new(header, [Style::Normal, Style::Call].map(row))
    }

    fn best_win(&self) -> Chance {
        self.normal.win.max(self.call.win)
    }

    fn title(&self, better: Option<Style>) -> Text {
        if self.best_win().is_impossible() {
            return text!("utakaze-versus-title-impossible");
        }
        text!(
            "utakaze-versus-title",
            best = verdict(better, self.normal.win, self.call.win),
            normal = self.normal.win,
            call = self.call.win
        )
    }
}

impl Versus {
    pub fn about(check: rules::Check, theirs: Standing) -> Question {
        let mut question = Question::from(Self {
            dice: check.pool.dice(),
            against: None,
            against_call: false,
            dragon: check.dragon,
            level: Some(theirs.level),
            sets: theirs.sets.max(SETS.min),
            rerolls: 0,
            hope: None,
            reroll_cost: RerollCost::default(),
        });
        // It is the channel's to say.
        question.set(RerollCost::OPTION, Given::LeftOut);
        question
    }

    fn opponent(&self) -> Result<Opponent, Refusal> {
        if let Some(level) = self.level {
            return Ok(Opponent::Rolled(Standing::new(level, self.sets)?));
        }
        let dice = self.against.ok_or_else(|| text!("utakaze-foe-missing"))?;
        let style = if self.against_call {
            Style::Call
        } else {
            Style::Normal
        };
        Ok(Opponent::ToRoll(Pool::opposed(dice)?, style))
    }

    fn check(&self) -> Result<rules::Check, Refusal> {
        Ok(rules::Check {
            pool: Pool::opposed(self.dice)?,
            dragon: self.dragon,
            target: None,
            opposed: true,
            to_beat: match self.opponent()? {
                Opponent::Rolled(standing) => Some(standing),
                Opponent::ToRoll(..) => None,
            },
        })
    }

    fn duel<'a>(&self, theirs: &'a Distribution) -> Duel<'a> {
        Duel {
            theirs,
            rerolls: self.rerolls,
        }
    }
}

/// With the roll to beat known, each reroll has one chance.
fn advise_on_rerolls(once: Chance, rerolls: Rerolls, answer: &mut Answer) {
    if once.is_impossible() || once.is_certain() {
        return;
    }
    rerolls.advise(once, answer);
    answer.fold();
    rerolls.tabulate(once, answer);
}

impl Ask for Versus {
    fn validate(&self) -> Result<(), Refusal> {
        self.opponent().map(drop)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let check = self.check()?;
        let opponent = self.opponent()?;
        let theirs = opponent.standings();
        let duel = self.duel(&theirs);
        let ways = Ways::new(check.pool, &duel);
        let better = ways.better();
        let ours = ways.ranks(better.unwrap_or(Style::Normal));
        let figures = Figures {
            normal: ways.normal,
            call: ways.call,
            best: key(better),
            mean_rerolls: duel.mean_hope(ours, RerollCost::Flat),
            mean_hope: duel.mean_hope(ours, self.reroll_cost),
        };
        let rerolls = Rerolls {
            planned: self.rerolls,
            cost: self.reroll_cost,
            hope: self.hope.or(hope_of(context.character)),
        };

        let mut answer = Answer::new(figures.title(better), figures, figures.sheet());
        let setup = text!(
            "utakaze-versus-setup",
            dice = self.dice,
            foe = opponent.describe()
        );
        rerolls.set_the_scene(setup, &mut answer);
        answer.advises_rolling = figures.best_win().reaches(REAL_CHANCE);
        let row =
            |style| Row::new(figures.cells(style), name(Some(style))).marked(Some(style) == better);
        answer.table(
            Headings::new([text!("head-win"), text!("head-draw"), text!("head-loss")])
                .then(text!("head-way")),
            [Style::Normal, Style::Call].map(row),
        );
        let safer = ways.safer();
        if safer.is_some() && (safer != better || figures.best_win().is_impossible()) {
            answer.say(text!("utakaze-versus-safer", way = name(safer)));
        }
        if figures.mean_rerolls > 0.0 {
            answer.say(text!(
                "utakaze-versus-cost",
                count = self.rerolls,
                hope = figures.mean_hope
            ));
        }
        answer.footnotes.push(text!("utakaze-versus-note"));
        if let Opponent::Rolled(theirs) = opponent {
            advise_on_rerolls(!ours.at_most(theirs.rank()), rerolls, &mut answer);
            answer.unused_options.extend(["against", "against_call"]);
        } else {
            answer.unused_options.push("sets");
            let informed =
                duel.win_choosing_last(ways.ranks(Style::Normal), ways.ranks(Style::Call));
            if informed.beats(figures.best_win()) && !is_toss_up(informed, figures.best_win()) {
                answer.say(text!("utakaze-versus-wait", chance = informed));
            }
            if self.rerolls > 0 {
                answer.footnotes.push(self.reroll_cost.note());
            } else {
                answer.unused_options.extend(["hope", RerollCost::OPTION]);
            }
        }
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        match self.level {
            Some(_) => vec![
                Step::new("dice"),
                Step::new("rerolls").adds_first(),
                Step::custom("foe-level").folded(),
            ],
            None => vec![
                Step::new("dice"),
                Step::new("against"),
                Step::new("rerolls").adds_first(),
            ],
        }
    }

    /// There is no level between a failure and the easiest.
    fn stepped(&self, _: &str, by: i32) -> Option<Question> {
        let place = (self.level? - 1).max(0) + by;
        let level = Some(if place > 0 { place + 1 } else { place });
        Some(Self { level, ..*self }.into())
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        let (Ok(check), Ok(opponent)) = (self.check(), self.opponent()) else {
            return Vec::new();
        };
        let ways = Ways::new(check.pool, &self.duel(&opponent.standings()));
        super::rolls(check, ways.better())
    }
}
