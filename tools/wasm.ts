/** Builds the crate for wasm, once for each entry point, into `build/<name>/`. */

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { shortenNames, simplifyStart } from "./glue.js";
import { sortIntoLanes } from "./pack.js";
import { ask, root, run, runAsync } from "./run.js";

export const TARGET = "wasm32-unknown-unknown";

/** Rebuilds the control flow, which opens new savings. */
const RESHAPE = ["--flatten", "--rereloop", "-Oz", "-Oz"];

/** Both inline what is marked `#[inline]` as it suits them: nearly always, or seldom. */
const FAST = { optLevel: "3", flags: ["-Cllvm-args=-inlinehint-threshold=1500"], passes: ["-O3"] };
const SMALL = {
  optLevel: '"z"',
  flags: ["-Cllvm-args=-inline-threshold=10"],
  // The lowest addresses are the far end of Rust's stack, so nothing is stored there.
  passes: [
    "--low-memory-unused",
    "-Oz",
    "--gufa",
    ...RESHAPE,
    ...RESHAPE,
    "--reorder-functions-by-name",
  ],
};
/** Small, but for the loops of a search, whose parts are marked `#[inline]`. */
const FAST_WHERE_MARKED = { ...FAST, optLevel: '"s"' };
/** Nearly as small, and built in a fraction of the time. */
const QUICK = { ...SMALL, passes: ["-Oz"] };

/** Each is tuned for speed or for size. */
export const BUILDS = {
  api: FAST,
  author: QUICK,
  elements: SMALL,
  engine: FAST_WHERE_MARKED,
  hunt: FAST,
  markdown: QUICK,
  pictures: QUICK,
};

/** Large and slow, but built soon: for trying a toolchain, or a change to the crate. */
const DRAFT = process.env.GRIDPLAY_DRAFT ? { optLevel: "0", passes: [] } : null;
const DRAFT_PROFILE = { CARGO_PROFILE_WASM_OPT_LEVEL: "0", CARGO_PROFILE_WASM_LTO: "off" };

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

/** Gives the path of the wasm. */
export async function compile(name: Build): Promise<string> {
  const features = `--locked --no-default-features --features gridplay/wasm-${name}`;
  const query = `metadata --format-version=1 --filter-platform ${TARGET} ${features}`;
  const metadata: Metadata = JSON.parse(ask("cargo", query.split(" ")));
  const command = `rustc --package gridplay --lib --crate-type cdylib --profile wasm --target ${TARGET}`;
  const config = `--config profile.wasm.package.gridplay.opt-level=${(DRAFT ?? BUILDS[name]).optLevel}`;
  await runAsync(
    "cargo",
    [...`${command} ${features} ${config} --`.split(" "), ...BUILDS[name].flags],
    {
      CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...remappings(metadata)].join("\x1f"),
      ...(DRAFT && DRAFT_PROFILE),
    },
  );
  return join(metadata.target_directory, TARGET, "wasm", "gridplay.wasm");
}

/** Runs one of the programs in `tools/bindgen/`. */
function runTool(name: string, args: string[]): Promise<void> {
  const command = `run --locked --quiet --package gridplay-bindgen --example ${name}`;
  return runAsync("cargo", [
    ...`${command} --config profile.dev.package.zopfli.opt-level=3`.split(" "),
    ...args,
  ]);
}

export function filesIn(folder: string): string[] {
  const paths = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).sort();
  return paths
    .map((path) => join(root, folder, path))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** A hash of `inputs`, and of the tools that make a build's files of them. */
function stampOf(inputs: string[]): string {
  const scripts = ["tools/wasm.ts", "tools/glue.ts", "tools/pack.ts", "www/shared/lanes.ts"];
  const hash = createHash("sha256").update(ask("rustc", ["--version"]));
  for (const path of [...inputs, ...filesIn("tools/bindgen"), ...scripts]) {
    hash.update(readFileSync(resolve(root, path)));
  }
  return hash.digest("hex");
}

/** Does `work`, unless the file `record` says that it was last done, to the end, on these `inputs`. */
async function unlessDone(record: string, inputs: string[], work: () => Promise<void>) {
  const optimized = stampOf(inputs);
  const stamp = DRAFT ? `${optimized} draft` : optimized;
  if (existsSync(record) && [stamp, optimized].includes(readFileSync(record, "utf8"))) return;
  rmSync(record, { force: true });
  await work();
  writeFileSync(record, stamp);
}

/** Makes the other files of the `core.wasm` in `directory`. */
async function finish(name: Build, directory: string): Promise<void> {
  const file = (base: string) => join(directory, base);
  // What is slow or gains a few percent is done only for the embed, where each byte counts.
  const isEmbed = name === "elements" && !DRAFT;
  await runTool("bindgen", [file("core.wasm"), directory]);

  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const paths = [file("core_bg.wasm"), "--output", file("optimized.wasm")];
  const optimize = [
    "node_modules/binaryen/bin/wasm-opt",
    ...paths,
    ...(DRAFT ?? BUILDS[name]).passes,
    ...strip,
  ];
  let glue = simplifyStart(readFileSync(file("core.js"), "utf8"));
  if (isEmbed) glue = await shortenNames(glue, optimize);
  else await runAsync(process.execPath, optimize);
  writeFileSync(file("core.js"), glue);

  const sorted = sortIntoLanes(readFileSync(file("optimized.wasm")));
  writeFileSync(file("sorted"), sorted);
  if (isEmbed) await runTool("deflate", [file("sorted"), file("deflated")]);
  else writeFileSync(file("deflated"), deflateSync(sorted, { level: 9 }));
  const packed = readFileSync(file("deflated"), "base64");
  writeFileSync(file("packed.ts"), `export default "${packed}" as string;\n`);
  const names = readFileSync(file("package.d.ts"), "utf8").match(/(?<=^export function )\w+/gm);
  writeFileSync(file("names.ts"), `export default ${JSON.stringify(names)} as string[];\n`);
}

/** The builds share cargo's output file, so they take turns to compile. The rest may overlap. */
let compiled: Promise<unknown> = Promise.resolve();

/**
 * Writes `core.js` and its types, `names.ts`, which lists its functions, and `packed.ts`: the wasm,
 * sorted and deflated, in base64.
 */
export async function buildWasm(name: Build): Promise<void> {
  const directory = join(root, "build", name);
  const wasm = join(directory, "core.wasm");
  mkdirSync(directory, { recursive: true });
  // Cargo itself would compile each build every time, again because of that one file.
  const sources = ["Cargo.toml", "Cargo.lock", "crate/Cargo.toml", ...filesIn("crate/src")];
  await unlessDone(join(directory, "source-stamp"), sources, async () => {
    compiled = compiled.then(async () => copyFileSync(await compile(name), wasm));
    await compiled;
    await unlessDone(join(directory, "stamp"), [wasm], () => finish(name, directory));
  });
}
