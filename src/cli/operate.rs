//! `serve`, `check` and `health`: the operator's commands.

use super::output::{Stop, failed, print};
use crate::config::Config;
use crate::render::Language;
use crate::service;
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

pub fn serve(path: Option<&Path>, language: Language) -> Result<(), Stop> {
    let config = Config::load(path).map_err(failed)?;
    let token = config
        .token
        .clone()
        .ok_or_else(|| Stop::Failed(language.plain().say(&text!("no-token"))))?;
    block_on(service::serve(&config, &token))?.map_err(failed)
}

pub fn check(path: Option<&Path>) -> Result<(), Stop> {
    let config = Config::load(path).map_err(failed)?;
    let findings = block_on(service::check(&config))?;
    let mut report = String::from("ok      settings\n");
    for (subject, finding) in &findings {
        report += &match finding {
            Ok(detail) => format!("ok      {subject}: {detail}\n"),
            Err(fault) => format!("FAILED  {subject}: {fault}\n"),
        };
    }
    print(report.as_bytes())?;
    if findings.iter().all(|finding| finding.1.is_ok()) {
        Ok(())
    } else {
        Err(failed("not ready to serve"))
    }
}

pub fn health(path: Option<&Path>) -> Result<(), Stop> {
    let config = Config::load(path).map_err(failed)?;
    let address = config.http_listen.ok_or_else(|| {
        failed("set `http_listen` (HTTP_LISTEN), for the bot and for this command")
    })?;
    print(
        block_on(service::ask_health(address))?
            .map_err(failed)?
            .as_bytes(),
    )
}
