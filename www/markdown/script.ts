/** `dist/gridplay-markdown.js`: one classic script for a whole site. `gridplay.js` lies beside it. */

import type { Board } from "../board/types.js";
import { loadScript } from "../shared/script.js";
import { replaceBlocks } from "./blocks.js";
import { BOARDS, followLinks, showPosition } from "./links.js";

const address = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;
const seen = new WeakSet<Board>();
let loading: Promise<unknown> | null = null;

/** If the script does not come, the next page with a board asks again. */
async function defineElements(): Promise<void> {
  if (customElements.get("statues-board")) return;
  loading ??= loadScript(new URL("gridplay.js", address).href).finally(() => {
    loading = null;
  });
  await loading;
}

/** Shows the position that the page's address names, if it is on one of `boards`. */
async function followAddress(boards: Board[]): Promise<void> {
  if (boards.length === 0) return;
  try {
    await defineElements();
  } catch {
    return console.error(`gridplay.js must lie beside ${address}`);
  }
  if (!location.hash) return;
  await Promise.all(boards.map((board) => board.ready));
  showPosition(document, location.hash, boards);
}

const allBoards = () => [...document.querySelectorAll<Board>(BOARDS)];

function scan(): void {
  replaceBlocks(document);
  const fresh = allBoards().filter((board) => !seen.has(board));
  for (const board of fresh) seen.add(board);
  void followAddress(fresh);
}

function start(): void {
  scan();
  new MutationObserver(scan).observe(document, { childList: true, subtree: true });
}

// A board keeps its distance as the block would have, unless the site's own styles say otherwise.
// Docusaurus wraps the block's text in elements of its own.
const spacing = new CSSStyleSheet();
spacing.replaceSync(`:where(${BOARDS}):where(:has(pre)) { margin-block: 1em }`);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, spacing];

followLinks();
addEventListener("hashchange", () => followAddress(allBoards()));
// While the page is still arriving, a block may be only half there.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
