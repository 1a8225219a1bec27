//! `bindgen ENGINE.wasm DIR` writes the engine and its JavaScript into `DIR`, fit for the oldest browsers.

use anyhow::Context;
use std::fs;
use std::path::PathBuf;
use wasmparser::{Validator, WasmFeatures};

/// An entry of the module's `target_features`. Our code is built without it, but the standard library declares it.
const REFERENCE_TYPES: &[u8] = b"+\x0freference-types";

fn main() -> anyhow::Result<()> {
    let [engine, folder] = [1, 2].map(|place| std::env::args_os().nth(place).map(PathBuf::from));
    let (engine, folder) = engine.zip(folder).context("usage: bindgen ENGINE.wasm DIR")?;
    let mut module = fs::read(&engine).with_context(|| format!("{} could not be read", engine.display()))?;
    // wasm-bindgen would use them, and has no switch but this entry.
    if let Some(sign) = module.windows(REFERENCE_TYPES.len()).rposition(|entry| entry == REFERENCE_TYPES) {
        module[sign] = b'-';
    }
    wasm_bindgen_cli_support::Bindgen::new()
        .input_bytes("engine", module)
        .web(true)?
        .omit_default_module_path(true)
        .demangle(false)
        .remove_name_section(true)
        .generate(&folder)?;

    // Safari 15 has no vector instructions, and Chromium 87 no reference types.
    let floor = WasmFeatures::WASM2 - WasmFeatures::SIMD - WasmFeatures::REFERENCE_TYPES;
    let validated = Validator::new_with_features(floor).validate_all(&fs::read(folder.join("engine_bg.wasm"))?);
    validated.map(drop).context("the engine would not run in the oldest browsers that the page supports")
}
