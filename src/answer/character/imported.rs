//! What an import understood, and what it didn't.

use std::collections::BTreeSet;

use serde::Serialize;

use super::effects;
use super::overview::{self, Overview};
use crate::answer::palette::{SkippedFigures, first_skipped, note_line, skipped_line};
use crate::answer::{Answer, Games, Offer, Offered, Refusal, Text, Value, clip};
use crate::character::effects::Numbers;
use crate::character::files::FileError;
use crate::character::{ImportError, LoadedCharacter, StatBlockError};
use crate::notation::palette::{Note, Skipped};
use crate::odds::Meter;

/// Of notes, and of unread lines. The rest are behind the fold.
pub const MOST_ON_SCREEN: usize = 4;
const MOST_EFFECTS: usize = 10;

#[derive(Serialize)]
struct Figures {
    #[serde(flatten)]
    character: overview::Figures,
    unread: Vec<SkippedFigures>,
}

pub fn answer(
    title: Text,
    who: &LoadedCharacter,
    notes: &[Note],
    unread: &[Skipped],
    games: &dyn Games,
    meter: &Meter,
) -> Answer {
    let overview = Overview::new(who, meter);
    let figures = Figures {
        character: overview.figures(),
        unread: unread.iter().map(SkippedFigures::from).collect(),
    };
    let title = title
        .with("name", who.name())
        .with("game", Text::name_of(who.dialect().played.label()));
    let mut answer = Answer::new(title, figures, overview.sheet());
    overview.counters(games, &mut answer);
    overview.names(&mut answer);
    overview.combos(&mut answer);
    let usable = who.usable_effects();
    for effect in usable.iter().take(MOST_EFFECTS) {
        answer.say(effects::listed(effect, who, meter));
    }
    if usable.len() > MOST_EFFECTS {
        answer.say(text!("and-more", count = usable.len() - MOST_EFFECTS));
    }
    let mut elsewhere = who.known_effects();
    elsewhere.retain(|effect| effect.terms.numbers == Numbers::Elsewhere);
    if !elsewhere.is_empty() {
        let names = elsewhere
            .iter()
            .map(|effect| effects::with_uses_left(effect, who))
            .collect();
        answer.say(text!(
            "import-effects-elsewhere",
            names = Value::at_most(MOST_EFFECTS, names)
        ));
    }
    if usable
        .iter()
        .any(|effect| effect.terms.numbers == Numbers::Unknown)
    {
        answer.say(text!("import-effects-need-numbers"));
        let list = Offered::Effects {
            of: who.character.id,
            only_to_teach: true,
        };
        answer.offers.push(Offer::new(text!("button-teach"), list));
    }
    for known in who
        .rules
        .counters()
        .iter()
        .filter(|known| known.assumed.is_some())
    {
        let name = who.own_name(known.name());
        if who.character.sheet.counter(&name).is_none()
            && who.character.sheet.variables.get(&name).is_none()
            && who.character.state.values.get(&name).is_none()
        {
            answer.say(text!(
                "import-counter-assumed",
                name = name,
                value = known.assumed.unwrap_or(0)
            ));
        }
    }
    for doubt in games.characters_of(who).doubts(who) {
        doubt.add_to(&mut answer);
    }
    let lacking = lacking_counters(who, meter);
    if !lacking.is_empty() {
        let names = lacking
            .iter()
            .take(MOST_ON_SCREEN)
            .map(|name| Value::clipped(name, 20));
        answer.say(text!(
            "import-cost-lacks-counter",
            names = Value::list(names)
        ));
    }
    let mut unused = who.character.sheet.notes.clone();
    unused.extend(who.unused_values());
    if !unused.is_empty() {
        answer.say(only_notes(&unused));
    }
    let notes: Vec<_> = notes.iter().map(note_line).collect();
    let unread: Vec<_> = unread.iter().map(skipped_line).collect();
    for line in notes.iter().take(MOST_ON_SCREEN) {
        answer.say(line.clone());
    }
    if !unread.is_empty() {
        answer.say(text!("palette-skipped", count = unread.len()));
    }
    for line in unread.iter().take(MOST_ON_SCREEN) {
        answer.say(line.clone());
    }
    answer.fold();
    for line in unread
        .into_iter()
        .skip(MOST_ON_SCREEN)
        .chain(notes.into_iter().skip(MOST_ON_SCREEN))
    {
        answer.say(line);
    }
    overview.every_effect(meter, &mut answer);
    answer.say(text!("character-every-check"));
    overview.every_check(&mut answer);
    answer
}

/// Names what was accepted, and that play doesn't use.
pub fn only_notes(notes: &[String]) -> Text {
    const MOST_NOTES: usize = 16;
    let notes = notes.iter().map(|note| Value::clipped(note, 30)).collect();
    text!("only-notes", notes = Value::at_most(MOST_NOTES, notes))
}

/// Those that a cost adds to, and that the character doesn't have.
fn lacking_counters(who: &LoadedCharacter, meter: &Meter) -> BTreeSet<String> {
    let mut lacking = BTreeSet::new();
    for cost in who.entries().iter().flat_map(|entry| &entry.costs) {
        let Ok(line) = who.reader(meter).read_counters(cost) else {
            continue;
        };
        let counters = line.steps.into_iter().map(|step| step.counter);
        lacking.extend(counters.filter(|counter| who.text(counter).is_none()));
    }
    lacking
}

/// For a file that gave no check and no counter.
pub fn nothing_in(unread: &[Skipped]) -> Refusal {
    let mut lines = vec![text!("import-no-character")];
    lines.extend(first_skipped(MOST_ON_SCREEN, unread));
    lines.push(text!("import-what-to-send"));
    Refusal(lines)
}

impl From<ImportError> for Refusal {
    fn from(error: ImportError) -> Self {
        let cause = match error {
            ImportError::Palette(error) => return error.into(),
            ImportError::Edited(cause) => return cause.into(),
            ImportError::File(FileError::Zip) => return text!("import-zip").into(),
            ImportError::File(FileError::OutOfRange(error)) => return error.into(),
            ImportError::File(FileError::NotUtf8) => text!("palette-not-utf8"),
            ImportError::File(FileError::Unknown) => text!("import-unknown"),
            ImportError::File(FileError::Broken(detail)) => {
                text!("import-broken", detail = Value::clipped(&detail, 100))
            }
        };
        Self(vec![cause, text!("import-what-to-send")])
    }
}

impl From<StatBlockError> for Refusal {
    fn from(error: StatBlockError) -> Self {
        let code = |word: &str| Value::Code(clip(word, 40));
        let cause = match error {
            StatBlockError::OutOfRange(error) => return error.into(),
            StatBlockError::InBlock(number, error) => {
                let mut refusal = Self::from(*error);
                refusal.0.insert(0, text!("stat-in-block", number = number));
                return refusal;
            }
            StatBlockError::Word(word) => text!("stat-word", word = code(&word)),
            StatBlockError::Check(word, cause) => {
                text!("stat-check", word = code(&word), cause = Text::from(&cause))
            }
            StatBlockError::Nearly(word, meant) => {
                text!("stat-nearly", word = code(&word), meant = code(meant))
            }
            StatBlockError::BonusMissing(damage) => {
                text!("stat-bonus-missing", damage = code(&damage))
            }
            StatBlockError::Twice(word) => text!("stat-twice", word = code(&word)),
            StatBlockError::NameMissing => text!("stat-name-missing"),
        };
        Self(vec![cause, text!("stat-example")])
    }
}
