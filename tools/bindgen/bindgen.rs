//! `bindgen core.wasm OUT_DIR`: wasm-bindgen, at the version that `Cargo.lock` pins.

use std::fs;
use std::path::Path;

use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir] = arguments.as_slice() else {
        anyhow::bail!("usage: bindgen core.wasm OUT_DIR");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).typescript(true);
    // The package ships the types for a bundler, which leave out the raw instance and its `any`s.
    let for_package = bindgen.bundler(true)?.generate_output()?;
    let types = for_package.ts().context("wasm-bindgen wrote no types")?;

    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).typescript(true).omit_default_module_path(true);
    // After a panic or a trap an instance is not sound, and `__wbg_reset_state` makes a new one.
    bindgen.reset_state_function(true).web(true)?.generate(out_dir)?;
    Ok(fs::write(Path::new(out_dir).join("package.d.ts"), types)?)
}
