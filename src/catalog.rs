//! What a game hands to the engine, and the list of those that it was handed.

use crate::action::{
    ActionKind, ChangeCounters, Define, Pay, RestoreUses, Retry, RollCheck, RollRemote, RollTable,
    RollText, Suffer,
};
use crate::answer::character::{CharacterAdvice, Show};
use crate::answer::question::{Declaration, Signature};
use crate::answer::random_table::TableOdds;
use crate::answer::{Advise, Compare, Difficulty, Games, Kind, Refusal, Value, Versus};
use crate::character::stats::GAME;
use crate::character::{Character, CharacterRules, LoadedCharacter, NoRules};
use crate::combat::CombatRules;
use crate::declared::{self, DeclaredCheck};
use crate::notation::{
    Check, Dialect, GameCheck, Grammar, NotationVersion, Opposed, Variable, name_key, read_number,
};

/// All that the engine knows of a game: its notation and its questions, and by the `with_` methods
/// any actions, characters and fights.
///
/// Here `Coin` is the game's check, which implements `Rules`, `GameCheck` and `Advise`.
///
/// ```
/// use std::sync::LazyLock;
/// use saiyomi::internals::*;
/// # #[derive(Debug, PartialEq)]
/// # struct Coin;
/// # impl Rules for Coin {
/// #     fn target(&self) -> Option<i32> { None }
/// #     fn roll(&self, dice: &mut dyn Dice) -> Outcome {
/// #         Outcome { total: dice.roll(2), ..Outcome::default() }
/// #     }
/// #     fn curve(&self, _: &Meter) -> Result<Box<dyn Curve>, Exhausted> { unimplemented!() }
/// # }
/// # impl GameCheck for Coin {
/// #     fn grammar(&self) -> &'static Grammar { &GRAMMAR }
/// #     fn printed(&self) -> Printed { Printed { dice: "COIN".into(), goal: None } }
/// #     fn adjusted(&self, _: &mut Scanner) -> Parsed<Check> { Ok(Coin.into()) }
/// # }
/// # impl Advise for Coin {
/// #     fn odds(&self) -> Question { unimplemented!() }
/// # }
///
/// static GRAMMAR: Grammar = Grammar::new(
///     "coin",
///     &[Keyword::new("COIN", NotationVersion::THIRD, |_, _| Ok(Coin.into()))],
/// );
/// static GAME: Game = Game::new::<Coin>(&GRAMMAR, &[]);
///
/// static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(&[&GAME], &GAME, &[]));
///
/// let line = Line::parse("x3 coin who pays", CATALOG.dialect(None)).unwrap();
/// assert_eq!(line.to_stored(), "coin:x3 COIN # who pays");
/// assert_eq!(line.check.roll(&mut ScriptedDice::new(&[2])).total, 2);
/// ```
pub struct Game {
    pub grammar: &'static Grammar,
    pub questions: &'static [&'static Kind],
    pub actions: &'static [&'static ActionKind],
    pub characters: &'static dyn CharacterAdvice,
    pub combat: &'static dyn CombatRules,
    /// `None` for a game that is written out by hand.
    pub declaration: Option<&'static declared::Declaration>,
    advice: fn(&Check) -> Option<&dyn Advise>,
}

