//! `serve`, `check` and `health`: the operator's commands.

use super::output::{Stop, failed, print};
use crate::answer::Text;
use crate::config::Config;
use crate::render::Language;
use crate::service::{self, Finding};
use std::path::Path;

/// Runs `work` and then leaves, without waiting on whatever a library still has going.
fn block_on<T>(work: impl Future<Output = T>) -> Result<T, Stop> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(cores.min(8))
        .enable_all()
        .build()
        .map_err(failed)?;
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    Ok(result)
}

fn stop(fault: &Text, language: Language) -> Stop {
    failed(language.plain().say(fault))
}

fn load(path: Option<&Path>, language: Language) -> Result<Config, Stop> {
    Config::load(path).map_err(|fault| stop(&fault, language))
}

fn print_line(line: &Text, language: Language) -> Result<(), Stop> {
    print(format!("{}\n", language.plain().say(line)).as_bytes())
}

pub fn serve(path: Option<&Path>, language: Language) -> Result<(), Stop> {
    let config = load(path, language)?;
    let Some(token) = &config.token else {
        return Err(Stop::Failed(language.plain().say(&text!("no-token"))));
    };
    block_on(service::serve(&config, token, language))?.map_err(|fault| stop(&fault, language))
}

pub fn check(path: Option<&Path>, language: Language) -> Result<(), Stop> {
    let config = load(path, language)?;
    let mut ready = true;
    for finding in block_on(service::check(&config))? {
        let line = match finding {
            Finding::Sound(finding) => text!("host-check-ok", finding = finding),
            Finding::Advice(finding) => text!("host-check-note", finding = finding),
            Finding::Fault(finding) => {
                ready = false;
                text!("host-check-failed", finding = finding)
            }
        };
        print_line(&line, language)?;
    }
    if ready {
        Ok(())
    } else {
        Err(stop(&text!("host-not-ready"), language))
    }
}

pub fn health(path: Option<&Path>, language: Language) -> Result<(), Stop> {
    let Some(address) = load(path, language)?.http_listen else {
        return Err(stop(&text!("host-no-listener"), language));
    };
    match block_on(service::ask_health(address))? {
        Ok(report) => print_line(&report, language),
        Err(fault) => Err(stop(&fault, language)),
    }
}
