/** Builds the crate for wasm, once for each entry point, into `build/<name>/`. */

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ask, root, run, runPackage } from "./run.js";

export const TARGET = "wasm32-unknown-unknown";

/** Where panics begin. wasm has nowhere to print their messages, so they trap at once. */
const PANICS = [
  "::panicking::",
  "::cell::panic_",
  "::slice_error_fail",
  "::slice_index_fail",
  "::len_mismatch_fail",
  "::unwrap_failed",
  "::expect_failed",
  "::raw_vec::handle_error",
  "::capacity_overflow",
  "::handle_alloc_error",
];

/** Only the function table keeps these: the embed formats nothing and has no futures. */
const NEVER_CALLED = ["::fmt::", "js_sys::futures::", "wasm_bindgen::convert::closures::"];

/** The embed is tuned for size and the others for speed. */
export const BUILDS = {
  api: { optLevel: "3", traps: PANICS, passes: ["-O3"] },
  elements: { optLevel: '"z"', traps: [...PANICS, ...NEVER_CALLED], passes: ["-Oz", "--converge"] },
  engine: { optLevel: "3", traps: PANICS, passes: ["-O3"] },
};

export type Build = keyof typeof BUILDS;

/** Adds the wasm target to the toolchain if it is not there. */
export function ensureTarget(): void {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (!libraries) {
    console.error("gridplay needs Rust. Install it from https://rustup.rs and try again.");
    process.exit(1);
  }
  if (!existsSync(libraries)) run("rustup", ["target", "add", TARGET]);
}

function compile(name: Build): string {
  const command = `rustc --locked --package gridplay --lib --crate-type cdylib --profile wasm --target ${TARGET}`;
  const features = `--no-default-features --features wasm-${name}`;
  const config = `--config profile.wasm.package.gridplay.opt-level=${BUILDS[name].optLevel}`;
  run("cargo", `${command} ${features} ${config}`.split(" "), {
    CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128",
  });
  const metadata = JSON.parse(ask("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  return join(metadata.target_directory, TARGET, "wasm", "gridplay.wasm");
}

/** Keeps the declarations that come from Rust; those of the raw instance are full of `any`. */
function tidyTypes(path: string): void {
  const [exported = ""] = readFileSync(path, "utf8").split("export type InitInput");
  const init =
    "export default function init(from: { module_or_path: BufferSource }): Promise<unknown>;";
  writeFileSync(path, `${exported.replace(/^.*Symbol\.dispose.*\n/gm, "")}${init}\n`);
}

/** Writes `core.js`, its types, and `packed.ts`: the wasm, deflated, in base64. */
export function buildWasm(name: Build): void {
  const directory = join(root, "build", name);
  const file = (base: string) => join(directory, base);
  mkdirSync(directory, { recursive: true });
  copyFileSync(compile(name), file("core.wasm"));

  const hash = createHash("sha256").update(readFileSync(file("core.wasm")));
  const stamp = hash.update(readFileSync(new URL(import.meta.url))).digest("hex");
  if (existsSync(file("stamp")) && readFileSync(file("stamp"), "utf8") === stamp) return;

  const bindgen = "run --locked --quiet --package gridplay-bindgen --example bindgen".split(" ");
  run("cargo", [...bindgen, file("core.wasm"), directory, ...BUILDS[name].traps]);
  tidyTypes(file("core.d.ts"));
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const paths = [file("core_bg.wasm"), "--output", file("optimized.wasm")];
  runPackage("binaryen/bin/wasm-opt", [...paths, ...BUILDS[name].passes, ...strip]);
  const packed = deflateSync(readFileSync(file("optimized.wasm")), { level: 9 });
  writeFileSync(file("packed.ts"), `export default "${packed.toString("base64")}" as string;\n`);
  writeFileSync(file("stamp"), stamp);
}
