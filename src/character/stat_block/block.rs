//! One stat block, as its pieces are gathered: its name, its values and its prose.

use super::StatBlockError;
use super::items::{Field, Item, Kind, Piece, Stat, after_calibre};
use super::names::{as_name, is_stray, key_of};
use super::segments::Break;
use crate::character::stats::{self, ATTACK, HP};
use crate::notation::{fold, tidy};

/// Of a label such as `Bite and hold`, before its last.
const MOST_LABEL_WORDS: usize = 4;

#[derive(Default)]
pub struct Block {
    pub name: String,
    /// A stray word among them is a mistake.
    pub items: Vec<Item>,
    /// Its title and its prose.
    pub notes: Vec<String>,
    /// Whether any of its values stand below its name, as in a book. Such a block may hold prose.
    pub has_lines: bool,
}

/// Makes one label of `Spot Hidden 50%`, and with `is_any_label` of `Magic Points: 13` too.
fn with_long_labels(items: Vec<Item>, is_any_label: bool) -> Vec<Item> {
    let is_label_word = |item: &Item| {
        item.field().is_none()
            && (after_calibre(&item.typed).is_some()
                || !item
                    .typed
                    .contains(|c| fold(c).is_ascii_digit() || fold(c) == ':'))
    };
    let mut joined: Vec<Item> = Vec::new();
    for mut item in items {
        if let Kind::Field(field) = &mut item.kind
            && (matches!(field.stat, Stat::Percent(_))
                || (is_any_label
                    && item.typed.contains(':')
                    && stats::meaning(&field.label).is_none()))
        {
            let mut first = joined.len()
                - joined
                    .iter()
                    .rev()
                    .take_while(|item| is_label_word(item))
                    .count();
            // A remark or a trait before the first word belongs to the value before it.
            first += joined[first..]
                .iter()
                .take_while(|item| !is_stray(item))
                .count();
            if joined.len() - first <= MOST_LABEL_WORDS {
                let mut words: Vec<_> = joined.drain(first..).map(|item| item.typed).collect();
                words.push(field.label.clone());
                field.label = words.join(" ");
            }
        }
        joined.push(item);
    }
    joined
}

/// A mistyped check is refused wherever it stands.
pub fn is_mistyped_check(item: &Item) -> bool {
    let Kind::Stray(StatBlockError::Check(word, _)) = &item.kind else {
        return false;
    };
    let label = word
        .split(|c| fold(c).is_ascii_digit() || fold(c) == ':')
        .next();
    matches!(label.and_then(stats::meaning), Some(ATTACK | stats::DODGE))
}

impl Block {
    /// All of a text as one block, in which nothing may be prose.
    pub fn of_one(pieces: Vec<Piece>, name: Option<&str>) -> Self {
        let mut pieces = pieces
            .into_iter()
            .filter(|piece| !piece.is_heading())
            .peekable();
        let mut block = match (name, pieces.next_if(|_| name.is_none())) {
            (None, Some(first)) => Self::beginning_with(first),
            _ => Self {
                name: tidy(name.unwrap_or_default()),
                ..Self::default()
            },
        };
        for piece in pieces {
            block.items.extend(with_long_labels(piece.items, false));
        }
        block
    }

    pub fn beginning_with(mut piece: Piece) -> Self {
        let items = piece.items.split_off(piece.name_length());
        Self {
            name: as_name(&piece.items),
            items: with_long_labels(items, false),
            ..Self::default()
        }
    }

    pub fn named(piece: &Piece) -> Self {
        Self {
            name: as_name(&piece.items),
            ..Self::default()
        }
    }

    pub fn has(&self, field: &Field) -> bool {
        let key = key_of(field);
        let is_once_only = !matches!(field.stat, Stat::Damage(_)) && key != ATTACK;
        is_once_only
            && self
                .items
                .iter()
                .filter_map(Item::field)
                .any(|own| key_of(own) == key)
    }

    /// Whether a piece that has values is the whole start of another block, with its name.
    pub fn is_followed_by(&self, piece: &Piece) -> bool {
        let (name, values) = piece.items.split_at(piece.name_length());
        let mut fields = values.iter().filter_map(Item::field);
        let Some(first) = name.first() else {
            return false;
        };
        if first.field().is_some() {
            // `Guard 2 hp:11`, and not `STR 70 HP 12`.
            return fields.any(|field| key_of(field) == HP && self.has(field));
        }
        if self.has_lines {
            let is_prose = values.iter().any(is_stray);
            return !is_prose && fields.any(|field| key_of(field) == HP);
        }
        // `Spot Hidden 50%` has a long label, and no name.
        fields.any(|field| !matches!(field.stat, Stat::Percent(_) | Stat::Damage(_)))
    }

    /// A book's block has semicolons in its prose and between its skills.
    pub fn goes_on_past_semicolon(&self, piece: &Piece) -> bool {
        let is_prose = piece.text.starts_with(char::is_lowercase) || !piece.may_be_a_name();
        let is_skill = piece
            .items
            .iter()
            .find_map(Item::field)
            .is_some_and(|first| matches!(first.stat, Stat::Percent(_)));
        self.has_lines && !self.is_followed_by(piece) && (is_prose || is_skill)
    }

    /// Below its name, whatever follows a word that isn't read is prose.
    pub fn go_on_with(&mut self, piece: Piece) {
        self.has_lines |= piece.before >= Break::Line;
        let mut items = with_long_labels(piece.items, self.has_lines);
        if self.has_lines
            && !items.iter().any(is_mistyped_check)
            && let Some(first) = items.iter().position(is_stray)
        {
            let prose: Vec<_> = items.drain(first..).map(|item| item.typed).collect();
            self.notes.push(if first == 0 {
                piece.text
            } else {
                prose.join(" ")
            });
        }
        self.items.extend(items);
    }

    pub fn note(&mut self, pieces: Vec<Piece>) {
        let prose = pieces.into_iter().filter(|piece| !piece.is_heading());
        self.notes.extend(prose.map(|piece| piece.text));
    }
}
