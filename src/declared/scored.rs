//! A command with its terms, behind one interface whatever terms its game adds.

use std::sync::Arc;

use super::command::{CommandRules, OwnTerms, Style, Zone};
use super::terms::Terms;
use crate::answer::remedy::RemedyKind;
use crate::notation::{BookRows, MissingRows, Parsed, Printed, Scanner};
use crate::odds::scoring::{Cup, Score};
use crate::odds::{Outcome, Remark};

pub trait Scored: Send + Sync {
    fn style(&self) -> &Style;

    fn score(&self, cup: &mut Cup) -> Score;

    /// As ordinary dice, for one that `is_bare_sum`.
    fn add_up(&self, cup: &mut Cup) -> Score;

    fn is_bare_sum(&self) -> bool;

    /// False until it has the rows that it looks its dice up in.
    fn is_complete(&self) -> bool;

    fn dice(&self) -> i32;

    fn modifier(&self) -> i32;

    fn target(&self) -> Option<i32>;

    /// Whether it has a target that its game doesn't give every check.
    fn has_own_target(&self) -> bool;

    fn remarks(&self, outcome: &Outcome) -> Vec<Remark>;

    fn zones(&self) -> Vec<Zone>;

    fn printed(&self) -> Printed;

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Arc<dyn Scored>>;

    /// This and the next are `None` where the game has no such check.
    fn with_dice(&self, dice: i32) -> Option<Arc<dyn Scored>>;

    fn with_target(&self, target: Option<i32>) -> Option<Arc<dyn Scored>>;

    fn with_rows(&self, rows: &BookRows) -> Result<Option<Arc<dyn Scored>>, MissingRows>;

    /// Each with the check that it makes of this one, unless it is a reroll.
    fn remedies(&self) -> Vec<(RemedyKind, Option<Arc<dyn Scored>>)>;
}

pub trait AnyCommand: Sync {
    /// `None` unless it stands here.
    fn read(&'static self, scanner: &mut Scanner) -> Option<Parsed<Arc<dyn Scored>>>;

    fn remedies(&self) -> Vec<RemedyKind>;

    fn needs_rows(&self) -> bool;
}

impl<Own: OwnTerms> AnyCommand for CommandRules<Own> {
    fn read(&'static self, scanner: &mut Scanner) -> Option<Parsed<Arc<dyn Scored>>> {
        let with_terms = |terms| WithTerms::shared(self, terms, false);
        Some(self.read(scanner)?.map(with_terms))
    }

    fn remedies(&self) -> Vec<RemedyKind> {
        self.remedies.iter().map(|remedy| remedy.kind).collect()
    }

    fn needs_rows(&self) -> bool {
        self.give_rows.is_some()
    }
}

struct WithTerms<Own: 'static> {
    command: &'static CommandRules<Own>,
    terms: Terms<Own>,
    has_rows: bool,
}

impl<Own: OwnTerms> WithTerms<Own> {
    fn shared(
        command: &'static CommandRules<Own>,
        terms: Terms<Own>,
        has_rows: bool,
    ) -> Arc<dyn Scored> {
        Arc::new(Self {
            command,
            terms,
            has_rows,
        })
    }

    /// `None` if the rules don't allow the change, or take it back.
    fn changed(&self, change: impl FnOnce(&mut Terms<Own>)) -> Option<Arc<dyn Scored>> {
        let mut terms = self.terms.clone();
        change(&mut terms);
        let terms = self.command.settled(terms).ok()?;
        (terms != self.terms).then(|| Self::shared(self.command, terms, self.has_rows))
    }

    /// The same, for a change that has to show in its notation.
    fn visibly_changed(&self, change: impl FnOnce(&mut Terms<Own>)) -> Option<Arc<dyn Scored>> {
        self.changed(change)
            .filter(|changed| changed.printed() != self.printed())
    }
}

impl<Own: OwnTerms> Scored for WithTerms<Own> {
    fn style(&self) -> &Style {
        &self.command.style
    }

    fn score(&self, cup: &mut Cup) -> Score {
        (self.command.score)(&self.terms, cup)
    }

    fn add_up(&self, cup: &mut Cup) -> Score {
        Score::of(cup.sum(self.terms.dice, 6) + self.terms.modifier)
    }

    fn is_bare_sum(&self) -> bool {
        self.command.is_bare_sum(&self.terms)
    }

    fn is_complete(&self) -> bool {
        self.has_rows || !self.command.needs_rows()
    }

    fn dice(&self) -> i32 {
        self.terms.dice
    }

    fn modifier(&self) -> i32 {
        self.terms.modifier
    }

    fn target(&self) -> Option<i32> {
        self.terms.target
    }

    fn has_own_target(&self) -> bool {
        self.terms.target != (self.command.usual)().target
    }

    fn remarks(&self, outcome: &Outcome) -> Vec<Remark> {
        let remarks = self.command.remarks.iter();
        remarks
            .filter_map(|remark| remark(&self.terms, outcome))
            .collect()
    }

    fn zones(&self) -> Vec<Zone> {
        (self.command.zones)(&self.terms)
    }

    fn printed(&self) -> Printed {
        self.command.print(&self.terms)
    }

    /// It may then need other rows.
    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Arc<dyn Scored>> {
        let start = scanner.position;
        let terms = self
            .command
            .read_options(scanner, self.terms.clone(), start)?;
        Ok(Self::shared(self.command, terms, false))
    }

    fn with_dice(&self, dice: i32) -> Option<Arc<dyn Scored>> {
        self.visibly_changed(|terms| terms.dice = dice)
    }

    fn with_target(&self, target: Option<i32>) -> Option<Arc<dyn Scored>> {
        self.visibly_changed(|terms| terms.target = target)
    }

    fn with_rows(&self, rows: &BookRows) -> Result<Option<Arc<dyn Scored>>, MissingRows> {
        let Some(give_rows) = self.command.give_rows else {
            return Ok(None);
        };
        let mut terms = self.terms.clone();
        give_rows(&mut terms, rows)?;
        Ok(Some(Self::shared(self.command, terms, true)))
    }

    fn remedies(&self) -> Vec<(RemedyKind, Option<Arc<dyn Scored>>)> {
        let mut remedies = Vec::new();
        for remedy in self.command.remedies {
            match remedy.change.map(|change| self.changed(change)) {
                None => remedies.push((remedy.kind, None)),
                Some(None) => {}
                Some(changed) => remedies.push((remedy.kind, changed)),
            }
        }
        remedies
    }
}
