//! `bindgen core.wasm OUT_DIR [PATTERN…]`: wasm-bindgen, at the version that `Cargo.lock` pins.
//!
//! Each function whose name holds a pattern becomes a trap. The patterns and the places of panics
//! are erased from the data, and imports and exports get short names.

mod names;
mod trim;

use std::fs;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir, patterns @ ..] = arguments.as_slice() else {
        anyhow::bail!("usage: bindgen core.wasm OUT_DIR [PATTERN…]");
    };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    trim::make_traps(output.wasm_mut(), patterns);
    trim::erase_data(output.wasm_mut(), patterns);
    let changes = names::shorten(output.wasm_mut());
    output.emit(out_dir)?;

    let path = Path::new(out_dir).join("core.js");
    let mut glue = fs::read_to_string(&path)?;
    for [old, new] in changes {
        glue = glue.replace(&old, &new);
    }
    Ok(fs::write(path, glue)?)
}
