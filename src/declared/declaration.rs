//! A whole game, as it is declared.

use super::check::{DeclaredCheck, among_terms};
use super::scored::AnyCommand;
use crate::answer::remedy::RemedyKind;
use crate::notation::{
    Cause, Check, Grammar, Listing, LocalNotation, Parsed, RuleWord, Scanner, Takes,
};
use crate::odds::Ties;
use crate::odds::expression::{D66Order, Rounding};

/// All that it takes to add a game.
///
/// ```
/// use saiyomi::internals::*;
///
/// /// `3HI+1>=5`: the highest of some d6. A 6 always passes.
/// static HIGHEST: CommandRules = CommandRules {
///     remedies: &[Remedy::ONE_MORE_DIE, Remedy::REROLL],
///     ..CommandRules::new(
///         &[Part::Number(Number::DICE.required()), Part::Letters("HI")],
///         &[Part::MoreDice, Part::Modifier, Part::Target],
///         |terms, cup| {
///             let best = cup.best(terms.dice, 6, 1);
///             Score::of(best + terms.modifier).critical_if(best == 6)
///         },
///     )
/// };
/// static GAME: Declaration = Declaration::new("Highest", "最大値", "Highest", &[&HIGHEST], &["3HI+1>=5"]);
///
/// let catalog = Box::leak(Box::new(Catalog::new(&[], CATALOG.default_game(), &[&GAME])));
/// let check = Line::parse("2hi>=9", catalog.dialect(Some("Highest"))).unwrap().check;
/// let curve = check.curve(&Meter::for_question()).unwrap();
/// assert!((curve.chance(9).hit() - 11.0 / 36.0).abs() < 1e-12);
/// ```
pub struct Declaration {
    pub listing: Listing,
    /// The first that stands in a text is the one that is read.
    pub commands: &'static [&'static dyn AnyCommand],
    /// Of an opposed roll.
    pub ties: Ties,
    pub d66: D66Order,
    pub rounding: Rounding,
    /// Beside those that all declared games have.
    pub rule_words: &'static [RuleWord],
    /// Other checks that BCDice has for it, which are refused by name.
    pub unsupported: &'static [&'static str],
    /// The keywords of its books' tables, with spaces between them.
    pub tables: &'static str,
}

const RULE_WORDS: &[RuleWord] = &[
    RuleWord::new(&["修正値", "修正"], Takes::Number, "$+"),
    RuleWord::new(&["目標値", "難易度", "TARGET"], Takes::Number, ">=$"),
    RuleWord::new(&["ダイス", "DICE"], Takes::Change, "[$+D]"),
    RuleWord::new(
        &["クリティカル値", "スペシャル値", "C値", "CRIT"],
        Takes::Number,
        "@$",
    ),
];

impl Declaration {
    pub const fn new(
        id: &'static str,
        japanese: &'static str,
        english: &'static str,
        commands: &'static [&'static dyn AnyCommand],
        examples: &'static [&'static str],
    ) -> Self {
        Self {
            listing: Listing {
                id,
                japanese,
                english,
                examples,
                family: id,
            },
            commands,
            ties: Ties::Draw,
            d66: D66Order::AsRolled,
            rounding: Rounding::Down,
            rule_words: &[],
            unsupported: &[],
            tables: "",
        }
    }

    /// Where neither is played, a command that both have is taken for that of the game with this id.
    pub const fn reading_as(mut self, id: &'static str) -> Self {
        self.listing.family = id;
        self
    }

    pub fn grammar(&'static self) -> Grammar {
        Grammar {
            local: Some(self),
            bare_d66: self.d66,
            rounding: self.rounding,
            rule_words: [self.rule_words, RULE_WORDS].concat().leak(),
            ..Grammar::new(self.listing.id, &[])
        }
    }

    /// Of all its commands, each once.
    pub fn remedies(&self) -> Vec<RemedyKind> {
        let mut kinds: Vec<RemedyKind> = Vec::new();
        for kind in self.commands.iter().flat_map(|command| command.remedies()) {
            if kinds.iter().all(|other| other.key != kind.key) {
                kinds.push(kind);
            }
        }
        kinds
    }

    pub fn needs_rows(&self) -> bool {
        self.commands.iter().any(|command| command.needs_rows())
    }

    /// Why the word that stands here, behind any count, is no check.
    fn refusal(&self, scanner: &mut Scanner) -> Option<Cause> {
        /// No keyword is longer.
        const LONGEST: usize = 20;
        scanner.digits();
        let characters = (0..LONGEST)
            .map_while(|ahead| scanner.peek_at(ahead).filter(char::is_ascii_alphanumeric));
        let word: String = characters.collect();
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if let Some(name) = self.unsupported.iter().find(|&&name| name == letters) {
            return Some(Cause::Unsupported(name));
        }
        let mut tables = self.tables.split_ascii_whitespace();
        tables
            .any(|table| table == word || table == letters)
            .then_some(Cause::BookTable)
    }
}

impl LocalNotation for Declaration {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    fn read(&self, scanner: &mut Scanner) -> Option<Parsed<Check>> {
        let (start, grammar) = (scanner.position, scanner.dialect.played);
        scanner.meant = grammar;
        for command in self.commands {
            if let Some(read) = among_terms(grammar, scanner, |scanner| command.read(scanner)) {
                let ties = self.ties;
                return Some(read.map(|scored| {
                    DeclaredCheck {
                        grammar,
                        ties,
                        scored,
                    }
                    .into()
                }));
            }
            scanner.start_again_at(start);
        }
        let cause = self.refusal(scanner)?;
        Some(Err(scanner.mistake_at(start, cause)))
    }
}
