//! Starting the program as a double click on a Linux desktop does: with no arguments, a display, and no terminal.

use crate::rig::Server;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};
use tempfile::TempDir;

/// A home folder, with an `xdg-open` that notes what it is asked to open.
struct Desktop(TempDir);

impl Desktop {
    fn new() -> Desktop {
        let home = TempDir::new().unwrap();
        let opener = home.path().join("xdg-open");
        fs::write(&opener, "#!/bin/sh\necho \"$1\" > \"$HOME/opened\"\n").unwrap();
        fs::set_permissions(opener, fs::Permissions::from_mode(0o755)).unwrap();
        Desktop(home)
    }

    fn start(&self, port: &str, args: &[&str]) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_storytable"));
        command.args(args).env_clear().env("HOME", self.0.path()).env("PATH", self.0.path()).env("DISPLAY", ":0");
        command.env("STORYTABLE_DEFAULT_PORT", port).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    }

    fn opened(&self) -> Option<String> {
        let deadline = Instant::now() + Duration::from_secs(60);
        while Instant::now() < deadline {
            match fs::read_to_string(self.0.path().join("opened")) {
                Ok(line) if line.ends_with('\n') => return Some(line.trim().into()),
                _ => thread::sleep(Duration::from_millis(20)),
            }
        }
        None
    }
}

#[test]
fn it_starts_and_opens_the_page() {
    let desktop = Desktop::new();
    let mut program = desktop.start("0", &[]);
    let page =
        desktop.opened().map(|url| ureq::Agent::config_builder().proxy(None).build().new_agent().get(url).call());
    program.kill().and_then(|()| program.wait()).unwrap();
    assert!(page.unwrap().unwrap().body_mut().read_to_string().unwrap().contains("<title>storytable"));
}

#[test]
fn a_second_double_click_opens_the_page_of_the_first_and_a_second_serve_still_fails() {
    let (server, desktop) = (Server::new(), Desktop::new());
    let port = server.address.rsplit(':').next().unwrap();
    assert!(!desktop.start(port, &["serve"]).wait().unwrap().success());
    assert!(desktop.start(port, &[]).wait().unwrap().success());
    assert_eq!(desktop.opened().unwrap(), format!("http://{}", server.address));
}

#[test]
fn a_port_that_another_program_has_is_explained() {
    let (other, desktop) = (TcpListener::bind("127.0.0.1:0").unwrap(), Desktop::new());
    let mut program = desktop.start(&other.local_addr().unwrap().port().to_string(), &[]);
    let mut asker = other.accept().unwrap().0;
    assert!(asker.read(&mut [0; 1024]).unwrap() > 0);
    asker.write_all(b"HTTP/1.0 200 OK\r\n\r\n<title>Printer</title>").unwrap();
    drop(asker);
    assert!(!program.wait().unwrap().success());
    assert!(fs::read_to_string(desktop.opened().unwrap()).unwrap().contains("A program is using that port"));
}
