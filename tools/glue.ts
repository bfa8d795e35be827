/** Tidies the JavaScript and the types that wasm-bindgen writes. */

/** Replaces `pattern`, and fails the build if a new wasm-bindgen no longer writes it. */
function swap(source: string, pattern: RegExp, replacement: string): string {
  if (!pattern.test(source)) throw new Error(`wasm-bindgen's output no longer has ${pattern}`);
  return source.replace(pattern, () => replacement);
}

/** The wasm always comes as bytes, so nothing is needed for URLs, responses or old call forms. */
const LOADERS = `function initSync({ module }) {
    const compiled = new WebAssembly.Module(module);
    return __wbg_finalize_init(new WebAssembly.Instance(compiled, __wbg_get_imports()));
}

async function __wbg_init({ module_or_path }) {
    const { instance } = await WebAssembly.instantiate(module_or_path, __wbg_get_imports());
    return __wbg_finalize_init(instance);
}

export {`;

/** wasm-bindgen copies ASCII a character at a time, which is slower than reading the moves. */
const PASS_STRING = `function passStringToWasm0(text, malloc, realloc) {
    let ptr = malloc(text.length, 1) >>> 0;
    const room = getUint8ArrayMemory0().subarray(ptr, ptr + text.length);
    const { read, written } = cachedTextEncoder.encodeInto(text, room);
    WASM_VECTOR_LEN = written;
    if (read < text.length) {
        const rest = cachedTextEncoder.encode(text.slice(read));
        WASM_VECTOR_LEN += rest.length;
        ptr = realloc(ptr, text.length, WASM_VECTOR_LEN, 1) >>> 0;
        getUint8ArrayMemory0().set(rest, ptr + written);
    }
    return ptr;
}`;

/** Frees earlier strings if a later argument is none. Every caller has checked its types. */
const UNWINDING =
  /^ +try \{\n((?: +(?:ptr|len)\d = .*\n)+) +\} catch \(e\) \{[\s\S]*?throw e;\n +\}\n/gm;

/** Casts a number before any string is copied, for the same reason. The call casts it anyway. */
const EARLY_CAST = /^ +const (val\d+) = \+(\w+);\n([\s\S]*?)\b\1\b/m;

/** `core.js`, without what no supported browser needs. */
export function tidyGlue(source: string): string {
  let glue = swap(source, /^async function __wbg_load\(.*^export \{/ms, LOADERS);
  glue = swap(glue, /^function passStringToWasm0\(.*?^\}/ms, PASS_STRING);
  glue = swap(glue, /^if \(!\('encodeInto' in .*?^\}/ms, "");
  glue = glue.replace(/\(typeof FinalizationRegistry === 'undefined'\)\n.*\n +: /g, "");
  while (EARLY_CAST.test(glue)) glue = glue.replace(EARLY_CAST, "$3$2");
  return glue.replace(UNWINDING, "$1").replace(/^if \(Symbol\.dispose\).*/gm, "");
}

/** `core.d.ts`, with only what comes from Rust: the raw instance's types are full of `any`. */
export function tidyTypes(source: string): string {
  const init =
    "export default function init(from: { module_or_path: BufferSource }): Promise<unknown>;\n";
  return swap(source, /^export type InitInput.*/ms, init).replace(/^.*Symbol\.dispose.*\n/gm, "");
}
