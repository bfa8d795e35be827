/** The way to `author.js`, which is loaded when it is first needed. */

import { loadScript } from "../../shared/script.js";
import type { Author } from "./script.js";

export async function startAuthor(): Promise<Author> {
  if (!globalThis.gridplayAuthor) await loadScript("author.js");
  if (!globalThis.gridplayAuthor) throw new Error("author.js is not the author's script");
  return globalThis.gridplayAuthor();
}
