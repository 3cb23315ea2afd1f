//! Logs on standard error, without tokens or users' text.

use crate::config::{Config, LogFormat};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub fn start(config: &Config) {
    // The libraries log payloads, and URLs with tokens in them.
    let heard = Targets::new().with_target("saiyomi", config.log_level);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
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
}
