//! `bindgen INPUT.wasm OUT_DIR [PATTERN…]`: wasm-bindgen, at the version that `Cargo.lock` pins.
//!
//! Each function whose name holds a pattern becomes a trap, and the places of panics are erased.

mod trim;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir, patterns @ ..] = arguments.as_slice() else {
        anyhow::bail!("usage: bindgen INPUT.wasm OUT_DIR [PATTERN…]");
    };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    trim::make_traps(output.wasm_mut(), patterns);
    trim::erase_locations(output.wasm_mut());
    output.emit(out_dir)
}
