//! A running server, and requests to it.

use super::{Database, PATIENCE, eventually};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use tempfile::NamedTempFile;

pub struct Server {
    pub address: String,
    pub database: Database,
    process: Child,
    log: NamedTempFile,
    agent: ureq::Agent,
}

pub struct Answer {
    pub status: u16,
    pub text: String,
    pub headers: ureq::http::HeaderMap,
}

impl Answer {
    /// The body of a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(self.status < 300, "{}: {}", self.status, self.text);
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// Asserts a refusal with this status, and these words in its sentence.
    #[track_caller]
    pub fn refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.text);
        let body: Value = serde_json::from_str(&self.text).unwrap();
        assert!(body["error"].as_str().unwrap().contains(words), "{}", self.text);
    }
}

/// The binary, with none of the caller's settings. A file that grows too large is then an error and not a signal.
fn storytable() -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_storytable")]).env_clear();
    command
}

/// Runs a command to its end: what it printed, or else its complaint.
pub fn run(args: &[&str]) -> Result<String, String> {
    let output = storytable().args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

impl Server {
    pub fn new() -> Server {
        Server::with(&[])
    }

    pub fn with(settings: &[(&str, &str)]) -> Server {
        Server::on(&Database::sqlite(), settings)
    }

    pub fn on(database: &Database, settings: &[(&str, &str)]) -> Server {
        let log = NamedTempFile::new().unwrap();
        let mut command = storytable();
        command.args(["serve", "--database", &database.url]).env("STORYTABLE_DEFAULT_PORT", "0");
        command.envs(settings.iter().copied()).stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        let process = command.spawn().unwrap();
        let mut server = Server { address: String::new(), database: database.clone(), process, log, agent };
        let mut greeting = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        let address = greeting.trim().split_once("http://").unwrap_or_else(|| panic!("no address: {}", server.log()));
        server.address = address.1.into();
        server
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Ends the process with this signal, and waits for it.
    pub fn end(&mut self, signal: &str) -> ExitStatus {
        self.signal(signal);
        eventually("the server has ended", || self.process.try_wait().unwrap())
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn metric(&self, name: &str) -> u64 {
        let text = self.get("/metrics", None).text;
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("storytable_{name} ")));
        value.unwrap_or_else(|| panic!("no {name} in {text}")).parse().unwrap()
    }

    pub fn get(&self, path: &str, token: Option<&str>) -> Answer {
        self.try_as("GET", path, token, "").unwrap()
    }

    pub fn post(&self, path: &str, token: Option<&str>, body: Value) -> Answer {
        self.try_as("POST", path, token, &body.to_string()).unwrap()
    }

    pub fn try_as(&self, method: &str, path: &str, token: Option<&str>, body: &str) -> Result<Answer, ureq::Error> {
        let bearer = token.map(|token| format!("Bearer {token}"));
        let headers: Vec<_> = bearer.iter().map(|bearer| ("authorization", bearer.as_str())).collect();
        self.try_send(method, path, &headers, body)
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        self.try_send(method, path, headers, body).unwrap()
    }

    fn try_send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Result<Answer, ureq::Error> {
        let request = ureq::http::Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (head, mut body) = match method {
            "POST" | "PATCH" => self.agent.run(request.body(body)?)?.into_parts(),
            _ => self.agent.run(request.body(())?)?.into_parts(),
        };
        let text = body.with_config().limit(u64::MAX).read_to_string()?;
        Ok(Answer { status: head.status.as_u16(), text, headers: head.headers })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("{}", log.lines().rev().take(20).collect::<Vec<_>>().join("\n"));
        } else {
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}
