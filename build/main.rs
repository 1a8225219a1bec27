//! What is made before the crate is compiled: the engine's messages, and for the program its browser client.

mod client;
mod messages;

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    if let Err(error) = messages::build() {
        eprintln!("The messages in {} could not be compiled: {error}", messages::FOLDER);
        return ExitCode::FAILURE;
    }
    if env::var_os("CARGO_FEATURE_APP").is_some()
        && let Err(error) = client::build()
    {
        eprintln!("The browser client could not be built: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
