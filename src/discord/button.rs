//! What a button's id carries: `format|owner|action|request`. Posted buttons live for ever, so
//! every format is read for ever.
//!
//! The request is `[tag, options, repeats, name, character, entry]` in JSON, without those at the
//! end that say nothing. One too long for an id is cut into pieces, `<3|…|` being the fourth,
//! which its message's buttons share: a click brings the whole message back. One too long even for
//! them is the last line of the message's footer, and each id has `*` in its place.

use crate::answer::character::Cast;
use crate::answer::{Direction, Question, Request, Subject, clip};
use crate::character::CharacterId;
use crate::games::CATALOG;
use crate::notation::Line;
use crate::store::Id;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::fmt;

/// Some of its questions have a layout of their own.
const FIRST_FORMAT: &str = "1";
const FORMAT: &str = "2";
const ROLL_TAG: &str = "roll";
const IN_FOOTER: &str = "*";
const PIECE: char = '<';
/// Of Discord's 100 characters, the rest are for the format, an id of 19 digits and the longest action.
const LONGEST_IN_ID: usize = 100 - "2|9223372036854775807|difficulty+|".len();
/// The same beside `ask` or `do!`.
const LONGEST_IN_OFFER: usize = 100 - "2|9223372036854775807|ask|".len();
/// Leaves room in a footer for the notes and the caption.
const LONGEST_IN_FOOTER: usize = 1600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Step {
        name: String,
        direction: Direction,
    },
    /// One of the question's rolls, by position.
    Roll(usize),
    /// Answers the question in a new message.
    Ask,
    /// Answers the question for the whole channel.
    Post,
    /// Carries out a deed or a roll, as openly as the message that it stands under.
    Do,
    /// The same for the whole channel, from under a private message.
    DoInPublic,
    /// Takes back one record of a character's journal.
    Undo {
        character: CharacterId,
        record: u32,
    },
    /// Imports a character again from their address.
    FetchAgain(CharacterId),
    /// The whole of an answer that was folded.
    More,
    Csv,
    /// Copies a private message to the channel as it is.
    Reveal,
    Presets {
        page: usize,
    },
    /// The help's menu.
    PickTopic,
    /// Shows one topic of the help to the whole channel.
    PostTopic(String),
    ForgetUser,
    ForgetServer,
    Cancel,
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step {
                name,
                direction: Direction::Up,
            } => write!(out, "{name}+"),
            Self::Step {
                name,
                direction: Direction::Down,
            } => write!(out, "{name}-"),
            Self::Roll(index) => write!(out, "roll:{index}"),
            Self::Presets { page } => write!(out, "presets:{page}"),
            Self::PostTopic(name) => write!(out, "post-topic:{name}"),
            Self::PickTopic => out.write_str("topic"),
            Self::Undo { character, record } => write!(out, "undo:{character}:{record}"),
            Self::FetchAgain(character) => write!(out, "fetch:{character}"),
            Self::Do => out.write_str("do"),
            Self::DoInPublic => out.write_str("do!"),
            Self::Ask => out.write_str("ask"),
            Self::Post => out.write_str("post"),
            Self::More => out.write_str("more"),
            Self::Csv => out.write_str("csv"),
            Self::Reveal => out.write_str("reveal"),
            Self::ForgetUser => out.write_str("forget-me"),
            Self::ForgetServer => out.write_str("forget-server"),
            Self::Cancel => out.write_str("cancel"),
        }
    }
}

impl Action {
    fn read(text: &str) -> Option<Self> {
        for (sign, direction) in [('+', Direction::Up), ('-', Direction::Down)] {
            if let Some(name) = text.strip_suffix(sign) {
                return Some(Self::Step {
                    name: name.to_owned(),
                    direction,
                });
            }
        }
        let (word, argument) = text.split_once(':').unwrap_or((text, ""));
        Some(match word {
            "roll" => Self::Roll(argument.parse().ok()?),
            "presets" => Self::Presets {
                page: argument.parse().ok()?,
            },
            "post-topic" => Self::PostTopic(argument.to_owned()),
            "topic" => Self::PickTopic,
            "undo" => {
                let (character, record) = argument.split_once(':')?;
                Self::Undo {
                    character: character.parse().ok()?,
                    record: record.parse().ok()?,
                }
            }
            "fetch" => Self::FetchAgain(argument.parse().ok()?),
            "do" => Self::Do,
            "do!" => Self::DoInPublic,
            "ask" => Self::Ask,
            "post" => Self::Post,
            "more" => Self::More,
            "csv" => Self::Csv,
            "reveal" => Self::Reveal,
            "forget-me" => Self::ForgetUser,
            "forget-server" => Self::ForgetServer,
            "cancel" => Self::Cancel,
            _ => return None,
        })
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::read(id.split('|').nth(2)?)
    }

