//! What a button's id carries: `1|owner|action|question`. Posted buttons live for ever, so this format does too.
//!
//! The question is `[tag, fields, repeats, name]` in JSON, without the last two when they say nothing.
//! One too long for an id is the last line of its message's footer, and the id has `*` in its place.

use crate::answer::{Question, Request, Step};
use crate::store::Id;
use serde_json::{Value as Json, json};

const VERSION: &str = "1";
const IN_FOOTER: &str = "*";
/// Of Discord's 100 characters, the rest are for the version, an id of 19 digits and the longest action.
const LONGEST_IN_ID: usize = 100 - "1|9223372036854775807|difficulty+|".len();
/// Leaves room in a footer for the notes and the caption.
const LONGEST_IN_FOOTER: usize = 1600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Step),
    /// One of the question's rolls, by position.
    Roll(usize),
    /// Answers the question in a new message.
    Ask,
    /// Answers the question for the whole channel.
    Post,
    Csv,
    /// Copies a private message to the channel as it is.
    Reveal,
    Presets {
        page: usize,
    },
    ForgetUser,
    ForgetServer,
    Cancel,
}

impl Action {
    const PLAIN: [(Self, &str); 7] = [
        (Self::Ask, "ask"),
        (Self::Post, "post"),
        (Self::Csv, "csv"),
        (Self::Reveal, "reveal"),
        (Self::ForgetUser, "forget-me"),
        (Self::ForgetServer, "forget-server"),
        (Self::Cancel, "cancel"),
    ];

    fn name(&self) -> String {
        match self {
            Self::Step(Step { knob, up }) => format!("{knob}{}", if *up { '+' } else { '-' }),
            Self::Roll(index) => format!("roll:{index}"),
            Self::Presets { page } => format!("presets:{page}"),
            plain => Self::PLAIN
                .iter()
                .find(|entry| entry.0 == *plain)
                .map_or("", |entry| entry.1)
                .to_owned(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        match (name.split_once(':'), name.strip_suffix(['+', '-'])) {
            (Some(("roll", index)), _) => index.parse().ok().map(Self::Roll),
            (Some(("presets", page)), _) => page.parse().ok().map(|page| Self::Presets { page }),
            (_, Some(knob)) => Some(Self::Step(Step {
                knob: knob.to_owned(),
                up: name.ends_with('+'),
            })),
            _ => Self::PLAIN
                .into_iter()
                .find(|entry| entry.1 == name)
                .map(|entry| entry.0),
        }
    }

    pub fn id(&self, owner: Id, question: &str) -> String {
        format!("{VERSION}|{owner}|{}|{question}", self.name())
    }
}

/// A request written down for its buttons.
pub struct Packed {
    pub in_id: String,
    pub in_footer: Option<String>,
}

impl Packed {
    /// `None` for one that even a footer can't hold.
    pub fn new(request: &Request) -> Option<Self> {
        let Json::Object(tagged) = json!(request.question) else {
            return None;
        };
        let (tag, fields) = tagged.into_iter().next()?;
        let fields = if let Json::Object(fields) = fields {
            fields.into_values().collect()
        } else {
            fields
        };
        let text = match (request.repeats, request.name.as_str()) {
            (1, "") => json!([tag, fields]),
            (repeats, name) => json!([tag, fields, repeats, name]),
        }
        .to_string();
        match text.encode_utf16().count() {
            ..=LONGEST_IN_ID => Some(Self {
                in_id: text,
                in_footer: None,
            }),
            length => (length <= LONGEST_IN_FOOTER).then(|| Self {
                in_id: IN_FOOTER.to_owned(),
                in_footer: Some(text),
            }),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Click {
    pub owner: Id,
    pub action: Action,
    pub request: Option<Request>,
}

impl Click {
    pub fn read(id: &str, footer: &str) -> Option<Self> {
        let [VERSION, owner, action, question] = id.splitn(4, '|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let request = match question {
            "" => None,
            IN_FOOTER => Some(unpack(footer.lines().last()?)?),
            _ => Some(unpack(question)?),
        };
        Some(Self {
            owner: owner.parse().ok()?,
            action: Action::named(action)?,
            request,
        })
    }
}

fn unpack(text: &str) -> Option<Request> {
    #[derive(serde::Deserialize)]
    struct Parts(
        String,
        Json,
        #[serde(default)] Option<i32>,
        #[serde(default)] String,
    );
    let Parts(tag, fields, repeats, name) = serde_json::from_str(text).ok()?;
    let question: Question = serde_json::from_value(json!({ tag: fields })).ok()?;
    Some(Request {
        question,
        repeats: repeats.unwrap_or(1),
        name,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answer::{detatoko, dx, utakaze};
    use crate::notation::Line;
    use crate::odds::Game;

    fn line(text: &str) -> Line {
        Line::parse(text, Game::Plain).unwrap()
    }

    fn round_trip(request: &Request) -> Packed {
        let packed = Packed::new(request).unwrap();
        let footer = format!(
            "a note\n{}",
            packed.in_footer.as_deref().unwrap_or_default()
        );
        for action in request.steps().into_iter().map(Action::Step).chain([
            Action::Roll(1),
            Action::Post,
            Action::Csv,
        ]) {
            let id = action.id(Id::MAX, &packed.in_id);
            assert!(id.encode_utf16().count() <= 100, "{id}");
            assert_eq!(
                Click::read(&id, &footer),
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
        let (low, high) = (-9999, 9999);
        let defence = dx::Defence {
            dodge: Some(dx::Dodging::Rolled(line("200DX11-9999"))),
            armor: high,
            guard: Some(high),
            hp: Some(high),
        };
        let requests = [
            dx::Odds {
                dice: 200,
                crit: 11,
                target: Some(low),
                modifier: low,
                extra_dice: 200,
                rerolls: 20,
                encroachment: Some(high),
            }
            .into(),
            dx::Attack::request(line("200DX11-9999"), low, defence).unwrap(),
            dx::Chart {
                crit: 11,
                view: dx::View::Median,
            }
            .into(),
            utakaze::Odds::new(100, Some(high), 20).into(),
            detatoko::Odds::new(100, low, low, high, 20).into(),
            detatoko::Chart {}.into(),
            Request::odds(line("x20 200D1000KH100-9999<=-9999")),
            Request::roll(line("10DX7+4>=30 〈白兵〉判定 | \"*\"")),
        ];
        for request in &requests {
            assert_eq!(round_trip(request).in_footer, None);
        }
    }

    #[test]
    fn a_long_question_travels_in_the_footer() {
        let request = Request::roll(line(&format!("D{} {}", "+D".repeat(199), "🎲".repeat(100))));
        assert!(round_trip(&request).in_footer.is_some());
    }

    #[test]
    fn other_ids_are_unreadable() {
        for id in [
            "",
            "2|1|ask|",
            "1|x|ask|",
            "1|1|fly|",
            "1|1|ask|*",
            "1|1|ask|[\"dx\",[1]]",
            "1|1|ask|[\"roll\",\"x\"]",
        ] {
            assert_eq!(Click::read(id, ""), None, "{id}");
        }
    }
}
