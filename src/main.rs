//! The `storytable` command.

fn main() -> std::process::ExitCode {
    storytable::internal::run()
}
