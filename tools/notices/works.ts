/** Finds whose work a bundle holds, from the files that esbuild put into it. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ask, root } from "../run.js";
import { BUILDS, type Build, TARGET } from "../wasm.js";

/** A work, and one of the licences that it is under, word for word. */
export interface Notice {
  title: string;
  text: string;
}

/**
 * The notices that a package does not ship: its own, or those of what it was built from. Each file
 * has a title on its first line, and then the text. A folder is named by its package, with `+` for `/`.
 */
const TEXTS = "tools/notices/texts";

const read = (...path: string[]) => readFileSync(resolve(root, ...path), "utf8");

function addedNotices(name: string): Notice[] {
  const folder = join(root, TEXTS, name.replace("/", "+"));
  return (existsSync(folder) ? readdirSync(folder).sort() : []).map((file) => {
    const [title = "", ...lines] = read(folder, file).split(/\r?\n/);
    return { title, text: lines.join("\n") };
  });
}

/** The licence files in `folder`. Where there is a choice, MIT's is taken, which is the shortest. */
function licenceFiles(folder: string, license: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter((it) => !it.isDirectory());
  const named = (pattern: RegExp) =>
    entries
      .map(({ name }) => name)
      .filter((name) => pattern.test(name))
      .sort();
  const all = named(/^licen[cs]e/i);
  const mayChoose =
    /\bMIT( OR |\/)|( OR |\/)MIT\b/.test(license) && all.some((it) => /mit/i.test(it));
  const chosen = all.filter((name) => !mayChoose || !/apache/i.test(name));
  return [...(chosen.length > 0 ? chosen : named(/^copying/i)), ...named(/^notice/i)];
}

interface Package {
  name: string;
  version: string;
  license?: string | null;
}

function noticesOfPackage({ name, version, license }: Package, folder: string, registry: string) {
  const title = `${name} ${version}${name === "gridplay" ? "" : ` (${registry})`}`;
  const own = licenceFiles(folder, license ?? "").map((it) => ({ title, text: read(folder, it) }));
  const notices = [...own, ...addedNotices(name)];
  if (notices.length === 0)
    throw new Error(`${title} is bundled, but has no licence file. Add its notice in ${TEXTS}/.`);
  return notices;
}

interface Metadata {
  packages: (Package & {
    id: string;
    source: string | null;
    manifest_path: string;
    targets: { kind: string[] }[];
  })[];
  resolve: {
    nodes: { id: string; deps: { pkg: string; dep_kinds: { kind: string | null }[] }[] }[];
  };
}

function cargoMetadata(build: Build): Metadata {
  const features = `--locked --no-default-features --features gridplay/wasm-${build}`;
  const query = `metadata --format-version=1 --filter-platform ${TARGET} ${features}`;
  const json = ask("cargo", query.split(" "));
  if (!json) throw new Error(`The licence notices need this to work: cargo ${query}`);
  return JSON.parse(json);
}

/** The crates that are linked into one wasm build. A macro only runs in the compiler. */
function noticesOfWasm(build: Build): Notice[] {
  const { packages, resolve: graph } = cargoMetadata(build);
  const crates = packages.filter(({ targets }) => !targets[0]?.kind.includes("proc-macro"));
  const linked = new Set(crates.filter(({ name }) => name === "gridplay"));
  for (const { id } of linked) {
    for (const { pkg, dep_kinds } of graph.nodes.find((node) => node.id === id)?.deps ?? []) {
      const crate = crates.find((it) => it.id === pkg);
      if (crate && dep_kinds.some(({ kind }) => kind === null)) linked.add(crate);
    }
  }
  const libraries = [...linked].filter(({ source }) => source);
  return [
    ...libraries.flatMap((it) => noticesOfPackage(it, dirname(it.manifest_path), "Rust crate")),
    ...addedNotices("rust"),
  ];
}

function noticesOfFolder(folder: string): Notice[] {
  return noticesOfPackage(JSON.parse(read(folder, "package.json")), resolve(root, folder), "npm");
}

const known = new Map<string, Notice[]>();

/** The notices that one input of a bundle brings with it. */
export function noticesOfInput(path: string): Notice[] {
  const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? ".";
  const build = /(?:^|\/)build\/([^/]+)\/(?:core\.js|packed\.ts)$/.exec(path)?.[1];
  const wasm = folder === "." && build && build in BUILDS ? (build as Build) : null;
  const notices =
    known.get(wasm ?? folder) ?? (wasm ? noticesOfWasm(wasm) : noticesOfFolder(folder));
  known.set(wasm ?? folder, notices);
  return notices;
}
