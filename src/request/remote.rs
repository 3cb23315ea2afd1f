//! Which typed rolls go to BCDice-API. What can be scored here stays here.

use super::context::ReadContext;
use super::ids::EventId;
use super::order::{Header, Order};
use super::settings::Settings;
use crate::action::{RollCheck, RollRemote, RollText, Wanted};
use crate::answer::{Refusal, Value, clip};
use crate::games::CATALOG;
use crate::notation::{Cause, Opposed, Parsed, Reading, RemoteCommand, named_game};
use crate::odds::Meter;

/// Stands between a system's id and a text, since an id may hold one colon.
const AFTER_SYSTEM: &str = "::";

/// The text of a roll that is to be this system's, wherever it is typed.
pub fn in_remote_game(id: &str, text: &str) -> String {
    format!("{id}{AFTER_SYSTEM}{text}")
}

/// The channel as it would be with the game that the text begins by naming, and the rest of the text.
fn with_named_game<'t>(text: &'t str, around: &ReadContext) -> Option<(ReadContext, &'t str)> {
    let is_an_id = |id: &str| {
        id.starts_with(char::is_alphabetic)
            && id
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "_.:".contains(c))
    };
    let remote = text.split_once(AFTER_SYSTEM).filter(|(id, _)| is_an_id(id));
    let ours = named_game(text, around.dialect()).map(|(game, rest)| (game.name, rest));
    let (game, rest) = ours.or(remote)?;
    let mut around = around.clone();
    around.settings.game = Some(game.to_owned());
    Some((around, rest))
}

impl Settings {
    /// The id of the channel's game, if only BCDice has that.
    pub fn remote_game(&self) -> Option<&str> {
        let game = self.game.as_deref()?;
        (CATALOG.game_named(game).name() != game).then_some(game)
    }
}

impl ReadContext {
    /// BCDice's id for whatever is played here.
    pub fn system(&self) -> &str {
        let played = self.dialect().played;
        self.settings
            .remote_game()
            .or(played.bcdice_id)
            .unwrap_or(played.name)
    }

    /// A system that only BCDice has may score even plain sums its own way, so what reads here goes there too.
    fn as_remote(
        &self,
        reading: Reading,
        typed: Option<RemoteCommand>,
        meter: &Meter,
    ) -> Option<RemoteCommand> {
        let (line, who) = (reading.line, self.character.as_deref());
        let printed = line.check.to_string();
        // A pick's items are its player's own words.
        if line.check.downcast::<Opposed>().is_some() || printed.starts_with("choice") {
            return None;
        }
        if reading.name.is_empty() {
            let reader = self.reader(meter);
            let is_all_of_it = |typed: &RemoteCommand| {
                reader
                    .read(&typed.text)
                    .is_ok_and(|word| word.check == line.check)
            };
            if let Some(typed) = typed.filter(is_all_of_it) {
                return Some(typed);
            }
        } else {
            // BCDice gives no total, which a fight needs, and pays no costs.
            let entry = who.zip(reading.entry).map(|(who, at)| &who.entries()[at]);
            let has_costs =
                entry.is_some_and(|entry| !entry.costs.is_empty()) || !reading.paid_too.is_empty();
            if has_costs
                || who.is_some_and(|who| who.in_fight.is_some())
                || !line.check.is_ordinary(self.dialect())
            {
                return None;
            }
        }
        Some(RemoteCommand {
            text: printed,
            is_secret: line.secret,
            repeats: line.repeats,
            comment: line.comment,
        })
    }

