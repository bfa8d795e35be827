//! Writing files, and never over one unasked.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridplay::Lang;
use gridplay::message::Phrase;

use crate::{Failure, phrases};

/// Writes `files`, or none of them if something stands where one would go.
pub fn write_all(
    files: &[(PathBuf, impl AsRef<[u8]>)],
    force: bool,
    lang: Lang,
) -> Result<(), Failure> {
    if let Some((path, phrase)) = files.iter().find_map(|(path, _)| obstacle(path, force)) {
        return Err(Failure(phrase.fill(lang, &[&path.display()])));
    }
    files.iter().try_for_each(|(path, bytes)| {
        write_file(path, bytes.as_ref(), force)
            .map_err(|error| Failure(phrases::CANNOT_WRITE.fill(lang, &[&path.display(), &error])))
    })
}

/// What keeps a file from being written at `path`, and why.
fn obstacle(path: &Path, force: bool) -> Option<(&Path, Phrase)> {
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    if let Some(folder) = path.ancestors().skip(1).find(|path| is_taken(path) && !path.is_dir()) {
        Some((folder, phrases::IN_THE_WAY))
    } else if path.is_dir() {
        Some((path, phrases::IN_THE_WAY))
    } else {
        (is_taken(path) && !force).then_some((path, phrases::EXISTS))
    }
}

fn write_file(path: &Path, bytes: &[u8], force: bool) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // Replacing the name, not the contents, leaves alone whatever a link there points to.
    if force && path.symlink_metadata().is_ok() {
        fs::remove_file(path)?;
    }
    File::create_new(path)?.write_all(bytes)
}
