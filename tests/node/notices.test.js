// The licence notices, against what esbuild and cargo say is in the built files.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { expect } from "@playwright/test";
import { writeNotices } from "../../tools/notices/index.js";
import { noticesOfInput } from "../../tools/notices/works.js";
import { TARGET } from "../../tools/wasm.js";
import { noticesComment } from "../../www/publish/notices.js";
import { newFolder, ROOT, removeFolders, run } from "../support/package.js";

after(removeFolders);

const read = (path) => readFileSync(path, "utf8");
const squeezed = (text) => text.replace(/\s+/g, " ");
const INPUTS = Object.entries(JSON.parse(read("build/inputs.json")));
const crates = new Map();

function cratesOf(build) {
  const query = `cargo tree --locked --package gridplay --no-default-features --features wasm-${build}
    --target ${TARGET} --edges normal,no-proc-macro --prefix none`;
  if (!crates.has(build)) crates.set(build, run(ROOT, query.split(/\s+/)).match(/^\S+ v\S+/gm));
  return crates.get(build).map((it) => it.replace(" v", " "));
}

/** The name and version of each package and crate that has code in the outputs that match. */
function worksIn(pattern) {
  const inputs = INPUTS.flatMap(([output, paths]) => (pattern.test(output) ? paths : []));
  const works = inputs.flatMap((path) => {
    const [folder] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path) ?? [];
    const [, build] = /^build\/(\w+)\//.exec(path) ?? [];
    if (!folder) return build ? cratesOf(build) : [];
    const { name, version } = JSON.parse(read(`${folder}/package.json`));
    return `${name} ${version}`;
  });
  return [...new Set(works)];
}

test("the site names all that it bundles", () => {
  const notices = read("dist/site/gridplay-licenses.txt");
  // These two ship no licence file, and go by the titles in tools/notices/texts/.
  const works = worksIn(/^dist\/(site\/|gridplay)/).filter(
    (it) => !/^(pyodide|@yowasp\/clang) /.test(it),
  );
  expect(works.join()).toMatch(/^(?=.*katex )(?=.*highlight\.js )(?=.*pulldown-cmark )/);
  expect(works.filter((it) => !notices.includes(`* ${it}`))).toEqual([]);
  for (const name of readdirSync("tools/notices/texts", { recursive: true })) {
    if (name.endsWith(".txt"))
      expect(notices).toContain(read(`tools/notices/texts/${name}`).split("\n")[0]);
  }
  const [copyright, terms] = squeezed(read("node_modules/katex/LICENSE")).split(
    /(?=Permission is)/,
  );
  expect(squeezed(notices)).toContain(copyright.trim());
  expect(squeezed(notices)).toContain(terms.trim());
  expect(squeezed(notices)).toContain(
    squeezed(read("node_modules/highlight.js/LICENSE")).slice(-900).trim(),
  );
});

test("the package names all that it bundles, and no more", () => {
  const notices = read("dist/gridplay-licenses.txt");
  expect(worksIn(/^dist\/[^/]+$/).filter((it) => !notices.includes(`* ${it}`))).toEqual([]);
  expect(notices).toContain("Rust's standard library");
  expect(notices).not.toMatch(/KaTeX|Pyodide/);
  expect(read("dist/gridplay.js").slice(0, 60)).toContain("gridplay-licenses.txt");
});

test("the build refuses a package with no licence, and a script of unknown make", () => {
  const folder = `${newFolder().replaceAll("\\", "/")}/node_modules/bare`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/package.json`, '{ "name": "bare", "version": "1.0.0" }');
  expect(() => noticesOfInput(`${folder}/index.js`)).toThrow(
    "bare 1.0.0 (npm) is bundled, but has no",
  );
  expect(() => writeNotices(`${folder}/notices.txt`, ["copied.js"])).toThrow(
    "copied.js was not made",
  );
});

test("notices in a page cannot end their comment, and equal terms are given once", () => {
  const work = (title, script) => ({ title, copyright: `© ${title}`, scripts: [script] });
  const works = [work("one", "a.js"), work("two", "a.js"), work("three", "b.js")];
  const comment = noticesComment([{ terms: "Terms --> <b> --!>", works }], ["a.js"]);
  expect(comment.match(/© \w+|Terms|--!?>/g)).toEqual(["© one", "© two", "Terms", "-->"]);
});
