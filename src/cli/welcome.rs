//! What a host at a terminal reads once the bot is online.

use crate::answer::Text;
use crate::config::Config;
use crate::discord::Application;
use crate::store::sqlite_path;

/// Its paragraphs.
pub fn welcome(application: &Application, config: &Config) -> Vec<Text> {
    let (name, link) = (application.name.as_str(), application.fullest_link());
    let mut paragraphs = vec![text!("welcome-online", name = name)];
    if application.joins_servers() {
        paragraphs.push(text!("welcome-server-link", link = link));
    } else {
        paragraphs.push(text!("welcome-account-link", link = link));
    }

    let mut needs = application.advice();
    if !application.may_read_content() {
        let page = application.portal_page("bot");
        needs.insert(0, text!("welcome-needs-content", page = page));
    }
    if needs.is_empty() {
        paragraphs.push(text!("welcome-portal-done"));
    }
    for need in needs {
        paragraphs.push(text!("welcome-portal-need", need = need));
    }

    if let Some(path) = sqlite_path(&config.database_url) {
        paragraphs.push(text!("welcome-data", file = path.display().to_string()));
    }
    paragraphs.push(text!("welcome-keep-open"));
    paragraphs
}
