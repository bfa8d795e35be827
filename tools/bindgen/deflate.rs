//! `deflate INPUT OUTPUT`: zlib's format by Zopfli, which searches harder than zlib does.

use std::fs::File;

use zopfli::{Format, Options, compress};

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        anyhow::bail!("usage: deflate INPUT OUTPUT");
    };
    // Each lane of a sorted wasm wants blocks of its own.
    let options = Options { maximum_block_splits: 28, ..Options::default() };
    Ok(compress(options, Format::Zlib, File::open(input)?, File::create(output)?)?)
}
