//! `serve`, `check`, `health` and `copy-to-postgres`: the operator's commands.

use std::path::Path;
use std::time::{Duration, Instant};

use super::output::{Stop, failed, print};
use crate::answer::Language;
use crate::answer::Text;
use crate::config::Config;
use crate::service::{self, Audience, Finding};
use crate::store::{self, CopyError, Progress, StoreError};

/// Runs `work` and then leaves, without waiting on whatever a library still has going.
pub fn block_on<T>(work: impl Future<Output = T>) -> Result<T, Stop> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(cores.min(8))
        // Each keeps memory of its own. Heavy work takes at most half of them.
        .max_blocking_threads(2 * cores.clamp(2, 16))
        .enable_all()
        .build()
        .map_err(failed)?;
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    Ok(result)
}

pub fn stop(fault: &Text, language: Language) -> Stop {
    failed(language.plain().say(fault))
}

pub fn load(path: Option<&Path>, language: Language) -> Result<Config, Stop> {
    Config::load(path).map_err(|fault| stop(&fault, language))
}

pub fn print_line(line: &Text, language: Language) -> Result<(), Stop> {
    print(format!("{}\n", language.plain().say(line)).as_bytes())
}

pub fn serve(config: &Config, audience: Audience, language: Language) -> Result<(), Stop> {
    let Some(token) = &config.token else {
        return Err(Stop::Failed(language.plain().say(&text!("no-token"))));
    };
    let served = block_on(service::serve(config, token, audience, language))?;
    served.map_err(|fault| stop(&fault, language))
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

pub fn copy_to_postgres(path: Option<&Path>, target: &str, language: Language) -> Result<(), Stop> {
    let config = load(path, language)?;
    let mut last_report = Instant::now();
    let report = |Progress { table, done, rows }: Progress| {
        if done == rows || last_report.elapsed() > Duration::from_secs(1) {
            last_report = Instant::now();
            eprintln!(
                "{}",
                language.plain().say(&text!(
                    "host-copy-progress",
                    table = table,
                    done = done as usize,
                    rows = rows as usize
                ))
            );
        }
    };
    let cause = match block_on(store::copy_to_postgres(
        &config.database_url,
        target,
        report,
    ))? {
        Ok(rows) => return print_line(&text!("host-copy-done", rows = rows as usize), language),
        Err(CopyError::SourceNotSqlite) => text!("host-copy-not-sqlite"),
        Err(CopyError::TargetNotPostgres | CopyError::Database(StoreError::BadUrl)) => {
            text!("host-copy-not-postgres")
        }
        Err(CopyError::SourceUnreadable(error)) => {
            text!("host-copy-no-source", detail = error.to_string())
        }
        Err(CopyError::TargetNotEmpty(table)) => text!("host-copy-not-empty", table = table),
        Err(CopyError::Miscounted(table)) => text!("host-copy-miscounted", table = table),
        Err(CopyError::Database(StoreError::Newer)) => text!("host-database-newer"),
        Err(CopyError::Database(error)) => text!("host-copy-database", detail = error.to_string()),
    };
    Err(stop(&text!("host-copy-failed", cause = cause), language))
}