    /// What would be sent for a text, if it fits the system's pattern.
    fn remote_command(&self, text: &str, meter: &Meter) -> Option<Parsed<RemoteCommand>> {
        let reader = self.reader(meter);
        let is_remote_game = self.settings.remote_game().is_some();
        let mistake = match reader.read_in_full(text) {
            Ok(reading) if is_remote_game => {
                let typed = reader.read_remote(text).and_then(Result::ok);
                return self.as_remote(reading, typed, meter).map(Ok);
            }
            Ok(_) => return None,
            Err(mistake) => mistake,
        };
        let is_for_bcdice = match mistake.cause {
            Cause::WhichGame(_) => true,
            Cause::UnclearName(_) | Cause::UnsetVariable(_) | Cause::TooMuchWork => false,
            // To `201D6` it answers with a total of 0.
            Cause::OutOfRange(_) => {
                is_remote_game && mistake.game != reader.dialect.default.label()
            }
            ref cause => is_remote_game || reader.dialect.is_no_check(cause),
        };
        reader.read_remote(text).filter(|_| is_for_bcdice)
    }

    /// Whether a line of chat that is no check here may be one of BCDice's. It is, while the pattern is still unknown.
    pub(super) fn may_be_remote_in_chat(&self, line: &str, meter: &Meter) -> bool {
        let Some(remote) = &self.settings.remote else {
            return false;
        };
        let reader = self.reader(meter);
        let Some(word) = reader.remote_word_in_chat(line) else {
            return false;
        };
        let fits = match remote.systems.get(self.system()) {
            None => !remote.is_away,
            Some(system) if !word.may_be_secret && system.is_secret(&word.text) => false,
            Some(system) if word.must_match_whole => system.has_whole(&word.text),
            Some(system) => system.may_have(&word.text),
        };
        if !fits {
            return false;
        }
        // Ordinary dice that chat has passed over, as in `2D graphics`, are conversation anywhere.
        let is_ordinary = reader
            .read(line)
            .is_ok_and(|read| read.check.is_ordinary(reader.dialect));
        !is_ordinary && matches!(self.remote_command(line, meter), Some(Ok(_)))
    }
}

impl Order {
    /// As `typed`, for a roll whose total nothing here needs, and which BCDice may therefore make.
    pub fn typed_or_remote(
        text: &str,
        around: &ReadContext,
        meter: &Meter,
    ) -> Result<(Self, bool), Refusal> {
        let Some(remote) = &around.settings.remote else {
            return Self::typed(text, around, meter);
        };
        let named = with_named_game(text, around);
        let (there, rest) = named
            .as_ref()
            .map_or((around, text), |(there, rest)| (there, *rest));
        let is_remote_game = there.settings.remote_game().is_some();
        // One of our games stays in the text, so that buttons which read it again read it the same way.
        let ours = Self::typed(if is_remote_game { rest } else { text }, around, meter);
        let is_no_check = |(order, _): &(Self, bool)| {
            ![RollCheck::KIND.tag, RollText::KIND.tag].contains(&order.kind.tag)
        };
        if ours.as_ref().is_ok_and(is_no_check) {
            return ours;
        }
        let is_a_books_table = ours.as_ref().err() == Some(&Cause::BookTable.into());
        let command = match there.remote_command(rest, meter) {
            Some(Ok(command)) if remote.unread.contains(&command.text) => {
                if ours.is_err() && (is_remote_game || is_a_books_table) {
                    let command = Value::Code(clip(&command.text, 40));
                    return Err(text!("bcdice-cannot-read", command = command).into());
                }
                return ours;
            }
            Some(Ok(command)) => command,
            Some(Err(mistake)) if is_remote_game => return Err(mistake.into()),
            _ => return ours,
        };
        let system = match remote.systems.get(there.system()) {
            Some(system) if system.may_have(&command.text) => system,
            Some(_) if is_a_books_table => return Err(text!("remote-table-of-another-game").into()),
            Some(_) => return ours,
            None if remote.has_failed && !is_remote_game && !is_a_books_table => return ours,
            None => return Err(Wanted::System(there.system().to_owned()).into()),
        };
        let is_secret = command.is_secret || system.is_secret(&command.text);
        let roll = RollRemote {
            system: there.system().to_owned(),
            command: command.text,
            repeats: command.repeats,
        };
        let header = Header::following(EventId::default(), None, &command.comment);
        Ok((Self::new(roll, header)?, is_secret))
    }

    pub fn is_remote(&self) -> bool {
        self.kind.tag == RollRemote::KIND.tag
    }
}
