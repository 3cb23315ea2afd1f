//! Whether what is typed is an ordinary roll, a buff or a matter for the fight, and whom it names.

use std::sync::Arc;

use super::command::TableCommand;
use super::panel::{StoredRoll, rules_of};
use super::press::{Challenge, Press};
use super::state::{fighters_named, means_everyone};
use super::view::Control;
use crate::action::GiveBuff;
use crate::answer::{Text, Value, clip};
use crate::character::buffs::Buff;
use crate::character::{CharacterRef, LoadedCharacter};
use crate::combat::{Fight, Fighter, Side};
use crate::odds::Meter;
use crate::play::{Caller, Header, Order, Play, Resolved, Stamp, Surroundings};
use crate::store::RequestError;

/// What `/roll` was given beside its text.
#[derive(Clone, Default)]
pub struct Aim {
    pub targets: Option<String>,
    pub actor: Option<String>,
}

pub enum Route {
    Ordinary,
    Table(TableCommand),
    Order(Order),
    /// A buff that has no holder yet.
    ForWhom {
        title: Text,
        order: Order,
        holders: Vec<Holder>,
    },
}

/// One that a buff may be given to.
pub struct Holder {
    pub label: Text,
    /// `None` is the whole party. A stamp is short enough for a button, as a list of characters isn't.
    pub stamp: Option<Stamp>,
}

fn stamp_of(holder: &Fighter) -> Stamp {
    Stamp::of(&format!("{:?}", holder.who))
}

pub fn is_attack(text: &str, around: &Surroundings, meter: &Meter) -> bool {
    let (Some(who), Ok(reading)) = (&around.character, around.reader(meter).read_in_full(text))
    else {
        return false;
    };
    let (entry, check) = (
        reading.entry.map(|position| &who.entries()[position]),
        &reading.line.check,
    );
    !reading.line.secret && reading.line.repeats == 1 && who.is_attack(&reading.name, entry, check)
}

impl Play {
    /// The fight, if the caller may know of it.
    async fn known_fight(&self, caller: &Caller) -> Result<Option<Arc<Fight>>, RequestError> {
        Ok(self
            .store
            .fight(caller.place)
            .await?
            .filter(|fight| fight.has_started() || fight.gm == caller.user))
    }

    /// Everyone who can be named here: the fight's, and the party's characters.
    pub async fn at_hand(&self, caller: &Caller) -> Result<Vec<Fighter>, RequestError> {
        let mut all = self
            .known_fight(caller)
            .await?
            .map(|fight| Fight::clone(&fight))
            .unwrap_or_default();
        for member in self.store.party(caller.place).await? {
            if let Some(who) = member.character.map(|id| CharacterRef {
                user: member.user,
                id,
            }) && all.fighter_of(who).is_none()
            {
                all.add(who, &member.name, Some(member.user));
            }
        }
        Ok(all.fighters)
    }

    /// Whether the character is in a fight that is under way, or will be as soon as it is next touched.
    async fn is_fighting(&self, caller: &Caller, who: CharacterRef) -> bool {
        let Ok(Some(fight)) = self.store.fight(caller.place).await else {
            return false;
        };
        fight.has_started()
            && !fight.removed.contains(&who)
            && self
                .at_hand(caller)
                .await
                .is_ok_and(|all| all.iter().any(|fighter| fighter.who == who))
    }

    pub async fn route(
        &self,
        caller: &Caller,
        around: &Surroundings,
        text: &str,
        aim: Aim,
        is_private: bool,
    ) -> Result<Route, RequestError> {
        let who = around.character.as_deref().filter(|_| aim.actor.is_none());
        if let Some(giver) = who
            && let Some(buff) = giver.gives(text.trim())
        {
            return self
                .give(caller, Some(giver), &buff, aim.targets.as_deref(), false)
                .await;
        }
        let mut is_for_fight = aim.targets.is_some() || aim.actor.is_some();
        if let Some(who) = who.filter(|_| !is_for_fight && !is_private)
            && self.is_fighting(caller, caller.own(who.character.id)).await
        {
            let (text, around) = (
                text.to_owned(),
                Surroundings {
                    presets: self.presets(caller.user).await?,
                    ..around.clone()
                },
            );
            is_for_fight = self
                .work(caller, move |meter| is_attack(&text, &around, meter))
                .await?;
        }
        if !is_for_fight {
            return Ok(Route::Ordinary);
        }
        Ok(Route::Table(TableCommand::Roll {
            text: text.to_owned(),
            targets: aim.targets,
            actor: aim.actor,
            is_private,
        }))
    }

