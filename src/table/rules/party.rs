//! Joining and leaving the party.

use std::sync::Arc;

use crate::answer::{PARTY, Refusal, Text, Value, clip};
use crate::character::{Actor, Character, CharacterId, Sheet, fingerprint};
use crate::games::CATALOG;
use crate::notation::{Line, name_key};
use crate::table::command::PartyCommand;
use crate::table::draft::Draft;
use crate::table::response::{Delivery, Response};
use crate::table::state::{Change, Member, OwnedSheet, PartyOf, Plays};

/// Twelve of them, with their checks, fit one message twice over.
pub const LONGEST_NAME: usize = 40;

fn entries(members: &[Member]) -> Value {
    let entry = |member: &Member| {
        let check = match (&member.plays, member.line()) {
            (_, Some(line)) => Value::from(&line.check),
            (Plays::Check(unreadable), None) => Value::clipped(unreadable, 60),
            (Plays::Character(_) | Plays::StatBlock(_), None) => text!("party-as-character").into(),
        };
        text!("party-entry", name = member.name.as_str(), check = check)
    };
    Value::list(members.iter().map(entry))
}

/// A question needs a member, but a channel's party may be empty.
pub(super) fn check_size(members: &[Member]) -> Result<(), Refusal> {
    if !members.is_empty() {
        PARTY.check_count(members.len())?;
    }
    Ok(())
}

impl Draft<'_> {
    pub fn change_party(&mut self, command: &PartyCommand) -> Result<Response, Refusal> {
        let user = self.caller.user;
        let lines = match command {
            PartyCommand::Join(id) => self.put(vec![self.character_as_member(*id)?])?,
            PartyCommand::Add(text) => self.put(self.members_typed(text)?)?,
            PartyCommand::Clear => self.take(|_| true, text!("party-empty"))?,
            PartyCommand::Remove(None) => {
                self.take(|member| member.user == user, text!("party-not-in"))?
            }
            PartyCommand::Remove(Some(name)) => {
                let is_named = |member: &Member| name_key(&member.name) == name_key(name);
                // Of two with one name, a player means their own.
                let has_own = self
                    .seen()
                    .party()
                    .iter()
                    .any(|member| is_named(member) && member.user == user);
                let unknown = text!("party-unknown", name = Value::clipped(name, LONGEST_NAME));
                self.take(
                    |member| is_named(member) && (member.user == user || !has_own),
                    unknown,
                )?
            }
        };
        Ok(Response::Notice {
            lines,
            delivery: Delivery::Public,
        })
    }

    pub(super) fn set_party(&mut self, of: PartyOf, members: Vec<Member>) -> Result<(), Refusal> {
        check_size(&members)?;
        let list = self.situation.table.party.list_mut(of);
        let mut left: Vec<_> = list.iter().cloned().enumerate().collect();
        left.retain(|(_, member)| !members.contains(member));
        let mut joined = members.clone();
        joined.retain(|member| !list.contains(member));
        if !left.is_empty() || !joined.is_empty() || list.len() != members.len() {
            *list = members;
            self.changes.push(Change::Party { of, left, joined });
            self.situation.sync_with_party();
        }
        Ok(())
    }

    fn member(&self, name: &str, plays: Plays) -> Member {
        Member {
            user: self.caller.user,
            name: clip(name, LONGEST_NAME),
            plays,
        }
    }

    fn character_as_member(&self, id: Option<CharacterId>) -> Result<Member, Refusal> {
        let named = id.map(|id| Actor::Character(self.caller.own(id)));
        let actor = named
            .or(self.seen().in_use())
            .ok_or_else(|| text!("party-add-needs-check"))?;
        Ok(self.member(self.sheet(actor)?.name(), Plays::Character(actor.id())))
    }

    fn block_as_member(&self, sheet: Sheet) -> Member {
        // The same block, entered again, is the same fighter.
        let id = fingerprint(&format!("{} {sheet:?}", self.caller.user)).into();
        let name = sheet.name.clone();
        let loaded = CATALOG.load(Character::new(id, sheet));
        self.member(&name, Plays::StatBlock(OwnedSheet(Arc::new(loaded))))
    }

    fn members_typed(&self, text: &str) -> Result<Vec<Member>, Refusal> {
        let seen = self.seen();
        let context = seen.read_context(seen.in_use());
        if let Some(sheets) =
            context.stat_blocks(|blocks| blocks.are_in(text).then(|| blocks.read_list(text)))
        {
            return Ok(sheets?
                .into_iter()
                .map(|sheet| self.block_as_member(sheet))
                .collect());
        }
        let reader = context.reader(self.meter);
        let lines = reader.read_list(text)?;
        PARTY.check_count(lines.len())?;
        let is_preset = reader.read_formula(text).is_err() && reader.read(text).is_ok();
        let is_alone = lines.len() == 1;
        let mut members = Vec::new();
        for (number, line) in (1..).zip(lines) {
            if line.secret {
                return Err(text!("party-secret").into());
            }
            // A check whose odds can't be worked out would spoil every question about the party.
            line.check.curve(self.meter)?;
            let name = if !line.comment.is_empty() && !is_preset {
                line.comment
            } else if is_alone {
                self.caller.name.clone()
            } else {
                format!("{} {number}", self.caller.name)
            };
            members.push(self.member(&name, Plays::Check(Line::from(line.check).to_stored())));
        }
        Ok(members)
    }

    /// In place of those that the caller added before.
    fn put(&mut self, added: Vec<Member>) -> Result<Vec<Text>, Refusal> {
        let mut members = self.situation.table.party.own.clone();
        let mut replaced: Vec<_> = members
            .extract_if(.., |member| member.user == self.caller.user)
            .collect();
        replaced.retain(|old| !added.contains(old));
        let count = members.len() + added.len();
        let mut lines = vec![text!(
            "party-added",
            members = entries(&added),
            count = count
        )];
        if !replaced.is_empty() {
            lines.push(text!("replaced", old = entries(&replaced)));
        }
        members.extend(added);
        self.set_party(PartyOf::Channel, members)?;
        Ok(lines)
    }

    fn take(
        &mut self,
        is_chosen: impl Fn(&Member) -> bool,
        nobody: Text,
    ) -> Result<Vec<Text>, Refusal> {
        let party = &self.situation.table.party;
        let (taken, rest): (Vec<_>, Vec<_>) = party.members().iter().cloned().partition(is_chosen);
        if taken.is_empty() {
            return Err(nobody.into());
        }
        self.set_party(party.shown(), rest)?;
        Ok(vec![text!("party-removed", members = entries(&taken))])
    }
}
