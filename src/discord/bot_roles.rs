//! The role that each server has made for the bot.

use dashmap::DashMap;
use serenity::all::GuildId;

use super::api::Api;
use super::gateway::id_in;
use crate::request::Id;

/// A full map starts again.
const MOST_SERVERS: usize = 20_000;

/// By server. A server that has none, or that wouldn't say, isn't asked again.
#[derive(Default)]
pub struct BotRoles(DashMap<Id, Option<Id>>);

impl BotRoles {
    /// `None` where it takes asking Discord.
    pub fn known(&self, guild: Id) -> Option<Option<Id>> {
        self.0.get(&guild).map(|role| *role)
    }

    pub async fn of(&self, api: &Api, guild: Id, bot: Id) -> Option<Id> {
        if let Some(known) = self.known(guild) {
            return known;
        }
        let roles = match api.roles(GuildId::new(guild as u64)).await {
            Err(error) if error.is_passing() => return None,
            listed => listed.unwrap_or_default(),
        };
        let own = roles
            .iter()
            .find(|role| id_in(&role["tags"]["bot_id"]) == Some(bot));
        let role = own.and_then(|role| id_in(&role["id"]));
        if self.0.len() > MOST_SERVERS {
            self.0.clear();
        }
        self.0.insert(guild, role);
        role
    }
}
