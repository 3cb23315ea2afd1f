//! The application's settings in the developer portal, and what a host should change there.

use reqwest::Url;
use serde::Deserialize;
use serde_json::{Map, Value as Json};
use serenity::all::{ApplicationId, Permissions};

use super::api::{Api, ApiError};
use crate::answer::Text;

/// Discord's numbers for the two ways to install an application.
pub const GUILD_INSTALL: u64 = 0;
pub const USER_INSTALL: u64 = 1;

/// The flags that grant Message Content, to a reviewed application and to a small one.
const MAY_READ_CONTENT: u64 = 1 << 18 | 1 << 19;

/// View, send, send in threads, embed, attach, and read history, which a reply needs.
pub const CHAT_PERMISSIONS: Permissions = Permissions::from_bits_truncate(274_878_024_704);

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    flags: u64,
    #[serde(default)]
    bot_require_code_grant: bool,
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<Map<String, Json>>,
}

impl Application {
    pub async fn fetch(api: &Api) -> Result<Self, ApiError> {
        serde_json::from_value(api.application().await?).map_err(|_| ApiError::Malformed)
    }

    /// Tries a token, without going online.
    pub async fn of_token(token: &str, proxy: Option<&Url>) -> Result<Self, ApiError> {
        Self::fetch(&Api::new(token, proxy)?).await
    }

    /// Where Discord doesn't say, both ways are tried.
    pub fn allows(&self, installation: u64) -> bool {
        match &self.integration_types_config {
            Some(enabled) if !enabled.is_empty() => enabled.contains_key(&installation.to_string()),
            _ => true,
        }
    }

    /// What would leave the bot connected and mute.
    pub fn fault(&self) -> Option<Text> {
        match self.interactions_endpoint_url.as_deref() {
            None | Some("") => None,
            Some(_) => Some(text!(
                "host-endpoint-set",
                page = self.portal_page("information")
            )),
        }
    }

    /// What the bot can run without.
    pub fn advice(&self) -> Vec<Text> {
        let mut advice = Vec::new();
        let page = self.portal_page("installation");
        if !self.allows(USER_INSTALL) {
            advice.push(text!("host-no-user-install", page = page));
        } else if !self.allows(GUILD_INSTALL) {
            advice.push(text!("host-no-guild-install", page = page));
        }
        if self.bot_require_code_grant {
            advice.push(text!("host-code-grant", page = self.portal_page("bot")));
        }
        advice
    }

    fn link(&self, scope: &str) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope={scope}",
            self.id
        )
    }

    fn account_link(&self) -> String {
        let link = self.link("applications.commands");
        format!("{link}&integration_type={USER_INSTALL}")
    }

    /// Chat needs a bot user in the server, which a link for the commands alone doesn't add.
    fn chat_link(&self) -> String {
        let link = self.link("bot+applications.commands");
        format!("{link}&permissions={}", CHAT_PERMISSIONS.bits())
    }

    pub fn joins_servers(&self) -> bool {
        self.allows(GUILD_INSTALL)
    }

    /// For a host who should not have to choose: it adds all that the portal allows.
    pub fn fullest_link(&self) -> String {
        if self.joins_servers() {
            self.chat_link()
        } else {
            self.account_link()
        }
    }

    /// Replies to interactions need no permissions.
    pub fn invitation(&self) -> Text {
        let (server, account) = (self.link("applications.commands"), self.account_link());
        if !self.allows(USER_INSTALL) {
            text!("host-invite-server", server = server)
        } else if !self.allows(GUILD_INSTALL) {
            text!("host-invite-account", account = account)
        } else {
            text!("host-invite", server = server, account = account)
        }
    }

    pub fn portal_page(&self, page: &str) -> String {
        format!(
            "https://discord.com/developers/applications/{}/{page}",
            self.id
        )
    }

    pub fn may_read_content(&self) -> bool {
        self.flags & MAY_READ_CONTENT != 0
    }

    /// What a host who wants chat has to do.
    pub fn about_chat(&self) -> Text {
        if self.may_read_content() {
            text!("host-chat-ready", link = self.chat_link())
        } else {
            text!(
                "host-chat-needs-content",
                page = self.portal_page("bot"),
                link = self.chat_link()
            )
        }
    }
}
