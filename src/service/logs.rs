//! Logs on standard error, without tokens or users' text.

use crate::config::{Config, LogFormat};
use std::io::{IsTerminal, stderr};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::writer::BoxMakeWriter;
use tracing_subscriber::prelude::*;

/// How many lines wait for a terminal that is paused. Later ones are dropped.
const WAITING_LINES: usize = 2000;

/// Dropping what this gives writes the lines that still wait.
pub fn start(config: &Config) -> Option<WorkerGuard> {
    // A Windows console takes no output while text in it is selected, as it is after a stray click. The bot must
    // not wait with it.
    let (writer, guard) = if stderr().is_terminal() {
        let builder = NonBlockingBuilder::default().buffered_lines_limit(WAITING_LINES);
        let (writer, guard) = builder.finish(stderr());
        (BoxMakeWriter::new(writer), Some(guard))
    } else {
        (BoxMakeWriter::new(stderr), None)
    };
    // The libraries log payloads, and URLs with tokens in them.
    let heard = Targets::new().with_target("saiyomi", config.log_level);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(writer)
        .with_target(false);
    let lines = match config.log_format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines
            .json()
            .flatten_event(true)
            .with_current_span(false)
            .with_span_list(false)
            .boxed(),
    };
    tracing_subscriber::registry()
        .with(lines.with_filter(heard))
        .init();
    // A panic's message may quote the text that caused it.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!(
            place,
            detail = panic.payload().downcast_ref::<&str>(),
            "panic"
        );
    }));
    guard
}
