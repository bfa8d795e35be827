/** The `//: sealed` lines of a fenced block, in the format of `crate/src/lesson/seal.rs`. */

import { fromBase64 } from "./wasm.js";

const SEALED = /^[ \t]*\/\/: sealed ([A-Za-z\d+/=]+)[ \t]*(?:\r?\n|$)/gm;

/** `text` with the lines that each of them stands for. One that is damaged stays, and its board warns of it. */
export function unsealed(text: string): string {
  return text.replace(SEALED, (line, base64) => {
    try {
      const lines = new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(base64));
      return lines.endsWith("\n") ? lines : line;
    } catch {
      return line;
    }
  });
}
