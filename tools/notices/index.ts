/** Writes the licence notices of all that has been bundled. */

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Licence, noticesOf } from "../../www/publish/notices.js";
import { LICENCES_FILE } from "../../www/shared/site.js";
import { inputsByOutput } from "../bundle.js";
import { noticesOfInput } from "./works.js";

/** Where the terms of the MIT, BSD and ISC licences begin, below the lines that differ. */
const TERMS = /Permission is hereby granted|Redistribution and use|Permission to use, copy/;
/** A text with more than this above them is of another kind, and is kept in one piece. */
const MAX_HEAD = 600;

/** A built file's name is its path in the site, or else in `dist/`. */
const nameOf = (output: string) => output.replace(/^dist\/(site\/)?/, "");

/** Every licence of the files that have been bundled so far. Texts that differ only in layout are one. */
export function gatherLicences(): Licence[] {
  const licences = new Map<string, Licence>();
  // The bundles end in any order, and the same sources must give the same site.
  for (const [output, inputs] of [...inputsByOutput].sort(([a], [b]) => (a < b ? -1 : 1))) {
    for (const notice of new Set(["package.json", ...inputs.toSorted()].flatMap(noticesOfInput))) {
      const [{ title }, text] = [notice, notice.text.replaceAll("\r\n", "\n")];
      const start = text.search(TERMS);
      const cut = start > 0 && start < MAX_HEAD ? start : 0;
      const [copyright, terms] = [text.slice(0, cut).trim(), text.slice(cut).trim()];
      const key = terms.replace(/\s+/g, " ");
      const licence = licences.get(key) ?? { terms, works: [] };
      licences.set(key, licence);
      const work = licence.works.find((it) => it.title === title);
      if (!work) licence.works.push({ title, copyright, scripts: [nameOf(output)] });
      else if (!work.scripts.includes(nameOf(output))) work.scripts.push(nameOf(output));
    }
  }
  return [...licences.values()];
}

/** The scripts and style sheets in `folder`, at any depth if `recursive`. */
export function codeIn(folder: string, recursive = true): string[] {
  const paths = readdirSync(folder, { recursive, encoding: "utf8" });
  return paths.filter((it) => /\.(js|css)$/.test(it)).map((it) => it.replaceAll("\\", "/"));
}

/** Writes the notices of `scripts` to the file `path`. */
export function writeNotices(path: string, scripts: string[]): void {
  const bundled = [...inputsByOutput.keys()].map(nameOf);
  const stranger = scripts.find((it) => !bundled.includes(it));
  if (stranger)
    throw new Error(`${stranger} was not made by bundle(), so its notices are unknown.`);
  mkdirSync(dirname(path), { recursive: true });
  // The byte-order mark tells a browser the encoding, which few hosts do for a text file.
  writeFileSync(path, `\ufeff${noticesOf(gatherLicences(), scripts)}`);
}

export const writePackageNotices = () =>
  writeNotices(`dist/${LICENCES_FILE}`, codeIn("dist", false));
