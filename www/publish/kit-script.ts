/** `kit.js`: the text of the scripts that `sources.js` lacks, and the writer of the zip. */

import { strToU8, zipSync } from "fflate";

/** Set by `tools/site/embed.ts`. */
declare const SCRIPTS: { markdown: string; plugins: string };

globalThis.gridplayKit = {
  ...SCRIPTS,
  zip(files) {
    const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
    return new Blob([zipSync(Object.fromEntries(entries))], { type: "application/zip" });
  },
};
