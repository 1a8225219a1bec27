//! Descriptions of the wire, generated from the Rust types by `UPDATE_WIRE=1 cargo test --lib wire`.

mod answers;
mod openapi;
mod typescript;

/// Fails if the committed file is stale.
fn assert_current(file: &str, text: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    if std::env::var_os("UPDATE_WIRE").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "{file} is stale; run `UPDATE_WIRE=1 cargo test --lib wire`"
    );
}