impl Game {
    /// `C` is the type that the grammar's checks have.
    pub const fn new<C: GameCheck + Advise>(
        grammar: &'static Grammar,
        questions: &'static [&'static Kind],
    ) -> Self {
        Self {
            grammar,
            questions,
            actions: &[],
            characters: &NoRules,
            combat: &NoRules,
            declaration: None,
            advice: |check| Some(check.downcast::<C>()?),
        }
    }

    /// It lasts as long as the program.
    fn declared(declaration: &'static declared::Declaration) -> &'static Self {
        let grammar = Box::leak(Box::new(declaration.grammar()));
        Box::leak(Box::new(Self {
            declaration: Some(declaration),
            characters: &declared::Fighting,
            combat: &declared::Fighting,
            ..Self::new::<DeclaredCheck>(grammar, &[])
        }))
    }

    /// For a game whose checks are of several types.
    pub const fn advised_by(self, advice: fn(&Check) -> Option<&dyn Advise>) -> Self {
        Self { advice, ..self }
    }

    pub const fn with_characters(self, characters: &'static dyn CharacterAdvice) -> Self {
        Self { characters, ..self }
    }

    pub const fn with_combat(self, combat: &'static dyn CombatRules) -> Self {
        Self { combat, ..self }
    }

    pub const fn with_actions(self, actions: &'static [&'static ActionKind]) -> Self {
        Self { actions, ..self }
    }

    pub fn name(&self) -> &'static str {
        self.grammar.name
    }

    /// Whether the question is its own, or is another edition's and takes this one as an option.
    pub fn asks(&self, question: &Signature) -> bool {
        let mut options = question.options.iter();
        self.questions.iter().any(|kind| kind.signature == question)
            || options.any(|option| self.grammar.implied(option.name).is_some())
    }
}

pub struct Catalog {
    games: Vec<&'static Game>,
    grammars: Vec<&'static Grammar>,
    default: &'static Game,
}

impl Catalog {
    /// `default` is played where nobody has said what is.
    pub fn new(
        written: &[&'static Game],
        default: &'static Game,
        declared: &[&'static declared::Declaration],
    ) -> Self {
        let mut games = written.to_vec();
        games.extend(declared.iter().copied().map(Game::declared));
        Self {
            grammars: games.iter().map(|game| game.grammar).collect(),
            games,
            default,
        }
    }

    pub fn games(&self) -> &[&'static Game] {
        &self.games
    }

    /// By its name or BCDice's id, as somebody typed it.
    pub fn game_called(&self, typed: &str) -> Option<&'static Game> {
        let mut games = self.games.iter().copied();
        games.find(|game| game.grammar.is_called(typed))
    }

    /// The one that is played where nobody has said what is.
    pub fn default_game(&self) -> &'static Game {
        self.default
    }

