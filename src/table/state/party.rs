//! A channel's party.

use serde::{Deserialize, Serialize};

use super::owned_sheet::OwnedSheet;
use crate::character::{Actor, CharacterId, CharacterRef};
use crate::games::CATALOG;
use crate::notation::Line;
use crate::request::Id;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// Who entered it.
    pub user: Id,
    pub name: String,
    pub plays: Plays,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Plays {
    /// One of the user's own.
    Character(CharacterId),
    /// Changes to them last only as long as a fight.
    StatBlock(OwnedSheet),
    /// One check and nothing more, as `Line::to_stored` writes it.
    Check(String),
}

impl Member {
    /// `None` for a member who is only a check.
    pub fn actor(&self) -> Option<Actor> {
        match &self.plays {
            &Plays::Character(id) => Some(Actor::Character(CharacterRef {
                user: self.user,
                id,
            })),
            Plays::StatBlock(OwnedSheet(sheet)) => Some(Actor::StatBlock {
                block: sheet.character.id,
            }),
            Plays::Check(_) => None,
        }
    }

    /// One who is only a check is known by their name.
    pub fn is_same_as(&self, other: &Self) -> bool {
        if self.user != other.user || self.actor() != other.actor() {
            return false;
        }
        self.actor().is_some() || self.name == other.name
    }

    /// The check of a member who is only that, with their name as its comment.
    pub fn line(&self) -> Option<Line> {
        let Plays::Check(stored) = &self.plays else {
            return None;
        };
        Some(Line {
            comment: self.name.clone(),
            ..Line::from_stored(stored, CATALOG.dialect(None)).ok()?
        })
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Party {
    pub own: Vec<Member>,
    /// In a forum's post: the forum's party, which plays there unless the post has its own.
    pub forum_members: Vec<Member>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum PartyOf {
    Channel,
    Forum,
}

impl Party {
    /// Whose party plays here.
    pub fn shown(&self) -> PartyOf {
        if self.own.is_empty() && !self.forum_members.is_empty() {
            PartyOf::Forum
        } else {
            PartyOf::Channel
        }
    }

    pub fn members(&self) -> &[Member] {
        match self.shown() {
            PartyOf::Channel => &self.own,
            PartyOf::Forum => &self.forum_members,
        }
    }

    pub fn list_mut(&mut self, of: PartyOf) -> &mut Vec<Member> {
        match of {
            PartyOf::Channel => &mut self.own,
            PartyOf::Forum => &mut self.forum_members,
        }
    }
}
