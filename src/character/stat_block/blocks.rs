//! Where one stat block ends and the next begins, and which of its words are its name.

use super::StatBlockError;
use super::items::{Field, Item, Kind, Piece, Stat, after_calibre, without_colon};
use super::segments::Break;
use crate::character::stats::{self, ATTACK, GUARD, HP};
use crate::notation::{fold, name_key, tidy};

/// A label with a number up to this may be the end of a name: `Attack Dog 2`.
const HIGHEST_NAME_NUMBER: i32 = 20;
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
    has_lines: bool,
}

fn key_of(field: &Field) -> String {
    stats::meaning(&field.label).map_or_else(|| name_key(&field.label), String::from)
}

fn is_stray(item: &Item) -> bool {
    matches!(item.kind, Kind::Stray(_))
}

/// `Guard 1`, `Sphinx3` or `R2D2`, as the first word of a block.
fn may_open_name(item: &Item) -> bool {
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
fn may_end_name(item: &Item) -> bool {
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
    fn has_fields(&self) -> bool {
        self.items.iter().any(|item| item.field().is_some())
    }

    /// How many of its first items are a name, if it begins a block.
    fn name_length(&self) -> usize {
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
    fn is_heading(&self) -> bool {
        let has_digit = self.text.contains(|c| fold(c).is_ascii_digit());
        self.text.starts_with(HEADING_MARKS) || (self.text.ends_with([':', '：']) && !has_digit)
    }

    fn may_be_a_name(&self) -> bool {
        let has_label = without_colon(&self.text).contains([':', '：']);
        self.text.chars().count() <= 40 && !self.text.ends_with(['。', '.']) && !has_label
    }

    fn has_hp(&self) -> bool {
        self.items
            .iter()
            .filter_map(Item::field)
            .any(|field| key_of(field) == HP)
    }
}

const HEADING_MARKS: [char; 4] = ['#', '＃', '■', '◆'];

fn as_name(items: &[Item]) -> String {
    let words: Vec<_> = items
        .iter()
        .map(|item| without_colon(item.typed.trim_start_matches(HEADING_MARKS)))
        .collect();
    tidy(&words.join(" "))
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
fn is_mistyped_check(item: &Item) -> bool {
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

    fn beginning_with(mut piece: Piece) -> Self {
        let items = piece.items.split_off(piece.name_length());
        Self {
            name: as_name(&piece.items),
            items: with_long_labels(items, false),
            ..Self::default()
        }
    }

    fn named(piece: &Piece) -> Self {
        Self {
            name: as_name(&piece.items),
            ..Self::default()
        }
    }

    fn has(&self, field: &Field) -> bool {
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
    fn is_followed_by(&self, piece: &Piece) -> bool {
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
    fn goes_on_past_semicolon(&self, piece: &Piece) -> bool {
        let is_prose = piece.text.starts_with(char::is_lowercase) || !piece.may_be_a_name();
        let is_skill = piece
            .items
            .iter()
            .find_map(Item::field)
            .is_some_and(|first| matches!(first.stat, Stat::Percent(_)));
        self.has_lines && !self.is_followed_by(piece) && (is_prose || is_skill)
    }

    /// Below its name, whatever follows a word that isn't read is prose.
    fn go_on_with(&mut self, piece: Piece) {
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

    fn note(&mut self, pieces: Vec<Piece>) {
        let prose = pieces.into_iter().filter(|piece| !piece.is_heading());
        self.notes.extend(prose.map(|piece| piece.text));
    }
}

/// The blocks between two `;`.
#[derive(Default)]
struct Run {
    blocks: Vec<Block>,
    /// Pieces without values. What follows shows whether they are a name, a title or prose.
    waiting: Vec<Piece>,
}

impl Run {
    fn take(&mut self, piece: Piece) {
        let is_about_an_attack = piece
            .items
            .iter()
            .all(|item| matches!(item.kind, Kind::Trait | Kind::Remark))
            && self.waiting.is_empty();
        let is_only_a_name = self.blocks.is_empty()
            && self.waiting.is_empty()
            && piece.name_length() == piece.items.len();
        let is_mistyped = piece.items.iter().any(is_mistyped_check);
        let has_values =
            (piece.has_fields() || is_mistyped || (is_about_an_attack && !self.blocks.is_empty()))
                && !is_only_a_name;
        if !has_values || (piece.is_heading() && piece.name_length() == piece.items.len()) {
            return self.waiting.push(piece);
        }
        let has_name = match self.blocks.last() {
            Some(last) => last.is_followed_by(&piece),
            None if self.waiting.iter().all(Piece::is_heading)
                && piece
                    .items
                    .first()
                    .is_some_and(|first| first.field().is_none()) =>
            {
                true
            }
            None if self.waiting.is_empty() => true,
            None => {
                Block {
                    has_lines: true,
                    ..Block::default()
                }
                .is_followed_by(&piece)
                    || self.is_after_title(&piece)
            }
        };
        // Under a name of its own, `STR 50 HP 10` is no enemy called STR 50.
        let is_under_name = self.waiting_name().is_some()
            && piece
                .items
                .first()
                .is_some_and(|first| first.field().is_some() && !may_end_name(first));
        if has_name && !(is_under_name && !self.blocks.is_empty()) {
            return self.begin_with_name_in(piece);
        }
        let is_next_block = self.blocks.last().is_none_or(|last| {
            let repeats = piece
                .items
                .iter()
                .filter_map(Item::field)
                .any(|field| last.has(field));
            piece
                .items
                .first()
                .is_some_and(|first| first.field().is_some())
                && (repeats || (!last.has_lines && piece.before >= Break::Line))
        });
        if let Some(position) = self.waiting_name().filter(|_| is_next_block) {
            self.begin_at(position);
        }
        let waiting = std::mem::take(&mut self.waiting);
        if let Some(last) = self.blocks.last_mut() {
            last.note(waiting);
            last.go_on_with(piece);
        }
    }

    /// For the first block's values: whether they have a name of their own, so that what waits is no name.
    fn is_after_title(&self, piece: &Piece) -> bool {
        let first = piece.items.first();
        let begins_with_word = first.is_some_and(|first| first.field().is_none());
        let is_numbered = first.is_some_and(|first| {
            may_end_name(first)
                || self.waiting.iter().all(Piece::is_heading)
                    && may_open_name(first)
                    && !first.typed.contains(' ')
        });
        let has_hp_next = piece
            .items
            .get(1)
            .and_then(Item::field)
            .is_some_and(|next| key_of(next) == HP);
        (begins_with_word && Block::default().is_followed_by(piece)) || (is_numbered && has_hp_next)
    }

    /// The position of the waiting line that names the next block. After another block's prose that is the last that
    /// could. At the start it is the first of its paragraph, since a description may follow it.
    fn waiting_name(&self) -> Option<usize> {
        let is_name = |piece: &Piece| piece.before > Break::Comma && piece.may_be_a_name();
        let is_plain = |piece: &Piece| is_name(piece) && !piece.is_heading();
        let paragraph = self
            .waiting
            .iter()
            .rposition(|piece| piece.before >= Break::Paragraph && is_plain(piece));
        let first = self.waiting.iter().position(is_plain);
        let plain = match paragraph {
            Some(_) => paragraph,
            None if self.blocks.is_empty() => first,
            None => self.waiting.iter().rposition(is_plain),
        };
        plain
            .or(self.waiting.iter().rposition(is_name))
            .or((self.blocks.is_empty() && !self.waiting.is_empty()).then_some(0))
    }

    /// Begins a block that is named by a waiting piece. Those before it are the last block's prose.
    fn begin_at(&mut self, position: usize) {
        let own = self.waiting.split_off(position + 1);
        let mut block = self
            .waiting
            .pop()
            .map(|name| Block::named(&name))
            .unwrap_or_default();
        let earlier = std::mem::take(&mut self.waiting);
        self.blocks.last_mut().unwrap_or(&mut block).note(earlier);
        block.note(own);
        self.blocks.push(block);
    }

    fn begin_with_name_in(&mut self, piece: Piece) {
        let line_start = self
            .waiting
            .iter()
            .rposition(|waiting| waiting.before > Break::Comma);
        let is_title = piece.before == Break::Comma;
        let mut block = Block::beginning_with(piece);
        // `灯台守、正気を失った老人 DEX 40` is one enemy, with a title.
        if let Some(position) =
            line_start.filter(|&position| is_title && !self.waiting[position].is_heading())
        {
            self.begin_at(position);
            if let Some(named) = self.blocks.last_mut() {
                named.notes.push(block.name);
                named.items = block.items;
            }
            return;
        }
        let earlier = std::mem::take(&mut self.waiting);
        self.blocks.last_mut().unwrap_or(&mut block).note(earlier);
        self.blocks.push(block);
    }

    /// Where nothing has a value, each piece is an enemy that has only a name.
    fn finish(mut self) -> Vec<Block> {
        match self.blocks.last_mut() {
            Some(last) => last.note(self.waiting),
            None => {
                let names = self.waiting.iter().filter(|piece| !piece.is_heading());
                self.blocks.extend(names.map(Block::named));
            }
        }
        self.blocks
    }
}

/// Between one HP and the next, the last name after a blank line surely begins a block. Gives their positions.
fn sure_starts(pieces: &[Piece]) -> Vec<usize> {
    let (mut starts, mut candidate, mut has_seen_hp) = (Vec::new(), None, false);
    for (position, piece) in pieces.iter().enumerate() {
        if piece.before == Break::Paragraph
            && !piece.has_fields()
            && piece.may_be_a_name()
            && !piece.is_heading()
        {
            candidate = Some(position);
        }
        if piece.has_hp() {
            let has_own_name = piece
                .items
                .first()
                .is_some_and(|first| first.field().is_none());
            starts.extend(candidate.take().filter(|_| has_seen_hp && !has_own_name));
            has_seen_hp = true;
        }
    }
    starts
}

pub fn split(pieces: Vec<Piece>) -> Vec<Block> {
    let (mut blocks, mut run) = (Vec::new(), Run::default());
    let starts = sure_starts(&pieces);
    for (position, mut piece) in pieces.into_iter().enumerate() {
        if piece.before == Break::Block
            && run
                .blocks
                .last()
                .is_some_and(|last| last.goes_on_past_semicolon(&piece))
        {
            piece.before = Break::Comma;
        }
        if starts.binary_search(&position).is_ok() {
            piece.before = Break::Block;
        }
        if piece.before == Break::Block {
            blocks.extend(std::mem::take(&mut run).finish());
        }
        run.take(piece);
    }
    blocks.extend(run.finish());
    blocks
}
