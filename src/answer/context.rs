//! What a question is answered with, beside its options.

use super::character::{CharacterAdvice, Lineup};
use super::{Advise, Refusal};
use crate::character::{Entry, LoadedCharacter};
use crate::notation::{Check, Reader};
use crate::odds::Meter;

/// How the engine reaches a game without naming it.
pub trait Games: Sync {
    fn advice<'a>(&self, check: &'a Check) -> Option<&'a dyn Advise>;

    fn characters_of(&self, who: &LoadedCharacter) -> &'static dyn CharacterAdvice;
}

#[derive(Clone, Copy)]
pub struct AskContext<'a> {
    pub games: &'a dyn Games,
    pub meter: &'a Meter,
    /// Empty unless it takes a party, and that was left out or typed as stat blocks.
    pub lineup: &'a Lineup,
    /// The character whom it is about.
    pub character: Option<&'a LoadedCharacter>,
    /// Their entry that its check came from.
    pub entry: Option<&'a Entry>,
    /// Whether its check was read from their sheet, and so has what their state adds to it.
    pub is_own_check: bool,
    /// It knows the game that is played where it is asked, and the group's tables.
    pub reader: Reader<'a>,
}

impl<'a> AskContext<'a> {
    pub fn own_character(&self) -> Result<&'a LoadedCharacter, Refusal> {
        self.character
            .ok_or_else(|| text!("character-needed").into())
    }
}
