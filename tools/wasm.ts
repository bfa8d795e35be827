/** Builds the crate for wasm, once for each entry point, into `build/<name>/`. */

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { tidyGlue, tidyTypes } from "./glue.js";
import { sortIntoLanes } from "./pack.js";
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

/** Text that only those functions read: panic messages, and the digit pairs of `core::fmt`. */
const DEAD_TEXT = [
  "slice index starts at ",
  "index out of bounds: the len is ",
  " but the index is ",
  " but ends at ",
  "range start index ",
  "range end index ",
  " out of range for slice of length ",
  "capacity overflow",
  "attempt to calculate the remainder with a divisor of zero",
  "RefCell already mutably borrowed",
  "RefCell already borrowed",
  "closure invoked recursively or after being dropped",
  "Tried to shrink to a larger capacity",
  Array.from({ length: 100 }, (_, pair) => `${pair}`.padStart(2, "0")).join(""),
];

/** Rebuilds the control flow, which opens new savings. */
const RESHAPE = ["--flatten", "--rereloop", "-Oz", "-Oz"];

const FAST = { optLevel: "3", flags: [], unused: PANICS, passes: ["-O3"] };

const SMALL = {
  optLevel: '"z"',
  // With the data below the stack, its addresses take two bytes and not four.
  flags: ["-Clink-arg=--no-stack-first", "-Cllvm-args=-inline-threshold=10"],
  unused: [...PANICS, ...NEVER_CALLED, ...DEAD_TEXT],
  passes: [
    "--low-memory-unused",
    "-Oz",
    "--gufa",
    ...RESHAPE,
    ...RESHAPE,
    "--reorder-functions-by-name",
  ],
};

/** The embed is tuned for size and the others for speed. */
export const BUILDS = { api: FAST, elements: SMALL, engine: FAST };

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
  run("cargo", [...`${command} ${features} ${config} --`.split(" "), ...BUILDS[name].flags], {
    CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128",
  });
  const metadata = JSON.parse(ask("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  return join(metadata.target_directory, TARGET, "wasm", "gridplay.wasm");
}

/** Runs one of the programs in `tools/bindgen/`. */
function runTool(name: string, args: string[]): void {
  const command = `run --locked --quiet --package gridplay-bindgen --example ${name}`;
  run("cargo", [
    ...`${command} --config profile.dev.package.zopfli.opt-level=3`.split(" "),
    ...args,
  ]);
}

/** A hash of `wasm` and of the code that turns it into the other files. */
function stampOf(wasm: string): string {
  const tools = readdirSync(join(root, "tools/bindgen")).map((file) => `tools/bindgen/${file}`);
  const scripts = ["tools/wasm.ts", "tools/glue.ts", "tools/pack.ts", "www/shared/lanes.ts"];
  const hash = createHash("sha256");
  for (const path of [wasm, ...tools, ...scripts]) hash.update(readFileSync(resolve(root, path)));
  return hash.digest("hex");
}

/** Writes `core.js`, its types, and `packed.ts`: the wasm, sorted and deflated, in base64. */
export function buildWasm(name: Build): void {
  const directory = join(root, "build", name);
  const file = (base: string) => join(directory, base);
  const text = (base: string) => readFileSync(file(base), "utf8");
  mkdirSync(directory, { recursive: true });
  copyFileSync(compile(name), file("core.wasm"));
  const stamp = stampOf(file("core.wasm"));
  if (existsSync(file("stamp")) && text("stamp") === stamp) return;
  rmSync(file("stamp"), { force: true });

  runTool("bindgen", [file("core.wasm"), directory, ...BUILDS[name].unused]);
  writeFileSync(file("core.js"), tidyGlue(text("core.js")));
  writeFileSync(file("core.d.ts"), tidyTypes(text("core.d.ts")));

  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const paths = [file("core_bg.wasm"), "--output", file("optimized.wasm")];
  runPackage("binaryen/bin/wasm-opt", [...paths, ...BUILDS[name].passes, ...strip]);

  writeFileSync(file("sorted"), sortIntoLanes(readFileSync(file("optimized.wasm"))));
  runTool("deflate", [file("sorted"), file("deflated")]);
  const packed = readFileSync(file("deflated"), "base64");
  writeFileSync(file("packed.ts"), `export default "${packed}" as string;\n`);
  writeFileSync(file("stamp"), stamp);
}
