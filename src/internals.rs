//! What the benchmarks, the fuzzer and the examples in comments reach into. It changes without notice.

pub use crate::answer::Language;
pub use crate::answer::question::{Accepts, Given};
pub use crate::answer::{Advise, Question, suggestions};
pub use crate::catalog::{Catalog, Game};
use crate::character::Sheet;
pub use crate::character::files::Export;
pub use crate::character::{Character, Import, LoadedCharacter, StatBlocks};
pub use crate::declared::{CommandRules, Declaration, Number, Part, Remedy};
pub use crate::games::CATALOG;
pub use crate::notation::random_tables::{RandomTable, RandomTables};
pub use crate::notation::{
    BookRows, Check, GameCheck, Grammar, Keyword, Line, NotationVersion, Parsed, Preset, Printed,
    Reader, Scanner, Variable, palette,
};
pub use crate::odds::scoring::{Cup, Extremes, Score, ScoreOdds};
pub use crate::odds::{
    Comparison, Curve, Dice, Distribution, Exhausted, FiniteCurve, Meter, Outcome, RandomDice,
    Rules, ScriptedDice, Throw,
};
pub use crate::play::Solo;
pub use crate::render::{Page, chart};
pub use crate::request::{Caller, Order, ReadContext, Request, Said, hear, read_new_tables};
pub use crate::table::{Command, FightCommand, World, decide};

/// A question as it is typed, such as `gm difficulty party:2D6,3D6 want:80`, or `odds` and a check.
pub fn request(command: &str, who: Option<&LoadedCharacter>) -> Option<Request> {
    if let Some(check) = command.strip_prefix("odds ") {
        return Some(Request::odds(check, who));
    }
    let mut path = Vec::new();
    let mut options: Vec<(&str, String)> = Vec::new();
    for word in command.split_whitespace() {
        match (word.split_once(':'), options.last_mut()) {
            (Some((name, value)), _) if name.is_ascii() => options.push((name, value.to_owned())),
            (_, Some((_, value))) => *value += &format!(" {word}"),
            (_, None) => path.push(word),
        }
    }
    let kind = CATALOG
        .questions()
        .find(|kind| kind.signature.route.path == Some(&path.join(" ")))?;
    let mut question = Question::new(kind.signature);
    for (name, text) in options {
        let option = kind
            .signature
            .options
            .iter()
            .find(|option| option.name == name)?;
        let value = match option.accepts {
            Accepts::Number(_) => Given::Number(text.parse().ok()?),
            Accepts::Switch => Given::Switch(text.parse().ok()?),
            _ => option.typed(&text),
        };
        question.set(name, value);
    }
    Some(Request::typed(question, who))
}

/// As they are once a player has saved them.
pub fn saved(presets: Vec<Preset>, variables: Vec<Variable>) -> LoadedCharacter {
    let mut sheet = Sheet {
        variables: variables.into(),
        ..Sheet::default()
    };
    for preset in presets {
        sheet.add_preset(preset);
    }
    CATALOG.load(Character::new(0, sheet))
}