    /// Everyone at hand, and the giver.
    async fn holders(
        &self,
        caller: &Caller,
        giver: Option<&LoadedCharacter>,
    ) -> Result<Vec<Fighter>, RequestError> {
        let mut holders = self.at_hand(caller).await?;
        if let Some(giver) = giver
            && holders
                .iter()
                .all(|holder| holder.who != caller.own(giver.character.id))
        {
            holders.push(Fighter {
                number: 0,
                who: caller.own(giver.character.id),
                player: Some(caller.user),
                name: giver.name().to_owned(),
                side: Side::Party,
            });
        }
        Ok(holders)
    }

    /// Fills in the order of a `Route::ForWhom`.
    pub async fn with_holder(
        &self,
        caller: &Caller,
        order: Order,
        stamp: Option<Stamp>,
    ) -> Result<Order, RequestError> {
        let giver = match order.header.character {
            Some(id) => self.character(caller, caller.own(id)).await?,
            None => None,
        };
        let mut holders = self.holders(caller, giver.as_deref()).await?;
        holders.retain(|holder| {
            holder.side == Side::Party && stamp.is_none_or(|stamp| stamp == stamp_of(holder))
        });
        let to: Vec<_> = holders.iter().map(|holder| holder.who).collect();
        let buff = GiveBuff::readdressed(&order.values, &to)
            .filter(|_| !to.is_empty())
            .ok_or_else(|| text!("character-gone"))?;
        Ok(Order::new(buff, order.header)?)
    }

    /// Without `to` it asks for whom. `is_new` is false for a buff that the giver remembers.
    pub async fn give(
        &self,
        caller: &Caller,
        giver: Option<&LoadedCharacter>,
        buff: &Buff,
        to: Option<&str>,
        is_new: bool,
    ) -> Result<Route, RequestError> {
        let holders = self.holders(caller, giver).await?;
        let party: Vec<_> = holders
            .iter()
            .filter(|holder| holder.side == Side::Party)
            .collect();
        let header = Header::new(giver.map(|giver| giver.character.id), "");
        let action = |to: &[&Fighter]| {
            let to: Vec<_> = to.iter().map(|holder| holder.who).collect();
            if is_new {
                GiveBuff::new(buff, &to)
            } else {
                GiveBuff::again(&buff.name, &to)
            }
        };
        let to = match to {
            _ if holders.is_empty() => return Err(text!("character-needed").into()),
            Some(text) if means_everyone(text) => party,
            Some(text) => fighters_named(&holders, text)?,
            None if holders.len() == 1 => holders.iter().collect(),
            None => {
                let named = |holder: &&Fighter| Holder {
                    label: text!("button-name", name = Value::clipped(&holder.name, 30)),
                    stamp: Some(stamp_of(holder)),
                };
                let mut holders: Vec<_> = party.iter().map(named).collect();
                if party.len() > 1 {
                    holders.push(Holder {
                        label: text!("button-everyone"),
                        stamp: None,
                    });
                }
                return Ok(Route::ForWhom {
                    title: text!("buff-for-whom", name = Value::clipped(&buff.name, 40)),
                    order: Order::new(action(&[]), header)?,
                    holders,
                });
            }
        };
        Ok(Route::Order(Order::new(action(&to), header)?))
    }

    /// The button under an ordinary roll that lets another oppose it, or its roller aim it in a fight.
    pub fn challenge<'a>(
        &'a self,
        caller: &'a Caller,
        resolved: &Resolved,
    ) -> impl Future<Output = Option<Control>> + use<'a> {
        let found = challenge_of(caller, resolved);
        async move {
            let (challenge, may_be_opposed) = found?;
            let who = challenge.character.map(|id| caller.own(id));
            let label = if may_be_opposed {
                text!("button-oppose")
            } else if self.is_fighting(caller, who?).await {
                text!("button-aim")
            } else {
                return None;
            };
            Some(Control::new(
                &label,
                Press::Challenge(challenge),
                caller.language,
            ))
        }
    }
}

/// For a public roll that is an attack or may be opposed, and whether it may be.
fn challenge_of(caller: &Caller, resolved: &Resolved) -> Option<(Challenge, bool)> {
    let ([(check, outcome)], false) = (&resolved.answer.rolled[..], resolved.reply.is_private)
    else {
        return None;
    };
    let actor = resolved
        .participants
        .first()
        .filter(|actor| actor.who.user == caller.user);
    let name = clip(&resolved.reply.name, 24);
    let may_be_opposed = rules_of(check).may_be_opposed(check);
    if !may_be_opposed && !actor?.now.is_attack(&name, None, check) {
        return None;
    }
    let StoredRoll {
        name,
        check,
        total,
        rank,
    } = StoredRoll::new(&name, check, outcome);
    let challenge = Challenge {
        origin: resolved.id,
        user: caller.user,
        character: actor.map(|actor| actor.who.id),
        total,
        rank,
        check,
        name,
    };
    Some((challenge, may_be_opposed))
}
