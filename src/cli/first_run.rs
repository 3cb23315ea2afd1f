//! Starting with no command at a terminal, as a double-click does. A host who has no token is guided to one.

use std::path::Path;

use super::backups;
use super::console::Console;
use super::operate::{self, block_on, load, stop};
use super::output::Stop;
use super::welcome::welcome;
use crate::config::{self, Config, DataFolder, TokenSource};
use crate::discord::Application;
use crate::service::Audience;
use crate::store::sqlite_path;

pub fn start(path: Option<&Path>, console: &Console) -> Result<(), Stop> {
    let language = console.language;
    let mut config = load(path, language)?;
    let mut opens_link = false;
    confirm_a_second_database(&config, console)?;
    let database = sqlite_path(&config.database_url);
    let saved_database = DataFolder::find().and_then(|folder| folder.database());
    let has_run_before = saved_database.is_some() && saved_database == database;
    if config.token.is_none() && !has_run_before {
        console.say(&text!("first-run-steps"))?;
        let guided = get_token(path, &config, console)?;
        offer_earlier_data(&config, &guided, console)?;
        opens_link = has_desktop() && console.confirm(text!("first-run-open-link"))?;
        config = guided;
    } else if needs_new_token(&config, console)? {
        console.say(&text!("first-run-needs-new-token"))?;
        config = get_token(path, &config, console)?;
    }

    let greet = |application: &Application| {
        // Neither a lost terminal nor a missing browser is a reason to take the bot offline.
        drop(console.say_all(&welcome(application, &config)));
        if opens_link && open::that_detached(application.fullest_link()).is_err() {
            drop(console.say(&text!("first-run-no-browser")));
        }
    };
    operate::serve(&config, Audience::Host(&greet), language)
}

/// A host who copies the example settings beside the program would otherwise find every character gone.
fn confirm_a_second_database(config: &Config, console: &Console) -> Result<(), Stop> {
    let saved = DataFolder::find().and_then(|folder| folder.database());
    let (Some(saved), Some(new)) = (saved, sqlite_path(&config.database_url)) else {
        return Ok(());
    };
    if has_data(&new) {
        return Ok(());
    }
    let question = text!(
        "first-run-second-database",
        new = new.display().to_string(),
        saved = saved.display().to_string()
    );
    if console.confirm(question)? {
        return Err(console.stopped());
    }
    Ok(())
}

/// A token that the first run didn't save is not its to replace, so then it says where that one is.
fn needs_new_token(config: &Config, console: &Console) -> Result<bool, Stop> {
    let Some(token) = &config.token else {
        return Ok(true);
    };
    let Err(error) = block_on(Application::of_token(token, config.api_proxy.as_ref()))? else {
        return Ok(false);
    };
    let fault = match &config.token_source {
        _ if !error.is_bad_token() => error.explain(),
        TokenSource::FirstRun => return Ok(true),
        TokenSource::Variable => text!("first-run-own-token-refused", place = "DISCORD_TOKEN"),
        TokenSource::File(path) => {
            let path = std::path::absolute(path).unwrap_or(path.clone());
            text!(
                "first-run-own-token-refused",
                place = path.display().to_string()
            )
        }
    };
    Err(stop(&fault, console.language))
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
    if !has_data(&earlier) || new.exists() {
        return Ok(());
    }
    let file = earlier.display().to_string();
    if console.confirm(text!("first-run-take-data", file = file))? {
        console.say(&backups::copy(&earlier, &new, console.language)?)?;
    }
    Ok(())
}

/// `saiyomi check` leaves an empty file.
fn has_data(database: &Path) -> bool {
    database.metadata().is_ok_and(|file| file.len() > 0)
}

/// A server that is reached over SSH has no browser to open.
fn has_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_display && !is_set("SSH_CONNECTION")
}
