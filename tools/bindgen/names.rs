//! Short names for what the wasm and its JavaScript call each other by.

use walrus::Module;

/// Renames the imports, and the exports but `memory`. Returns the same changes for the
/// JavaScript, as old and new text.
pub fn shorten(module: &mut Module) -> Vec<[String; 2]> {
    let mut changes = Vec::new();
    for (index, import) in module.imports.iter_mut().enumerate() {
        let old = std::mem::replace(&mut import.name, short_name(index));
        changes.push([&old, &import.name].map(|name| format!(" {name}:")));
    }
    let exports = module.exports.iter_mut().filter(|export| export.name != "memory");
    for (index, export) in exports.enumerate() {
        let old = std::mem::replace(&mut export.name, short_name(index));
        for after in "(),.;".chars() {
            changes.push([&old, &export.name].map(|name| format!("wasm.{name}{after}")));
        }
    }
    changes
}

/// `a` to `z`, then `aa`, `bb` and so on.
fn short_name(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8).to_string().repeat(1 + index / 26)
}
