//! What a button's id carries: `format|owner|action|request`. Posted buttons live for ever, so
//! every format is read for ever.
//!
//! A request too long for an id is cut into pieces, `<3|…|` being the fourth, which its message's
//! buttons share: a click brings the whole message back. One too long even for them is the last
//! line of the message's footer, and each id has `*` in its place.

mod action;
mod request;

pub use action::Action;

use crate::answer::{Request, clip};
use crate::store::Id;
use request::{unpack, written};
use std::collections::BTreeMap;

/// Some of its questions have a layout of their own.
const FIRST_FORMAT: &str = "1";
const FORMAT: &str = "2";
const IN_FOOTER: &str = "*";
const PIECE: char = '<';
/// Of Discord's 100 characters, the rest are for the format, an id of 19 digits and the longest action.
const LONGEST_IN_ID: usize = 100 - "2|9223372036854775807|difficulty+|".len();
/// The same beside `ask` or `do!`.
const LONGEST_IN_OFFER: usize = 100 - "2|9223372036854775807|ask|".len();
/// Leaves room in a footer for the notes and the caption.
const LONGEST_IN_FOOTER: usize = 1600;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::answer::character::Cast;
    use crate::games::CATALOG;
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
