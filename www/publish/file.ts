/** A puzzle as one HTML file that needs no other. */

import type { BoardState } from "../shared/link.js";
import { loadGlobal } from "../shared/script.js";
import { type Licence, noticesComment } from "./notices.js";
import { boardTag, escapeHtml } from "./snippets.js";

declare global {
  /** The text of the two scripts, fit to stand inside `<script>`, and the licences of all the site's. See `tools/site/embed.ts`. */
  var gridplaySources: { elements: string; engine: string; licences: Licence[] } | undefined;
}

const STYLE = `:root{color-scheme:light dark}
body{max-width:960px;margin:24px auto;padding:0 10px;font:16px/1.5 system-ui,sans-serif}
statues-board,capture-board{width:100%;--gridplay-board-height:70vh}
:not(:defined){white-space:pre;font-family:monospace}`;

/** On `file://` nothing can be fetched, but a script still loads. */
export const loadSources = () => loadGlobal("gridplaySources", "sources.js");

/** The file, or `null` if the scripts' text did not load. */
export async function standaloneFile(
  state: BoardState,
  title: string,
  lang: string,
  { needsEngine, isSecret }: { needsEngine: boolean; isSecret: boolean },
) {
  const sources = await loadSources();
  if (!sources) return null;
  const { elements, engine } = sources;
  const scripts = needsEngine ? [engine, elements] : [elements];
  const names = ["gridplay.js", ...(needsEngine ? ["gridplay-engine.js"] : [])];
  const { theme } = state.options;
  const scheme = theme === "dark" || theme === "light" ? `\n:root{color-scheme:${theme}}` : "";
  const page = `<!doctype html>
<html lang="${escapeHtml(lang)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}${scheme}</style>
<main>
<h1>${escapeHtml(title)}</h1>
${boardTag(state, isSecret)}
</main>
${scripts.map((script) => `<script>${script}</script>`).join("\n")}
${noticesComment(sources.licences, names)}
</html>
`;
  return new Blob([page], { type: "text/html" });
}
