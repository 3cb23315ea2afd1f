//! The request to stop: Ctrl+C, SIGTERM, or the closing of the bot's window.

/// Listens from the moment it is called, not from the first wait.
#[cfg(unix)]
pub fn stop() -> std::io::Result<impl Future<Output = ()>> {
    use std::io::IsTerminal;

    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    // Listening would undo `nohup`, which ignores this signal and takes the output off the terminal.
    let mut hangup = if std::io::stderr().is_terminal() {
        Some(signal(SignalKind::hangup())?)
    } else {
        None
    };
    Ok(async move {
        let window_closed = async {
            match &mut hangup {
                Some(hangup) => hangup.recv().await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            _ = window_closed => {}
        }
    })
}

#[cfg(windows)]
pub fn stop() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let mut interrupt = ctrl_c()?;
    let mut terminate = ctrl_break()?;
    let mut window_closed = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = window_closed.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