    pub fn game_named(&self, name: &str) -> &'static Game {
        let found = self.games.iter().find(|game| game.name() == name);
        found.unwrap_or(&self.default)
    }

    /// For text typed now, where the game of this name is played.
    pub fn dialect(&'static self, played: Option<&str>) -> Dialect {
        Dialect {
            grammars: &self.grammars,
            played: self.game_named(played.unwrap_or_default()).grammar,
            default: self.default.grammar,
            version: NotationVersion::LATEST,
        }
    }

    /// Each game's questions, and then those about any game.
    pub fn questions(&self) -> impl Iterator<Item = &'static Kind> {
        let of_games = self.games.iter().flat_map(|game| game.questions).copied();
        of_games.chain([
            &Compare::KIND,
            &Difficulty::KIND,
            &Show::KIND,
            &Versus::KIND,
            &TableOdds::KIND,
            &declared::Odds::KIND,
        ])
    }

    pub fn question(&self, tag: &str) -> Option<&'static Kind> {
        self.questions()
            .find(|kind| kind.signature.route.tag == tag)
    }

    pub fn actions(&self) -> impl Iterator<Item = &'static ActionKind> {
        const OF_ANY_GAME: [&ActionKind; 10] = [
            &RollRemote::KIND,
            &RollTable::KIND,
            &RollCheck::KIND,
            &RollText::KIND,
            &Retry::KIND,
            &ChangeCounters::KIND,
            &Define::KIND,
            &Pay::KIND,
            &RestoreUses::KIND,
            &Suffer::KIND,
        ];
        let of_games = self.games.iter().flat_map(|game| game.actions).copied();
        OF_ANY_GAME.into_iter().chain(of_games)
    }

    pub fn action(&self, tag: &str) -> Option<&'static ActionKind> {
        self.actions().find(|kind| kind.tag == tag)
    }

    /// `None` for a question about any game.
    pub fn game_of(&self, question: &Signature) -> Option<&'static Game> {
        let has_it = |game: &&Game| game.questions.iter().any(|kind| kind.signature == question);
        self.games.iter().copied().find(has_it)
    }

    /// A game's own question reads its checks as that game's, wherever it is asked.
    pub fn dialect_for(&self, question: &Signature, dialect: Dialect) -> Dialect {
        if self.game_named(dialect.played.name).asks(question) {
            return dialect;
        }
        match self.game_of(question) {
            Some(game) => dialect.playing(game.grammar),
            None => dialect,
        }
    }

    /// The options that a character can keep a value for, each once: any game's, or one's own.
    pub fn kept_options(&self, game: Option<&str>) -> Vec<&'static Declaration> {
        let games = self
            .games
            .iter()
            .filter(|each| game.is_none_or(|game| each.name() == game));
        let mut found: Vec<&Declaration> = Vec::new();
        for option in games
            .flat_map(|game| game.questions)
            .flat_map(|kind| kind.signature.options)
        {
            if (option.remembered || option.recalled)
                && found.iter().all(|other| other.name != option.name)
            {
                found.push(option);
            }
        }
        found
    }

    /// Those of them that `/settings` can give a value too.
    pub fn remembered_options(&self) -> Vec<&'static Declaration> {
        let mut options = self.kept_options(None);
        options.retain(|option| option.remembered);
        options
    }

    /// What `/character set` and `--set` ask for. A remembered option takes only its own values.
    pub fn setting(&self, name: &str, value: &str) -> Result<Define, Refusal> {
        let Variable {
            mut name,
            mut value,
        } = Variable::new(name, value)?;
        if let Some(number) = read_number(value.trim_end_matches(['%', '％'])) {
            value = number.to_string();
        }
        let key = name_key(&name);
        if let Some(meant) = self
            .games
            .iter()
            .find_map(|game| game.characters.value_named(&key, &value))
        {
            value = meant;
        }
        if key == GAME {
            let unknown = || text!("game-unknown", name = Value::clipped(&value, 40));
            value = self
                .game_called(&value)
                .ok_or_else(unknown)?
                .name()
                .to_owned();
        }
        if let Some(option) = self
            .kept_options(None)
            .iter()
            .find(|option| option.name == key)
        {
            (name, value) = (key, name_key(&value));
            if option.is_picked() && !option.values().contains(&value) {
                return Err(text!(
                    "value-not-among",
                    name = name,
                    values = Value::list(option.values())
                )
                .into());
            }
        }
        Ok(Define { name, value })
    }

    pub fn character_rules(&self) -> Vec<(&'static str, &'static dyn CharacterRules)> {
        self.games
            .iter()
            .map(|game| (game.name(), game.characters as &dyn CharacterRules))
            .collect()
    }

    /// Of the game that a check is in.
    pub fn combat_for(&self, check: &Check) -> &'static dyn CombatRules {
        self.game_named(check.grammar().name).combat
    }

    pub fn combat_of(&self, who: &LoadedCharacter) -> &'static dyn CombatRules {
        self.game_named(who.game()).combat
    }

    pub fn load(&'static self, character: Character) -> LoadedCharacter {
        let rules = self.game_named(character.game()).characters;
        LoadedCharacter::new(character, rules, self.dialect(None))
    }
}

impl Games for Catalog {
    fn advice<'a>(&self, check: &'a Check) -> Option<&'a dyn Advise> {
        if let Some(opposed) = check.downcast::<Opposed>() {
            return Some(opposed);
        }
        self.games.iter().find_map(|game| (game.advice)(check))
    }

    fn characters_of(&self, who: &LoadedCharacter) -> &'static dyn CharacterAdvice {
        self.game_named(who.game()).characters
    }
}
