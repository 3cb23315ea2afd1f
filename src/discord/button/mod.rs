//! What a button's id carries: `format|owner|action|payload`. The payload is a question or an order.
//!
//! One that is too long for an id is cut into pieces, `<3|…|` being the fourth, which the buttons that
//! carry it share: a click brings the whole message back. One too long even for them is a line of the
//! message's footer, and each id has `*0` in its place, for the last line.

mod action;

pub use action::ButtonAction;

use crate::play::from_base36;
use crate::store::Id;
use action::FORMAT;
use std::collections::BTreeMap;

const IN_FOOTER: char = '*';
const PIECE: char = '<';
const LONGEST_ID: usize = 100;
/// Leaves room in a footer for the notes and the caption.
const LONGEST_FOOTER: usize = 1600;

/// A button before it has an id.
pub struct Unpacked<'a> {
    pub action: ButtonAction,
    pub payload: &'a str,
}

/// The ids of one message's buttons.
#[derive(Default)]
pub struct Packed {
    /// `None` for one whose payload even the footer can't hold.
    pub ids: Vec<Option<String>>,
    /// They go last in the footer.
    pub footer: Vec<String>,
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

impl Packed {
    pub fn new(owner: Id, buttons: &[Unpacked]) -> Self {
        let mut packed = Self {
            ids: buttons
                .iter()
                .map(|button| Some(button.action.id(owner, button.payload)))
                .collect(),
            footer: Vec::new(),
        };
        let mut has_pieces = false;
        while let Some(first) = packed
            .ids
            .iter()
            .position(|id| id.as_ref().is_some_and(|id| length(id) > LONGEST_ID))
        {
            let payload = buttons[first].payload;
            let carriers: Vec<_> = (0..buttons.len())
                .filter(|&at| buttons[at].payload == payload)
                .collect();
            let actions: Vec<_> = carriers.iter().map(|&at| &buttons[at].action).collect();
            let pieces = cut(payload, owner, &actions).filter(|_| !has_pieces);
            has_pieces |= pieces.is_some();
            let ids = pieces.or_else(|| {
                let used: usize = packed.footer.iter().map(|line| length(line)).sum();
                if used + length(payload) > LONGEST_FOOTER {
                    return None;
                }
                let mark = format!("{IN_FOOTER}{}", packed.footer.len());
                packed.footer.insert(0, payload.to_owned());
                Some(
                    actions
                        .iter()
                        .map(|action| action.id(owner, &mark))
                        .collect(),
                )
            });
            for (place, &at) in carriers.iter().enumerate() {
                packed.ids[at] = ids.as_ref().map(|ids| ids[place].clone());
            }
        }
        packed
    }
}

/// An id for each action, which together hold the payload, if they can.
fn cut(payload: &str, owner: Id, actions: &[&ButtonAction]) -> Option<Vec<String>> {
    let mut rest = payload.chars().peekable();
    let mut ids = Vec::new();
    for (index, action) in actions.iter().enumerate() {
        let mut id = action.id(owner, &format!("{PIECE}{index}|"));
        while let Some(c) = rest.next_if(|c| length(&id) + c.len_utf16() < LONGEST_ID) {
            id.push(c);
        }
        ids.push(id + "|");
    }
    rest.peek().is_none().then_some(ids)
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
    pub action: ButtonAction,
    pub payload: String,
}

impl Click {
    /// `ids` and `footer` are those of the message that was clicked.
    pub fn read(id: &str, ids: &[&str], footer: &str) -> Option<Self> {
        let [FORMAT, owner, action, payload] = id.splitn(4, '|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let payload = match payload.strip_prefix(IN_FOOTER) {
            Some(line) => footer.lines().nth_back(line.parse().ok()?)?.to_owned(),
            None if payload.starts_with(PIECE) => joined(ids),
            None => payload.to_owned(),
        };
        Some(Self {
            owner: from_base36(owner)?,
            action: ButtonAction::read(action)?,
            payload,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three buttons share the first payload. Gives the lines that the footer took.
    fn round_trip(shared: &str, own: &str) -> usize {
        let step = ButtonAction::Step {
            name: "shinobigami-fumble".to_owned(),
            by: -1,
        };
        let buttons = [
            (step, shared),
            (ButtonAction::Do, own),
            (ButtonAction::Post, shared),
            (ButtonAction::Csv, shared),
        ];
        let buttons = buttons.map(|(action, payload)| Unpacked { action, payload });
        let packed = Packed::new(Id::MAX, &buttons);
        let footer = format!("a note\n{}", packed.footer.join("\n"));
        let ids: Vec<_> = packed.ids.iter().map(|id| id.as_deref().unwrap()).collect();
        for (id, Unpacked { action, payload }) in ids.iter().zip(buttons) {
            assert!(length(id) <= 100, "{id}");
            assert_eq!(
                Click::read(id, &ids, &footer),
                Some(Click {
                    owner: Id::MAX,
                    action,
                    payload: payload.to_owned()
                })
            );
        }
        packed.footer.len()
    }

    #[test]
    fn a_payload_goes_in_its_id_or_in_pieces_or_in_the_footer() {
        let text = |copies| "a🎲| <1|".repeat(copies);
        assert_eq!(round_trip(&text(5), &text(6)), 0);
        assert_eq!(round_trip(&text(20), &text(6)), 0);
        assert_eq!(round_trip(&text(20), &text(21)), 1);
        assert_eq!(round_trip(&text(90), &text(91)), 2);
    }

    #[test]
    fn other_ids_are_unreadable() {
        for id in ["", "2|1|ask|", "3|!|ask|", "3|1|fly|", "3|1|ask|*0"] {
            assert_eq!(Click::read(id, &[id], ""), None, "{id}");
        }
    }
}
