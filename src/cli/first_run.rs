//! Starting with no command at a terminal, as a double-click does. A host who has no token is guided to one.

use std::path::{Path, PathBuf};

use super::backups;
use super::console::Console;
use super::operate::{self, block_on, load, stop};
use super::output::Stop;
use super::welcome::welcome;
use crate::config::{self, Config, DataFolder, TokenSource, USUAL_DATABASE};
use crate::discord::Application;
use crate::service::Audience;
use crate::store::{has_data, sqlite_path};

pub fn start(path: Option<&Path>, console: &Console) -> Result<(), Stop> {
    let language = console.language;
    let mut config = load(path, language)?;
    if let (None, TokenSource::File(file)) = (&config.token, &config.token_source) {
        let fault = text!("first-run-proxy", file = file.display().to_string());
        return Err(stop(&fault, language));
    }
    let saved_database = DataFolder::find().and_then(|folder| folder.database());
    if let Some(saved) = &saved_database {
        offer_to_stop_before_a_second_database(&config, saved, console)?;
    }

    let is_first_run = config.token.is_none() && saved_database.is_none();
    if is_first_run {
        console.say(&text!("first-run-steps"))?;
        config = get_token(path, &config, console)?;
    } else if needs_new_token(&config, console)? {
        console.say(&text!("first-run-needs-new-token"))?;
        config = get_token(path, &config, console)?;
    }
    if config.token_source == TokenSource::FirstRun && saved_database.is_none() {
        offer_earlier_data(&config, console)?;
    }
    let opens_link =
        is_first_run && has_desktop() && console.confirm(text!("first-run-open-link"))?;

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
fn offer_to_stop_before_a_second_database(
    config: &Config,
    saved: &Path,
    console: &Console,
) -> Result<(), Stop> {
    let Some(new) = new_database(config) else {
        return Ok(());
    };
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
                // In silence the host would paste again, and that would show.
                console.say(&text!("first-run-trying"))?;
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
fn offer_earlier_data(config: &Config, console: &Console) -> Result<(), Stop> {
    let earlier = sqlite_path(USUAL_DATABASE).filter(|path| has_data(path));
    let (Some(earlier), Some(new)) = (earlier, new_database(config)) else {
        return Ok(());
    };
    let file = earlier.display().to_string();
    if console.confirm(text!("first-run-take-data", file = file))? {
        for line in backups::put_back(&earlier, &new, console.language)? {
            console.say(&line)?;
        }
    }
    Ok(())
}

/// The SQLite file that the bot would start from nothing.
fn new_database(config: &Config) -> Option<PathBuf> {
    sqlite_path(&config.database_url).filter(|path| !has_data(path))
}

/// A server that is reached over SSH has no browser to open.
fn has_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_display && !is_set("SSH_CONNECTION")
}
