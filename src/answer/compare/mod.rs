//! `compare`: several checks side by side, and which is better at which targets.

mod field;
mod table;
mod verdict;

use super::difficulty::SideBySide;
use super::glance::require_odds;
use super::leads::strongholds;
use super::question::{Accepts, Declaration, Route};
use super::{Answer, Ask, AskContext, Block, Refusal};
use crate::notation::Line;
use crate::odds::limits::{Limit, TARGET};
use field::{Attacks, Field};
use table::MOST_COLUMNS;

const CHECKS: Limit = Limit::new("checks", 2, 6);

question! {
    route = Route::new("compare", "compare");
    pub struct Compare {
        checks: Vec<Line> = Declaration::new(Accepts::Checks(CHECKS)),
    }
}

impl Ask for Compare {
    fn validate(&self) -> Result<(), Refusal> {
        require_odds(&self.checks)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let field = Field::new(&self.checks, context)?;
        context
            .meter
            .spend(150 * self.checks.len() * field.whole.within(TARGET).values().count())?;
        let leads = field.leads();
        let mut answer = Answer::new(field.title(&leads), field.figures(&leads), field.plot());
        if let Some(graded) = SideBySide::new(&self.checks, context)? {
            field.introduce(&mut answer, text!("compare-entry-skill"));
            field.say_who_is_safest(&mut answer);
            answer.body.push(Block::Table(graded.table));
            answer.detail = graded.sheet.into();
            return Ok(answer);
        }
        field.introduce(&mut answer, text!("compare-entry-chance"));
        field.say_who_is_safest(&mut answer);
        let strongholds = strongholds(field.span.within(TARGET), |target| field.chances(target));
        if field.attacks == Attacks::Some {
            answer.footnotes.push(text!("compare-note-some-attacks"));
        }
        let (targets, caption) = match field.attacks {
            Attacks::All => (text!("head-damage"), text!("compare-table-damage")),
            _ => (text!("head-target"), text!("compare-table")),
        };
        let table = Block::Table(field.table(&strongholds, targets, caption));
        if field.attacks == Attacks::All {
            answer.body.push(table);
            answer.footnotes.push(text!("compare-note-damage"));
        } else if self.checks.len() <= MOST_COLUMNS {
            field.say_who_leads(&strongholds, &mut answer);
            answer.body.push(table);
        } else {
            answer.body.push(table);
            if !strongholds.is_empty() {
                answer.fold();
                field.say_who_leads(&strongholds, &mut answer);
            }
        }
        Ok(answer)
    }
}
