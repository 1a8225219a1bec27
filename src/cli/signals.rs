//! The ways in which a server is asked to stop: Ctrl-C, a service manager, or the closing of its terminal.
//!
//! Each is listened for from the call on, so that one that comes just after the greeting is not missed.

#[cfg(unix)]
pub fn stop_signal() -> impl Future<Output = ()> {
    use futures_util::future::select_all;
    use tokio::signal::unix::{SignalKind, signal};
    let hangup = (!ignores_hangups()).then(SignalKind::hangup);
    let kinds = [SignalKind::terminate(), SignalKind::interrupt()].into_iter().chain(hangup);
    let mut signals: Vec<_> = kinds.filter_map(|kind| signal(kind).ok()).collect();
    async move {
        match &mut signals[..] {
            [] => std::future::pending().await,
            signals => drop(select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await),
        }
    }
}

/// Whether the program was started with `nohup`, to outlast its terminal.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only the C library can tell how a signal is handled")]
fn ignores_hangups() -> bool {
    // SAFETY: `sigaction` is plain data, for which zeroes are valid, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
pub fn stop_signal() -> impl Future<Output = ()> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};
    let signals = (ctrl_c(), ctrl_close(), ctrl_shutdown());
    async move {
        let (Ok(mut key), Ok(mut window), Ok(mut computer)) = signals else { return std::future::pending().await };
        tokio::select! {
            _ = key.recv() => {}
            _ = window.recv() => {}
            _ = computer.recv() => {}
        }
    }
}
