//! The program as it is started by a double click: with no arguments, by someone who may never see a terminal.

use super::error::CommandError;
use std::io::{self, IsTerminal, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;
use std::{env, fs};

fn has_no_arguments() -> bool {
    env::args_os().len() == 1
}

/// Windows and macOS give a double-clicked program a terminal. A Linux desktop gives it only a display.
fn is_on_a_bare_desktop() -> bool {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    has_no_arguments() && has_display && !io::stdout().is_terminal() && !io::stderr().is_terminal()
}

/// Opens the page in a browser, if a person is there to see it.
pub fn open_page(url: &str) {
    if io::stdout().is_terminal() || is_on_a_bare_desktop() {
        let _ = open::that_detached(url);
    }
}

/// Whether this is a second double click: no arguments, and storytable's own page at the address that was wanted.
pub fn is_running_already(address: SocketAddr) -> bool {
    const PATIENCE: Duration = Duration::from_secs(2);
    let mut page = Vec::new();
    let fetch = |page: &mut Vec<u8>| {
        let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.write_all(format!("GET / HTTP/1.0\r\nHost: {address}\r\n\r\n").as_bytes())?;
        stream.take(64 * 1024).read_to_end(page)
    };
    has_no_arguments()
        && fetch(&mut page).is_ok()
        && String::from_utf8_lossy(&page).contains("<title>storytable</title>")
}

/// Keeps the reason why it could not start in view, where the window would close or there is none.
pub fn keep_in_view(error: &CommandError) {
    let CommandError::Message(message) = error else { return };
    if cfg!(windows) && has_no_arguments() && io::stdin().is_terminal() {
        let _ = writeln!(io::stderr(), "storytable could not start: {message}\nPress Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    } else if is_on_a_bare_desktop()
        && let Some(folders) = directories::ProjectDirs::from("", "", "storytable")
    {
        let note = folders.cache_dir().join("could-not-start.txt");
        let _ = fs::create_dir_all(folders.cache_dir())
            .and_then(|()| fs::write(&note, format!("storytable could not start: {message}\n")))
            .and_then(|()| open::that_detached(&note));
    }
}
