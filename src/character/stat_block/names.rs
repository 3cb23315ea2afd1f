//! Which of a piece's words could be an enemy's name.

use super::items::{Field, Item, Kind, Piece, Stat, without_colon};
use crate::character::stats::{self, GUARD, HP};
use crate::notation::{fold, name_key, tidy};

/// A label with a number up to this may be the end of a name: `Attack Dog 2`.
const HIGHEST_NAME_NUMBER: i32 = 20;

pub fn key_of(field: &Field) -> String {
    stats::meaning(&field.label).map_or_else(|| name_key(&field.label), String::from)
}

pub fn is_stray(item: &Item) -> bool {
    matches!(item.kind, Kind::Stray(_))
}

/// `Guard 1`, `Sphinx3` or `R2D2`, as the first word of a block.
pub fn may_open_name(item: &Item) -> bool {
    let Some(field) = item.field() else {
        return true;
    };
    let (is_number, has_colon) = (
        matches!(field.stat, Stat::Number(_)),
        item.typed.contains(|c| ":=".contains(fold(c))),
    );
    match stats::meaning(&field.label) {
        Some(kept) => kept == GUARD && is_number && !has_colon,
        None => is_number || !item.typed.contains(' '),
    }
}

/// `Dog 2` after `Attack`. A characteristic is in capitals, and a Japanese skill has no space before its level.
pub fn may_end_name(item: &Item) -> bool {
    let Some(Field {
        label,
        stat: Stat::Number(1..=HIGHEST_NAME_NUMBER),
    }) = item.field()
    else {
        return false;
    };
    let is_word = label.is_ascii()
        && label.starts_with(char::is_uppercase)
        && label.ends_with(char::is_lowercase);
    is_word && may_open_name(item) && !item.typed.contains(':')
}

impl Piece {
    pub fn has_fields(&self) -> bool {
        self.items.iter().any(|item| item.field().is_some())
    }

    /// How many of its first items are a name, if it begins a block.
    pub fn name_length(&self) -> usize {
        if !self.items.first().is_some_and(may_open_name) {
            return 0;
        }
        let words = 1 + self.items[1..]
            .iter()
            .take_while(|item| item.field().is_none())
            .count();
        // Only before the HP, which nearly every block begins with.
        let is_before_hp = || {
            self.items
                .get(words + 1)
                .and_then(Item::field)
                .is_some_and(|next| key_of(next) == HP)
        };
        words + usize::from(self.items.get(words).is_some_and(may_end_name) && is_before_hp())
    }

    /// `# Act 3`, or `Enemies:`.
    pub fn is_heading(&self) -> bool {
        let has_digit = self.text.contains(|c| fold(c).is_ascii_digit());
        self.text.starts_with(HEADING_MARKS) || (self.text.ends_with([':', '：']) && !has_digit)
    }

    pub fn may_be_a_name(&self) -> bool {
        let has_label = without_colon(&self.text).contains([':', '：']);
        self.text.chars().count() <= 40 && !self.text.ends_with(['。', '.']) && !has_label
    }

    pub fn has_hp(&self) -> bool {
        self.items
            .iter()
            .filter_map(Item::field)
            .any(|field| key_of(field) == HP)
    }
}

const HEADING_MARKS: [char; 4] = ['#', '＃', '■', '◆'];

pub fn as_name(items: &[Item]) -> String {
    let words: Vec<_> = items
        .iter()
        .map(|item| without_colon(item.typed.trim_start_matches(HEADING_MARKS)))
        .collect();
    tidy(&words.join(" "))
}
