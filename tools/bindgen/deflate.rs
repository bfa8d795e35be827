//! `deflate INPUT OUTPUT`: zlib's format by Zopfli, which searches harder than zlib does.

use std::fs::File;

use zopfli::{Format, Options, compress};

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        anyhow::bail!("usage: deflate INPUT OUTPUT");
    };
    Ok(compress(Options::default(), Format::Zlib, File::open(input)?, File::create(output)?)?)
}
