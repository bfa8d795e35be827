/**
 * `npm run test:node`: runs each `*.test.js` in the folders of `tests/`. A word as an argument picks
 * the files whose paths contain it. Node 20 cannot be given a pattern for the files.
 */

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { root, runPackage } from "./run.js";

const words = process.argv.slice(2);
const folders = readdirSync(`${root}/tests`, { withFileTypes: true }).filter((it) =>
  it.isDirectory(),
);
const files = folders
  .flatMap(({ name }) =>
    readdirSync(`${root}/tests/${name}`).map((file) => `tests/${name}/${file}`),
  )
  .filter((path) => path.endsWith(".test.js"))
  .filter((path) => words.length === 0 || words.some((word) => path.includes(word)));
if (files.length === 0) throw new Error(`No test file has ${words.join(" or ")} in its path.`);

const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
runPackage("tsx/dist/cli.mjs", ["--import=./tests/support/text-files.js", ...options, ...files]);
