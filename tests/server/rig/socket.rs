//! A table's WebSocket, from the client's side.

use super::{PATIENCE, Server};
use serde_json::{Value, json};
use std::net::TcpStream;
use std::time::Instant;
use tungstenite::{HandshakeError, Message, WebSocket};

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// A socket on which nothing has been said, or the status of its refusal.
    pub fn connect(server: &Server, id: &str) -> Result<Socket, u16> {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(format!("ws://{}/api/tables/{id}/live", server.address), stream) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn open(server: &Server, id: &str, hello: Value) -> Socket {
        let mut socket = Socket::connect(server, id).unwrap();
        socket.say(&hello.to_string());
        socket
    }

    pub fn say(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    /// The next message, or the code with which the socket closed; 1006 if there was none.
    pub fn read(&mut self) -> Result<Value, u16> {
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "the socket said nothing");
            match self.0.read() {
                Ok(Message::Text(text)) => return Ok(serde_json::from_str(&text).unwrap()),
                Ok(Message::Close(Some(frame))) => return Err(frame.code.into()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {}
                Err(_) => return Err(1006),
            }
        }
    }

    #[track_caller]
    pub fn next(&mut self) -> Value {
        self.read().expect("the socket closed")
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.next();
            if holds(&message) {
                return message;
            }
        }
    }

    /// Reads to the end, and gives the closing code.
    pub fn closing(&mut self) -> u16 {
        std::iter::repeat_with(|| self.read()).find_map(Result::err).unwrap()
    }

    pub fn ping(&mut self, number: u64) -> Value {
        self.say(&json!({"ping": number}).to_string());
        self.until(|message| message.get("pong").is_some())
    }

    /// Keeps answering the server's pings, as a browser does, until what it returns is dropped.
    pub fn stay(mut self) -> impl Drop {
        struct Staying(TcpStream);
        impl Drop for Staying {
            fn drop(&mut self) {
                let _ = self.0.shutdown(std::net::Shutdown::Both);
            }
        }
        let stream = self.0.get_ref().try_clone().unwrap();
        std::thread::spawn(move || while self.0.read().is_ok() {});
        Staying(stream)
    }
}
