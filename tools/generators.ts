/** `npm run setup:sites`: installs the site generators that `tests/sites.spec.js` builds with. */

import { root, run } from "./run.js";

const FOLDER = "tests/sites";
const VENV = "build/mkdocs";

process.chdir(root);
const quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"];
run("npm", ["ci", "--prefix", FOLDER, ...quiet]);
run("python3", ["-m", "venv", VENV]);
run(`${VENV}/bin/pip`, ["install", "--quiet", "--no-compile", "-r", `${FOLDER}/requirements.txt`]);
