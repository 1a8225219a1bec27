//! The `storytable` command.

/// With the system's allocator, a fifth of a busy server's time goes to allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    storytable::internal::run()
}