    pub fn id(&self, owner: Id, request: &str) -> String {
        format!("{FORMAT}|{owner}|{self}|{request}")
    }
}

/// A request written down for its buttons.
pub struct Packed {
    /// One for each button that carries it, or none if even a footer can't hold it.
    pub in_ids: Vec<String>,
    pub in_footer: Option<String>,
}

impl Packed {
    /// For a request that has one button to itself. Its name gives way before it does.
    pub fn within_id(request: &Request) -> Option<String> {
        let mut shortened = request.clone();
        loop {
            let text = written(&shortened);
            if text.encode_utf16().count() <= LONGEST_IN_OFFER {
                return Some(text);
            }
            let length = shortened.name.chars().count();
            shortened.name = match length {
                0 => return None,
                1..=4 => String::new(),
                _ => clip(&shortened.name, length * 3 / 4),
            };
        }
    }

    pub fn new(request: &Request, buttons: usize) -> Self {
        let mut packed = Self {
            in_ids: Vec::new(),
            in_footer: None,
        };
        if buttons == 0 {
            return packed;
        }
        let text = written(request);
        let length = text.encode_utf16().count();
        if length <= LONGEST_IN_ID {
            packed.in_ids = vec![text; buttons];
            return packed;
        }
        let mut pieces = cut(&text);
        if pieces.len() <= buttons {
            pieces.resize(buttons, String::new());
            let numbered = pieces.iter().enumerate();
            packed.in_ids = numbered
                .map(|(index, piece)| format!("{PIECE}{index}|{piece}|"))
                .collect();
        } else if length <= LONGEST_IN_FOOTER {
            packed.in_ids = vec![IN_FOOTER.to_owned(); buttons];
            packed.in_footer = Some(text);
        }
        packed
    }
}

fn cut(text: &str) -> Vec<String> {
    const LONGEST_PIECE: usize = LONGEST_IN_ID - "<24||".len();
    let mut pieces = Vec::new();
    let mut piece = String::new();
    for c in text.chars() {
        if piece.encode_utf16().count() + c.len_utf16() > LONGEST_PIECE {
            pieces.push(std::mem::take(&mut piece));
        }
        piece.push(c);
    }
    pieces.push(piece);
    pieces
}

/// The pieces in these ids, put together again.
fn joined(ids: &[&str]) -> String {
    let piece = |id: &str| -> Option<(usize, String)> {
        let (index, piece) = id
            .splitn(4, '|')
            .nth(3)?
            .strip_prefix(PIECE)?
            .split_once('|')?;
        Some((index.parse().ok()?, piece.strip_suffix('|')?.to_owned()))
    };
    let pieces: BTreeMap<_, _> = ids.iter().filter_map(|id| piece(id)).collect();
    pieces.into_values().collect()
}

fn written(request: &Request) -> String {
    let dialect = CATALOG.dialect(None);
    let mut parts = match &request.subject {
        Subject::Roll(check) => vec![
            json!(ROLL_TAG),
            json!(Line::from(check.clone()).to_stored(dialect)),
        ],
        Subject::Question(question) => vec![
            json!(question.kind().command.tag),
            question.to_stored(dialect),
        ],
    };
    if request.repeats != 1 || !request.name.is_empty() || request.cast.is_some() {
        parts.extend([json!(request.repeats), json!(request.name)]);
    }
    if let Some(Cast { character, entry }) = request.cast {
        parts.push(json!(character));
        parts.extend(entry.map(Json::from));
    }
    Json::Array(parts).to_string()
}

#[derive(Debug, PartialEq)]
pub struct Click {
    pub owner: Id,
    pub action: Action,
    pub request: Option<Request>,
}

impl Click {
    /// `ids` and `footer` are those of the message that was clicked.
    pub fn read(id: &str, ids: &[&str], footer: &str) -> Option<Self> {
        let parts: Vec<_> = id.splitn(4, '|').collect();
        let [format @ (FIRST_FORMAT | FORMAT), owner, action, request] = parts[..] else {
            return None;
        };
        let request = match request {
            "" => None,
            IN_FOOTER => Some(unpack(footer.lines().last()?, format)?),
            _ if request.starts_with(PIECE) => Some(unpack(&joined(ids), format)?),
            _ => Some(unpack(request, format)?),
        };
        Some(Self {
            owner: owner.parse().ok()?,
            action: Action::read(action)?,
            request,
        })
    }
}

