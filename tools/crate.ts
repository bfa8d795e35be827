/** Checks the crate as its users get it. */

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { RELEASE } from "./release.js";
import { ask, root, run } from "./run.js";

const LICENCES = ["LICENSE-APACHE", "LICENSE-MIT"];

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The package has a README and both licences. They are copies, as a link breaks on Windows. */
export function checkPackage(): void {
  const listed = ask("cargo", "package --list --allow-dirty --package gridplay".split(" "));
  for (const name of ["README.md", ...LICENCES]) {
    if (!listed.split(/\r?\n/).includes(name)) fail(`cargo package leaves out ${name}.`);
  }
  for (const name of LICENCES) {
    const isSame = readFileSync(join(root, name)).equals(readFileSync(join(root, "crate", name)));
    if (!isSame) fail(`crate/${name} is not a copy of ${name}.`);
  }
}

/**
 * The release's tests, examples, benchmarks and command compile against today's library. They
 * become a package of their own that depends on it, as a user's program would.
 */
export function checkReleased(): void {
  const parts = ["tests", "examples", "benches", "src/bin"].map((part) => `crate/${part}`);
  const paths = ask("git", ["ls-tree", "-r", "--name-only", RELEASE, ...parts]);
  if (!paths) {
    fail(
      `The released commit ${RELEASE} is not in this clone. ` +
        "Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.",
    );
  }
  const folder = join(root, "build/released");
  const copy = (path: string, edit = (text: string) => text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), edit(`${ask("git", ["show", `${RELEASE}:${path}`])}\n`));
  };
  rmSync(folder, { recursive: true, force: true });
  for (const path of paths.split("\n")) copy(path);
  copy("Cargo.toml", (text) => text.replace(', "tools/bindgen"', ""));
  copy("crate/Cargo.toml", (text) =>
    text
      .replace('name = "gridplay"', 'name = "released"')
      .replace("[dependencies]", '[dependencies]\ngridplay = { path = "../../../crate" }'),
  );
  // With today's versions and target folder, the dependencies are checked already.
  copyFileSync(join(root, "Cargo.lock"), join(folder, "Cargo.lock"));
  const manifest = join(folder, "Cargo.toml");
  run("cargo", ["check", "--all-targets", "--manifest-path", manifest, "--target-dir", "target"]);
}
