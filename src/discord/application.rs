//! The application's settings in the developer portal, and what a host should change there.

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

/// Chat needs a bot user in the server, which the usual link doesn't add.
fn chat_invitation(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot&permissions={}",
        CHAT_PERMISSIONS.bits()
    )
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    flags: u64,
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<Map<String, Json>>,
}

impl Application {
    pub async fn fetch(api: &Api) -> Result<Self, ApiError> {
        serde_json::from_value(api.application().await?).map_err(|_| ApiError::Malformed)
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
    pub fn advice(&self) -> Option<Text> {
        let page = self.portal_page("installation");
        if !self.allows(USER_INSTALL) {
            Some(text!("host-no-user-install", page = page))
        } else if !self.allows(GUILD_INSTALL) {
            Some(text!("host-no-guild-install", page = page))
        } else {
            None
        }
    }

    /// Replies to interactions need no permissions.
    pub fn invitation(&self) -> Text {
        let server = format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=applications.commands",
            self.id
        );
        let account = format!("{server}&integration_type={USER_INSTALL}");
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
            text!("host-chat-ready", link = chat_invitation(self.id))
        } else {
            text!(
                "host-chat-needs-content",
                page = self.portal_page("bot"),
                link = chat_invitation(self.id)
            )
        }
    }
}
