//! Fitting a message's buttons into Discord's ids of 100 characters, and reading a click back.
//!
//! An action that doesn't fit is stored. A question needs no database: the buttons that carry it share it in pieces,
//! since a click brings the whole message back. If it is too long even for them, its checks and names stand in the
//! footer as they were typed, and its code points at those lines.

use std::collections::BTreeMap;

use super::kinds::{Button, FORMAT, Verb};
use crate::request::{Coded, Decoder, Encoder, Id, Request};

const LONGEST_ID: usize = 100;
/// Leaves room in a footer for the notes and the caption.
const LONGEST_FOOTER: usize = 1600;
/// Stands before a piece's number, in place of a button's tag.
const PIECE: &str = "<";
/// Stands between a verb and its piece. No code holds it.
const BEFORE_PIECE: &str = "~p";

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// What the ids of one message rely on. Rows may be added to it one after another.
#[derive(Clone, Default)]
pub struct Packed {
    /// The footer's lines, from its last upward.
    footer: Vec<String>,
    /// Only one question can be in pieces.
    has_pieces: bool,
    /// Random, once anything is stored.
    pub key: Id,
    pub stored: Vec<String>,
}

impl Packed {
    /// They go last in the footer.
    pub fn footer(&self) -> impl Iterator<Item = &String> {
        self.footer.iter().rev()
    }

    pub fn ids(&mut self, owner: Id, buttons: &[&Button]) -> Vec<String> {
        let mut ids: Vec<_> = buttons.iter().map(|button| button.id(owner)).collect();
        while let Some(first) = ids.iter().position(|id| length(id) > LONGEST_ID) {
            if let Button::Question(_, request) = buttons[first] {
                let mut positions = Vec::new();
                let mut verbs = Vec::new();
                for (position, button) in buttons.iter().enumerate() {
                    if let Button::Question(verb, same) = button
                        && same == request
                    {
                        positions.push(position);
                        verbs.push(verb);
                    }
                }
                if let Some(shared) = self.question_ids(owner, request, &verbs) {
                    for (position, id) in positions.into_iter().zip(shared) {
                        ids[position] = id;
                    }
                    continue;
                }
            }
            ids[first] = self.store(std::mem::take(&mut ids[first]));
        }
        ids
    }

    fn store(&mut self, id: String) -> String {
        if self.stored.is_empty() {
            self.key = rand::random_range(1..Id::MAX);
        }
        let position = self
            .stored
            .iter()
            .position(|stored| *stored == id)
            .unwrap_or_else(|| {
                self.stored.push(id);
                self.stored.len() - 1
            });
        Button::Stored {
            key: self.key,
            position,
        }
        .id(0)
    }

    fn question_ids(
        &mut self,
        owner: Id,
        request: &Request,
        verbs: &[&Verb],
    ) -> Option<Vec<String>> {
        if let Some(pieces) = self.in_pieces(owner, &request.encoded(), verbs) {
            return Some(pieces);
        }
        let mut out = Encoder::with_footer(self.footer.clone());
        request.write(&mut out);
        let footer = out.footer().to_vec();
        if footer.iter().map(|line| length(line) + 1).sum::<usize>() > LONGEST_FOOTER {
            return None;
        }
        let code = out.finish();
        let whole =
            |verb: &&Verb| format!("{FORMAT}|{}|q|{}|{code}", owner.encoded(), verb.encoded());
        let mut ids: Vec<_> = verbs.iter().map(whole).collect();
        if ids.iter().any(|id| length(id) > LONGEST_ID) {
            ids = self.in_pieces(owner, &code, verbs)?;
        }
        self.footer = footer;
        Some(ids)
    }

    /// An id for each verb, which together hold the code, if they can.
    fn in_pieces(&mut self, owner: Id, code: &str, verbs: &[&Verb]) -> Option<Vec<String>> {
        let mut rest = code.chars().peekable();
        let mut ids = Vec::new();
        for (number, verb) in verbs.iter().enumerate() {
            let mut id = format!(
                "{FORMAT}|{}|{PIECE}{number}|{}{BEFORE_PIECE}",
                owner.encoded(),
                verb.encoded()
            );
            while let Some(c) = rest.next_if(|c| length(&id) + c.len_utf16() < LONGEST_ID) {
                id.push(c);
            }
            // Discord might trim a space at the end.
            ids.push(id + "|");
        }
        if self.has_pieces || rest.peek().is_some() {
            return None;
        }
        self.has_pieces = true;
        Some(ids)
    }
}

/// An id, taken apart.
struct Parts<'a> {
    owner: Id,
    code: &'a str,
}

