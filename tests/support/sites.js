// Real sites, each built by its generator with the set-up that docs/lessons.md gives.

import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import sirv from "sirv";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PACKAGES = join(ROOT, "tests/sites/node_modules");
const MKDOCS = join(
  ROOT,
  "build/mkdocs",
  process.platform === "win32" ? "Scripts/mkdocs.exe" : "bin/mkdocs",
);

export const isInstalled = fs.existsSync(PACKAGES) && fs.existsSync(MKDOCS);
export const LESSON = fs.readFileSync(
  join(ROOT, "tests/fixtures/lessons/every-directive.md"),
  "utf8",
);

const FAULTY = "```capture\n4 1\n1 3 x 3\n```\n\n```statues\n.A\nM.\n```\n";
const links = (address) =>
  `[To the lesson](${address("lesson")}) [To a position](${address("lesson")}#trap:1a:1)
[To the faults](${address("faults")}) [To the start](${address("index")})\n\n`;

/** The three pages of a site in `folder`. The first has no board. */
function pages(folder, address = (name) => `${name}.md`, top = "") {
  const texts = { index: "# Home\n", lesson: LESSON, faults: `# Faults\n\n${FAULTY}` };
  return Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [
      join(folder, `${name}.md`),
      `${top}${text}\n${links(address)}`,
    ]),
  );
}

/** What a site has before gridplay comes, with nothing that fetches from another host. */
export const GENERATORS = {
  "MkDocs Material": {
    files: (origin) => ({
      ...pages("docs"),
      "mkdocs.yml": `site_name: Lessons
site_url: ${origin}/
theme: { name: material, font: false, features: [navigation.instant, content.code.copy] }\n`,
    }),
    build: `"${MKDOCS}" build --strict`,
    output: "site",
    hasRouter: true,
  },
  VitePress: {
    files: () => ({ ...pages("."), "package.json": '{ "type": "module" }' }),
    build: "node node_modules/vitepress/bin/vitepress.js build",
    output: ".vitepress/dist",
    hasRouter: true,
  },
  Hexo: {
    files: () => ({
      ...pages("source", (name) => `/${name}.html`, "---\ntitle: Page\n---\n"),
      "package.json": JSON.stringify({
        hexo: { version: "8" },
        dependencies: {
          "hexo-renderer-ejs": "",
          "hexo-renderer-marked": "",
          "hexo-renderer-stylus": "",
        },
      }),
      // The default theme has no setting for its web fonts.
      "scripts/offline.js": `hexo.extend.filter.register("after_render:html", (page) =>
  page.replace(/<link rel="stylesheet" href="https:[^>]*>/g, ""));`,
    }),
    build: "node node_modules/hexo/bin/hexo generate --bail",
    output: "public",
    hasRouter: false,
  },
};

/** The blocks under a heading of the docs: commands, and text for the files that they name. */
export function setUpOf(heading) {
  const docs = fs.readFileSync(join(ROOT, "docs/lessons.md"), "utf8");
  const [section] = docs.split(`\n### ${heading}\n`)[1].split("\n#");
  const blocks = section.matchAll(/(?:In `([^`]*)`[^`\n]*:\n\n)?```\w+\n([\s\S]*?)```/g);
  return [...blocks].map(([, file, text]) => ({ file, text }));
}

/** A folder in which gridplay and the generators are installed. */
export function newProject(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "gridplay-")));
  const add = (name, text) => {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.appendFileSync(join(folder, name), text);
  };
  add("node_modules/gridplay/package.json", fs.readFileSync(join(ROOT, "package.json")));
  fs.symlinkSync(join(ROOT, "dist"), join(folder, "node_modules/gridplay/dist"));
  for (const name of fs.readdirSync(PACKAGES)) {
    fs.symlinkSync(join(PACKAGES, name), join(folder, "node_modules", name));
  }
  for (const [name, text] of Object.entries(files)) add(name, text);
  const run = (command) =>
    promisify(execFile)("sh", ["-c", command], { cwd: folder }).catch((error) => {
      throw new Error(error.message + error.stdout);
    });
  return { folder, add, run, remove: () => fs.rmSync(folder, { recursive: true }) };
}

/** Builds a site and serves it on loopback. */
export async function startSite(name) {
  const { files, build, output } = GENERATORS[name];
  const server = createServer().unref();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const project = newProject(files(origin));
  for (const { file, text } of setUpOf(name)) {
    if (file) project.add(file, text);
    else await project.run(text);
  }
  await project.run(build);
  server.on("request", sirv(join(project.folder, output)));
  return {
    origin,
    close() {
      server.closeAllConnections();
      server.close();
      project.remove();
    },
  };
}
