/** `dist/gridplay-markdown.js`: one classic script for a whole site. `gridplay.js` lies beside it. */

import type { Board } from "../board/types.js";
import { isDarkAround } from "../shared/darkness.js";
import { type BoardImage, IMAGE, PICTURED } from "../shared/picture.js";
import { loadScript } from "../shared/script.js";
import { replaceBlocks } from "./blocks.js";
import { BOARDS, decoded, followLinks, positionIn, showPosition } from "./links.js";

const address = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;
const seen = new WeakSet<Board>();
let loading: Promise<unknown> | null = null;

const allBoards = () => [...document.querySelectorAll<Board>(BOARDS)];
const isDefined = () => !!customElements.get("statues-board");

/** Says whether the boards are defined. If their script does not come, the next call asks again. */
async function defineElements(): Promise<boolean> {
  if (isDefined()) return true;
  loading ??= loadScript(new URL("gridplay.js", address).href)
    .catch(() => console.error(`gridplay.js must lie beside ${address}`))
    .finally(() => {
      loading = null;
    });
  await loading;
  return isDefined();
}

/** Whether `hash` may name a position on one of `boards`. A footnote's `#fn:1` has the same form. */
const mayName = (hash: string, boards: Board[]) =>
  boards.length > 0 && !!positionIn(hash) && !document.getElementById(decoded(hash).slice(1));

/** Shows the position that `hash` names, once `boards` can tell their names, and says whether one had it. */
async function show(hash: string, boards: Board[]): Promise<boolean> {
  if (!mayName(hash, boards) || !(await defineElements())) return false;
  await Promise.all(boards.map((board) => board.ready));
  return showPosition(document, hash, boards);
}

/** Takes a link that no board has answered to, if some have yet to read their texts. */
function followLater(hash: string): boolean {
  const boards = allBoards();
  if (!mayName(hash, boards) || boards.every((it) => it.outline || it.error)) return false;
  void show(hash, boards).then((isShown) => isShown || location.assign(hash));
  return true;
}

const nearing = new IntersectionObserver(
  (entries) => entries.some((it) => it.isIntersecting) && defineElements(),
  { rootMargin: "100%" },
);

function scan(): void {
  replaceBlocks(document);
  const fresh = allBoards().filter((board) => !seen.has(board));
  for (const board of fresh) {
    seen.add(board);
    if (isDefined()) continue;
    nearing.observe(board);
    for (const image of board.querySelectorAll<BoardImage>(IMAGE))
      if (isDarkAround(board)) image.style.colorScheme = "dark";
  }
  void show(location.hash, fresh);
}

function start(): void {
  scan();
  new MutationObserver(scan).observe(document, { childList: true, subtree: true });
}

/** Keeps a click on a picture for its board, unless the picture has a handler of its own for that. */
function keepClick({ target, offsetX, offsetY }: MouseEvent): void {
  const image = target as BoardImage;
  if (!image.matches?.(IMAGE) || image.onclick) return;
  image.clicks = [...(image.clicks ?? []), [offsetX / image.width, offsetY / image.height]];
}

/** A browser does not wait to print. The keys for it can be made to, where a board would be only text. */
async function printWhenDrawn(event: KeyboardEvent): Promise<void> {
  const isPrint = event.key === "p" && (event.ctrlKey || event.metaKey) && !event.defaultPrevented;
  if (!isPrint || isDefined() || allBoards().every((it) => it.hasAttribute(PICTURED))) return;
  event.preventDefault();
  if (await defineElements()) await Promise.all(allBoards().map((board) => board.ready));
  print();
}

// A board keeps its distance as the block would have, unless the site's own styles say otherwise.
// Docusaurus wraps the block's text in elements of its own. Until a board is live, its picture has the margin.
const spacing = new CSSStyleSheet();
spacing.replaceSync(
  `:where(${BOARDS}):where(:has(pre), [${PICTURED}=block]:defined) { margin-block: 1em }`,
);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, spacing];

followLinks(followLater);
addEventListener("hashchange", () => show(location.hash, allBoards()));
addEventListener("click", keepClick, true);
addEventListener("keydown", printWhenDrawn);
const loadForPrint = () => allBoards().length > 0 && defineElements();
addEventListener("beforeprint", loadForPrint);
matchMedia("print").addEventListener("change", loadForPrint);
// While the page is still arriving, a block may be only half there.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