/// Read from a list, in this order.
#[derive(Deserialize)]
struct Parts {
    tag: String,
    options: Json,
    #[serde(default)]
    repeats: Option<i32>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    character: Option<CharacterId>,
    #[serde(default)]
    entry: Option<u32>,
}

fn unpack(text: &str, format: &str) -> Option<Request> {
    let Parts {
        tag,
        mut options,
        repeats,
        name,
        character,
        entry,
    } = serde_json::from_str(text).ok()?;
    let dialect = CATALOG.dialect(None);
    let subject = if tag == ROLL_TAG {
        Subject::Roll(Line::from_stored(options.as_str()?, dialect).ok()?.check)
    } else {
        let kind = CATALOG.questions().find(|kind| kind.command.tag == tag)?;
        if format == FIRST_FORMAT {
            options = (kind.command.from_first_format)(options);
        }
        Subject::Question(Question::from_stored(kind, &options, dialect)?)
    };
    Some(Request {
        subject,
        repeats: repeats.unwrap_or(1),
        name,
        cast: character.map(|character| Cast { character, entry }),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{ask, line};

    fn round_trip(request: &Request) -> Packed {
        let mut actions = vec![Action::Roll(1), Action::Post, Action::Csv];
        for step in request.steps() {
            actions.push(Action::Step {
                name: step.name.to_owned(),
                direction: step.direction,
            });
        }
        let packed = Packed::new(request, actions.len());
        let footer = format!(
            "a note\n{}",
            packed.in_footer.as_deref().unwrap_or_default()
        );
        let ids: Vec<_> = actions
            .iter()
            .zip(&packed.in_ids)
            .map(|(action, piece)| action.id(Id::MAX, piece))
            .collect();
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        assert_eq!(ids.len(), actions.len());
        for (id, action) in ids.iter().zip(actions) {
            assert!(id.encode_utf16().count() <= 100, "{id}");
            assert_eq!(
                Click::read(id, &ids, &footer),
                Some(Click {
                    owner: Id::MAX,
                    action,
                    request: Some(request.clone())
                })
            );
        }
        packed
    }

    #[test]
    fn questions_at_their_limits_fit_an_id_and_read_back() {
        for request in [
            ask(
                "dx odds dice:192 crit:11 target:-9999 modifier:-9999 extra_dice:200 rerolls:20 encroachment:9999",
            ),
            ask(
                "dx attack check:200DX11-9999 dodge:200DX11-9999 power:-9999 armor:9999 guard:9999 hp:9999",
            ),
            ask("dx chart crit:11 view:median"),
            ask("utakaze odds dice:100 target:9999 rerolls:20"),
            ask("detatoko odds rank:100 target:-9999 modifier:-9999 flag:9999 rerolls:20"),
            ask("detatoko chart"),
            Request::odds(line("x20 200D1000KH100-9999<=-9999"), &CATALOG).unwrap(),
            Request::roll(line("10DX7+4>=30 〈白兵〉判定 | \"*\"")),
            Request {
                cast: Some(Cast {
                    character: 999_999,
                    entry: Some(500),
                }),
                ..Request::roll(line("10DX7+4"))
            },
        ] {
            assert_eq!(round_trip(&request).in_footer, None);
        }
    }

    #[test]
    fn a_longer_question_is_shared_among_its_buttons() {
        let packed = round_trip(&Request::roll(line(&format!(
            "2D6 {}",
            "🎲| <1|".repeat(20)
        ))));
        assert!(packed.in_footer.is_none() && packed.in_ids[2].len() > 20);
    }

    #[test]
    fn the_longest_travel_in_the_footer() {
        let request = Request::roll(line(&format!("D{} {}", "+D".repeat(199), "🎲".repeat(100))));
        assert!(round_trip(&request).in_footer.is_some());
    }

    #[test]
    fn other_ids_are_unreadable() {
        for id in [
            "",
            "9|1|ask|",
            "1|x|ask|",
            "1|1|fly|",
            "1|1|ask|*",
            "2|1|ask|<0|[|",
            "1|1|ask|[\"gm\",[1]]",
            "1|1|ask|[\"roll\",\"x\"]",
        ] {
            assert_eq!(Click::read(id, &[id], ""), None, "{id}");
        }
    }
}
