//! What a host at a terminal reads once the bot is online.

use super::console::Console;
use super::output::Stop;
use crate::config::Config;
use crate::discord::Application;
use crate::store::sqlite_path;

pub fn welcome(application: &Application, config: &Config, console: &Console) -> Result<(), Stop> {
    let (name, link) = (application.name.as_str(), application.fullest_link());
    console.say(&text!("welcome-online", name = name))?;
    if application.joins_servers() {
        console.say(&text!("welcome-server-link", link = link))?;
    } else {
        console.say(&text!("welcome-account-link", link = link))?;
    }

    let mut needs = application.advice();
    if !application.may_read_content() {
        let page = application.portal_page("bot");
        needs.insert(0, text!("welcome-needs-content", page = page));
    }
    if needs.is_empty() {
        console.say(&text!("welcome-portal-done"))?;
    }
    for need in needs {
        console.say(&text!("welcome-portal-need", need = need))?;
    }

    if let Some(path) = sqlite_path(&config.database_url) {
        let file = path.display().to_string();
        console.say(&text!("welcome-data", file = file))?;
    }
    console.say(&text!("welcome-keep-open"))
}