impl<'a> Parts<'a> {
    fn of(id: &'a str) -> Option<Self> {
        let [FORMAT, owner, code] = id.splitn(3, '|').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            owner: Id::decoded(owner)?,
            code,
        })
    }

    fn piece(&self) -> Option<Piece<'a>> {
        let (number, rest) = self.code.strip_prefix(PIECE)?.split_once('|')?;
        let (verb, text) = rest.split_once(BEFORE_PIECE)?;
        Some(Piece {
            number: number.parse().ok()?,
            verb: Verb::decoded(verb)?,
            text: text.strip_suffix('|')?,
        })
    }
}

struct Piece<'a> {
    number: usize,
    verb: Verb,
    text: &'a str,
}

pub struct Click {
    /// The user whom the message was made for.
    pub owner: Id,
    pub button: Button,
}

impl Click {
    /// `ids` and `footer` are those of the message that was clicked.
    pub fn read(id: &str, ids: &[&str], footer: &str) -> Option<Self> {
        let parts = Parts::of(id)?;
        let button = match parts.piece() {
            None => Button::read(&mut Decoder::new(parts.code, footer))?,
            Some(own) => {
                let pieces = ids.iter().filter_map(|id| Parts::of(id)?.piece());
                let in_order: BTreeMap<_, _> =
                    pieces.map(|piece| (piece.number, piece.text)).collect();
                let code: String = in_order.into_values().collect();
                Button::Question(own.verb, Request::read(&mut Decoder::new(&code, footer))?)
            }
        };
        Some(Self {
            owner: parts.owner,
            button,
        })
    }

    /// For an id that holds all that it says.
    pub fn of_id(id: &str) -> Option<Self> {
        Self::read(id, &[], "")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::request::{Header, Order};
    use crate::view::Tap;

    /// Three buttons share a question about these checks, and a fourth rolls with this comment.
    fn round_trip(checks: &str, comment: &str) -> Packed {
        let typed = crate::tests::ask(&format!("compare checks:{checks}"));
        let request = crate::tests::answered(&typed).unwrap().request;
        let roll = crate::action::RollCheck::once(
            crate::notation::Line::parse("2D6", crate::tests::dialect())
                .unwrap()
                .check,
        );
        let order = Order::new(roll, Header::new(Some(999_999), comment)).unwrap();
        let step = Verb::Step {
            name: "shinobigami-fumble".to_owned(),
            by: -1,
        };
        let buttons = [
            Button::Question(step, request.clone()),
            Button::Play(Tap::Do {
                in_public: false,
                order,
            }),
            Button::Question(Verb::Post, request.clone()),
            Button::Question(Verb::Csv, request),
        ];
        let mut packed = Packed::default();
        let ids = packed.ids(Id::MAX, &buttons.each_ref());
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        let footer = packed.footer().fold("a note".to_owned(), |above, line| {
            format!("{above}\n{line}")
        });
        for (id, button) in ids.iter().zip(&buttons) {
            assert!(length(id) <= 100, "{id}");
            let mut click = Click::read(id, &ids, &footer).unwrap();
            if let Button::Stored { position, .. } = click.button {
                click = Click::of_id(&packed.stored[position]).unwrap();
            }
            assert_eq!(click.button.id(click.owner), button.id(Id::MAX));
        }
        packed
    }

    fn checks(count: usize) -> String {
        let check = |dice| format!("{dice}DX8>=20 # a🎲| <1|~p · {}", "長".repeat(12));
        (1..=count).map(check).collect::<Vec<_>>().join(",")
    }

    #[test]
    fn a_question_goes_in_its_id_or_in_pieces_or_readably_in_the_footer() {
        let short = round_trip("2D6,1DX", "");
        assert!(!short.has_pieces && short.footer.is_empty() && short.stored.is_empty());
        let longer = round_trip(&checks(3), "");
        assert!(longer.has_pieces && longer.footer.is_empty() && longer.stored.is_empty());
        let longest = round_trip(&checks(6), "");
        assert!(longest.stored.is_empty());
        assert!(matches!(&longest.footer[..], [only] if only.starts_with("1DX8>=20 # a🎲| <1|~p")));
    }

    #[test]
    fn an_action_that_does_not_fit_is_stored_and_never_shown() {
        let packed = round_trip("2D6,1DX", &"崖".repeat(90));
        assert_eq!((packed.stored.len(), packed.footer.len()), (1, 0));
    }

    #[test]
    fn other_ids_are_unreadable() {
        for id in [
            "",
            "3|1|ask|",
            "4|!|cancel",
            "4|1|fly|",
            "4|1|q|a|1|||~f0|1|0|odds",
            "4|1|<0|a~p|",
        ] {
            assert!(Click::read(id, &[id], "").is_none(), "{id}");
        }
    }
}
