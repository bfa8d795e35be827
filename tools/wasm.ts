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
import { dirname, join, resolve } from "node:path";
import { sortIntoLanes } from "./pack.js";
import { ask, root, run, runPackage } from "./run.js";

export const TARGET = "wasm32-unknown-unknown";

/** Rebuilds the control flow, which opens new savings. */
const RESHAPE = ["--flatten", "--rereloop", "-Oz", "-Oz"];

/** Both inline what is marked `#[inline]` as it suits them: nearly always, or seldom. */
const FAST = { optLevel: "3", flags: ["-Cllvm-args=-inlinehint-threshold=1500"], passes: ["-O3"] };
const SMALL = {
  optLevel: '"z"',
  flags: ["-Cllvm-args=-inline-threshold=10"],
  passes: ["-Oz", "--gufa", ...RESHAPE, ...RESHAPE, "--reorder-functions-by-name"],
};

/** Each is tuned for speed or for size. */
export const BUILDS = { api: FAST, elements: SMALL, engine: FAST, files: SMALL };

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

interface Metadata {
  target_directory: string;
  packages: { source: string | null; manifest_path: string }[];
}

/** Panics name their source files. These flags leave out where this machine keeps them. */
function remappings({ packages }: Metadata): string[] {
  const libraries = packages.filter(({ source }) => source);
  const folders = libraries.map((library) => dirname(dirname(library.manifest_path)));
  const prefixes = new Set([...folders, ask("rustc", ["--print", "sysroot"])]);
  return [...prefixes].map((prefix) => `--remap-path-prefix=${prefix}=`);
}

function compile(name: Build): string {
  const features = `--locked --no-default-features --features gridplay/wasm-${name}`;
  const query = `metadata --format-version=1 --filter-platform ${TARGET} ${features}`;
  const metadata: Metadata = JSON.parse(ask("cargo", query.split(" ")));
  const command = `rustc --package gridplay --lib --crate-type cdylib --profile wasm --target ${TARGET}`;
  const config = `--config profile.wasm.package.gridplay.opt-level=${BUILDS[name].optLevel}`;
  run("cargo", [...`${command} ${features} ${config} --`.split(" "), ...BUILDS[name].flags], {
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...remappings(metadata)].join("\x1f"),
  });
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
  const scripts = ["tools/wasm.ts", "tools/pack.ts", "www/shared/lanes.ts"];
  const hash = createHash("sha256");
  for (const path of [wasm, ...tools, ...scripts]) hash.update(readFileSync(resolve(root, path)));
  return hash.digest("hex");
}

/** Writes `core.js`, its types, and `packed.ts`: the wasm, sorted and deflated, in base64. */
export function buildWasm(name: Build): void {
  const directory = join(root, "build", name);
  const file = (base: string) => join(directory, base);
  mkdirSync(directory, { recursive: true });
  copyFileSync(compile(name), file("core.wasm"));
  const stamp = stampOf(file("core.wasm"));
  if (existsSync(file("stamp")) && readFileSync(file("stamp"), "utf8") === stamp) return;
  rmSync(file("stamp"), { force: true });

  runTool("bindgen", [file("core.wasm"), directory]);

  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const paths = [file("core_bg.wasm"), "--output", file("optimized.wasm")];
  runPackage("binaryen/bin/wasm-opt", [...paths, ...BUILDS[name].passes, ...strip]);

  writeFileSync(file("sorted"), sortIntoLanes(readFileSync(file("optimized.wasm"))));
  runTool("deflate", [file("sorted"), file("deflated")]);
  const packed = readFileSync(file("deflated"), "base64");
  writeFileSync(file("packed.ts"), `export default "${packed}" as string;\n`);
  writeFileSync(file("stamp"), stamp);
}
