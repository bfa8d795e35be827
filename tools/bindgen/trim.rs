//! Takes out what stable Rust links in for panic messages, which wasm has nowhere to print.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Makes a trap of each function whose name holds one of `patterns`.
pub fn make_traps(module: &mut Module, patterns: &[String]) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if patterns.iter().any(|pattern| name.contains(pattern))
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes each of `patterns` in the data, and every `core::panic::Location` with the file name
/// that it points to. The names would tell of the machine that made the build.
pub fn erase_data(module: &mut Module, patterns: &[String]) {
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind {
            erase_locations(&mut segment.value, base as usize);
        }
        patterns.iter().for_each(|pattern| erase_text(&mut segment.value, pattern.as_bytes()));
    }
}

fn erase_text(data: &mut [u8], text: &[u8]) {
    while let Some(start) = data.windows(text.len()).position(|window| window == text) {
        data[start..][..text.len()].fill(0);
    }
}

/// A location is four words: the name's address and length, a line and a column.
fn erase_locations(data: &mut [u8], base: usize) {
    let original = data.to_vec();
    let (words, _) = original.as_chunks();
    for (index, location) in words.windows(4).enumerate() {
        let [address, length] = [0, 1].map(|at| u32::from_le_bytes(location[at]) as usize);
        let Some(start) = address.checked_sub(base) else { continue };
        let name = start..start + length + 1;
        if original.get(name.clone()).is_some_and(is_file_name) {
            data[name].fill(0);
            data[4 * index..][..16].fill(0);
        }
    }
}

fn is_file_name(bytes: &[u8]) -> bool {
    bytes.strip_suffix(b".rs\0").is_some_and(|stem| stem.iter().all(|&byte| byte >= b' '))
}
