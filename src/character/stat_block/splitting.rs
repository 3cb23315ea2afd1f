//! Where one stat block ends and the next begins.

use super::block::{Block, is_mistyped_check};
use super::items::{Item, Kind, Piece};
use super::names::{key_of, may_end_name, may_open_name};
use super::segments::Break;
use crate::character::stats::HP;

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
        let is_under_name = !self.blocks.is_empty()
            && self.waiting_name().is_some()
            && piece
                .items
                .first()
                .is_some_and(|first| first.field().is_some() && !may_end_name(first));
        if has_name && !is_under_name {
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
