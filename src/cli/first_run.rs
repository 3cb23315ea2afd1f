//! Starting with no command at a terminal, as a double-click does. A host who has no token is guided to one.

use std::path::Path;

use super::console::Console;
use super::operate::{self, block_on, copy_database, load, stop};
use super::output::Stop;
use super::welcome::welcome;
use crate::config::{self, Config, DataFolder};
use crate::discord::Application;
use crate::service::Audience;
use crate::store::sqlite_path;

pub fn start(path: Option<&Path>, console: &Console) -> Result<(), Stop> {
    let language = console.language;
    let mut config = load(path, language)?;
    let mut opens_link = false;
    if config.token.is_none() {
        console.say(&text!("first-run-steps"))?;
        let guided = get_token(path, &config, console)?;
        offer_earlier_data(&config, &guided, console)?;
        opens_link = has_desktop() && console.confirm(text!("first-run-open-link"))?;
        config = guided;
    } else if saved_token_is_refused(&config, console)? {
        console.say(&text!("first-run-saved-token-refused"))?;
        config = get_token(path, &config, console)?;
    }

    let greet = |application: &Application| {
        // Neither a lost terminal nor a missing browser is a reason to take the bot offline.
        drop(welcome(application, &config, console));
        if opens_link && open::that_detached(application.fullest_link()).is_err() {
            drop(console.say(&text!("first-run-no-browser")));
        }
    };
    operate::serve(&config, Audience::Host(&greet), language)
}

/// A token from anywhere else is not this program's to replace.
fn saved_token_is_refused(config: &Config, console: &Console) -> Result<bool, Stop> {
    let (Some(token), Some(_)) = (&config.token, &config.saved_in) else {
        return Ok(false);
    };
    match block_on(Application::of_token(token, config.api_proxy.as_ref()))? {
        Ok(_) => Ok(false),
        Err(error) if error.is_bad_token() => Ok(true),
        Err(error) => Err(stop(&error.explain(), console.language)),
    }
}

/// Asks for one and saves it. Gives the settings as every later start will read them.
fn get_token(path: Option<&Path>, config: &Config, console: &Console) -> Result<Config, Stop> {
    let language = console.language;
    let folder = DataFolder::find().ok_or_else(|| stop(&text!("first-run-no-home"), language))?;
    let unsaved = |error: std::io::Error| {
        let fault = text!(
            "first-run-unsaved",
            folder = folder.path().display().to_string(),
            detail = error.kind().to_string()
        );
        stop(&fault, language)
    };
    // Before the question, since the portal shows a token only once.
    folder.create().map_err(unsaved)?;

    let token = ask_until_accepted(config, console)?;
    let heading = language.plain().say(&text!("first-run-file-heading"));
    folder.save_token(&token, &heading).map_err(unsaved)?;
    let file = folder.settings_file().display().to_string();
    console.say(&text!("first-run-saved", file = file))?;
    load(path, language)
}

fn ask_until_accepted(config: &Config, console: &Console) -> Result<String, Stop> {
    loop {
        let typed = console.ask_secret(&text!("first-run-ask-token"))?;
        let fault = match config::token(&typed) {
            None if typed.trim().is_empty() => text!("first-run-nothing-pasted"),
            None => text!("first-run-not-a-token"),
            Some(token) => {
                match block_on(Application::of_token(&token, config.api_proxy.as_ref()))? {
                    Ok(_) => return Ok(token),
                    Err(error) if error.is_bad_token() => text!("first-run-token-refused"),
                    Err(error) => text!("first-run-token-untried", cause = error.explain()),
                }
            }
        };
        console.say(&fault)?;
    }
}

/// A host who used to give the token another way would otherwise find every character gone.
fn offer_earlier_data(before: &Config, guided: &Config, console: &Console) -> Result<(), Stop> {
    let (Some(earlier), Some(new)) = (
        sqlite_path(&before.database_url),
        sqlite_path(&guided.database_url),
    ) else {
        return Ok(());
    };
    if !earlier.is_file() || new.exists() {
        return Ok(());
    }
    let file = earlier.display().to_string();
    if console.confirm(text!("first-run-take-data", file = file))? {
        let done = copy_database(&earlier, &new).map_err(|fault| stop(&fault, console.language))?;
        console.say(&done)?;
    }
    Ok(())
}

/// A server that is reached over SSH has no browser to open.
fn has_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_display && !is_set("SSH_CONNECTION")
}
