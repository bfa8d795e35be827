// The package as others get it: from the tarball or a git URL, outside the checkout.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { xSync } from "tinyexec";
import { build, preview } from "vite";
import { expect, property, test } from "./support/index.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ANSWERS = {
  statues: "LOSE",
  batch: [1, 0],
  capture: "1\nhhll\nh..l\n.h.l\nhhll\n",
  analysis: 25,
};

const folders = [];

function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "gridplay-")));
  return folders.at(-1);
}

/** On Windows `npm` is a batch file, which tinyexec starts and `node:child_process` does not. */
function run(cwd, [program, ...args], options = {}) {
  const { exitCode, stdout, stderr } = xSync(program, args, {
    nodePath: false,
    nodeOptions: { cwd, ...options },
  });
  if (exitCode !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stderr}${stdout}`);
  return stdout;
}

/** A project that has installed `source`, and holds the files of `fixtures/consumer`. */
function consumerOf(source, options) {
  const folder = newFolder();
  cpSync(join(ROOT, "tests/fixtures/consumer"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  run(folder, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source], options);
  return folder;
}

function answersInNode(folder) {
  const script =
    'import("./answers.js").then((it) => it.answers()).then(JSON.stringify).then(console.log)';
  return JSON.parse(run(folder, [process.execPath, "--eval", script]));
}

function typeCheck(folder, args) {
  const tsc = [process.execPath, join(ROOT, "node_modules/typescript/bin/tsc")];
  const flags = `--strict --noEmit --skipLibCheck false --target es2022 ${args}`;
  return run(folder, [...tsc, ...flags.split(" ")]);
}

test.describe.configure({ mode: "default" });
test.afterAll(() => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

test.describe("the tarball", () => {
  let consumer;

  test.beforeAll(() => {
    // Some npm versions run `prepare` despite `--ignore-scripts`, and it would rebuild `dist/`
    // under the other tests. So a copy is packed, without that script.
    const copy = newFolder();
    const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
    for (const name of readdirSync(ROOT).filter((it) =>
      /^(dist|LICENSE|README|\.gitignore)/.test(it),
    )) {
      cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    }
    const [{ filename }] = JSON.parse(run(copy, ["npm", "pack", "--ignore-scripts", "--json"]));
    consumer = consumerOf(join(copy, filename));
  });

  test("works in Node, with no other package", () => {
    expect(answersInNode(consumer)).toEqual(ANSWERS);
    const installed = readdirSync(join(consumer, "node_modules"));
    expect(installed.filter((name) => !name.startsWith("."))).toEqual(["gridplay"]);
  });

  test("works in a Vite build, with the engine in a board", async ({ page }) => {
    const config = { root: consumer, configFile: false, logLevel: "error" };
    await build(config);
    const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page.locator("statues-board")).toContainText("WIN");
      await expect(page.locator("body > output")).toHaveText(JSON.stringify(ANSWERS), {
        timeout: 60_000,
      });
      await expect
        .poll(property(page.locator("capture-board"), "value"))
        .toMatch(/^6\n\d \d \d \d/);
    } finally {
      await server.close();
    }
  });

  for (const module of ["nodenext", "preserve"]) {
    test(`keeps its public types under tsc --strict --module ${module}`, () => {
      expect(typeCheck(consumer, `--module ${module} types.ts events.ts`)).toBe("");
    });
  }

  test("type-checks in Node, without the DOM library", () => {
    for (const file of ["node.ts", "types.ts"]) {
      expect(typeCheck(consumer, `--module nodenext --lib es2022 ${file}`)).toBe("");
    }
  });

  test("type-checks in React's TSX", () => {
    const folder = newFolder();
    cpSync(consumer, folder, { recursive: true });
    for (const name of ["@types/react", "@types/prop-types", "csstype"]) {
      cpSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), {
        recursive: true,
      });
    }
    expect(typeCheck(folder, "--module preserve --jsx react-jsx react.tsx")).toBe("");
  });

  test("has no `any` in its types", () => {
    const types = join(consumer, "node_modules/gridplay/dist/types");
    const files = readdirSync(types, { recursive: true }).filter((name) => name.endsWith(".d.ts"));
    const code = (name) => readFileSync(join(types, name), "utf8").replace(/\/\*.*?\*\//gs, "");
    expect(files.length).toBeGreaterThanOrEqual(6);
    expect(files.filter((name) => /\bany\b/.test(code(name)))).toEqual([]);
  });
});

test.describe("a git URL, with the oldest Rust", () => {
  /** The folder that holds that version's `cargo` and `rustc`. */
  const { OLDEST_RUST, PATH } = process.env;
  test.skip(!OLDEST_RUST, "It builds everything again. `.ci/run --installs` runs it.");
  test.setTimeout(20 * 60_000);

  const env = {
    ...process.env,
    PATH: [OLDEST_RUST, PATH].join(delimiter),
    // Dependencies are compiled once for all runs, and apart from the main build's.
    CARGO_TARGET_DIR: join(ROOT, "target/installs"),
    GRIDPLAY_DRAFT: "1",
  };
  let url;

  test.beforeAll(() => {
    const [, promised] = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(
      /^rust-version = "(.*)"/m,
    );
    for (const program of ["cargo", "rustc"]) {
      const version = run(ROOT, [program, "--version"], { env });
      expect(version, "OLDEST_RUST, which .ci/run sets").toContain(`${program} ${promised}`);
    }

    // A repository of the files as they are now: the checkout may be shallow, or have changes.
    const folder = newFolder();
    const git = ["git", `--git-dir=${folder}`, `--work-tree=${ROOT}`];
    const author = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
    run(folder, ["git", "init", "--bare"]);
    run(ROOT, [...git, "add", "--all"]);
    run(ROOT, [...git, ...author, "commit", "--quiet", "--no-gpg-sign", "--message=Snapshot"]);
    url = pathToFileURL(folder).href;
  });

  test("installs with npm", () => {
    expect(answersInNode(consumerOf(`git+${url}`, { env }))).toEqual(ANSWERS);
  });

  test("installs with cargo", () => {
    const folder = newFolder();
    const install = ["cargo", "install", "--locked", "--git", url, "gridplay"];
    const unoptimised = ["--debug", "--config", "profile.dev.package.gridplay.opt-level=0"];
    run(folder, [...install, "--root", folder, ...unoptimised], { env });
    const output = run(folder, [join(folder, "bin/gridplay"), "capture"], {
      input: "4 1\n1 3 2 3",
    });
    expect(output).toBe(ANSWERS.capture);
  });
});
