/** What the playground puts into each board: a toolbar, a key, and one panel at a time. */

import { html, nothing, render } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import type { OverlayName } from "../../board/types.js";
import { renderName } from "../../library/view/name.js";
import { choices } from "../../page/choices.js";
import { icon } from "../../page/icons.js";
import { REDO, UNDO } from "../../page/words.js";
import type { Words } from "../../shared/lang.js";
import { PUZZLES } from "../../shared/puzzle.js";
import { renderAuthorsButton, renderCover } from "../author/cover.js";
import { FIRST } from "../examples.js";
import { currentLayout, type Panel, panelsOf } from "../layout.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";
import { renderKey } from "./key.js";
import { renderNoticeOnNotes } from "./notice.js";
import { renderPuzzles } from "./puzzles.js";
import { renderShareMenu } from "./share-menu.js";
import { panelOnStage, stageOf } from "./stage.js";
import { renderText } from "./text.js";

/** The text has no entry: its editor stays in the page, and keeps its place, while it is hidden. */
const PANELS: Record<Exclude<Panel, "text">, (page: Playground) => unknown> = {
  puzzles: renderPuzzles,
  moves: (page) => page.later.render((parts) => parts.renderMoves(page)),
  annotate: (page) => page.later.render((parts) => parts.renderAnnotate(page)),
  analysis: (page) => page.later.render((parts) => parts.renderAnalysis(page)),
  // It has a screen of its own, so its panel is seen only while that is covered or has not loaded.
  bugs: (page) => page.later.render(() => nothing),
};

/** The panels that would give a question's answer away. */
const TELLING: Panel[] = ["analysis", "bugs"];

function renderToolbar(page: Playground) {
  const { workspace, board } = page;
  const { editor, question } = workspace;
  const modes: ["edit" | "play", string][] = [
    ["edit", page.say(words.EDIT)],
    ["play", page.say(words.PLAY)],
  ];
  const mode = page.board.mode === "play" ? "play" : "edit";
  const history = (name: "undo" | "redo", label: Words, isPossible: boolean) => html`
    <button class="bare" title=${page.say(label)} aria-disabled=${!isPossible}
      @click=${() => workspace[name]()}>${icon(name)}<span>${page.say(label)}</span></button>`;
  return html`
    <div slot="aside" class="toolbar">
      ${question.isReading ? renderAuthorsButton(page) : choices(page.say(words.MODE), modes, mode, (it) => page.setMode(it))}
      ${history("undo", UNDO, editor.canUndo || board.attempt !== null)} ${history("redo", REDO, editor.canRedo)}
      <span class="spacer"></span>
      ${renderShareMenu(page)}
    </div>`;
}

/** The name of the record on screen. A lesson's board has no record, but may have a title. */
export function renderTitle(page: Playground) {
  if (page.lessons.isChoosing) return nothing;
  const title = page.lessons.isShown ? page.lessons.editor?.title : page.board.outline?.title;
  const name = page.isLent ? title : renderName(page.saved, page.tab.kind, title);
  const look = title || page.fileName ? "" : "untitled";
  // What a first visit shows is not the user's own yet, and needs no name.
  const isFirst = look && !page.lessons.isShown && page.board.value === FIRST[page.puzzle];
  return name && !isFirst
    ? html`<div slot="aside" class="board-title ${look}">${name}</div>`
    : nothing;
}

function renderTabs(page: Playground) {
  const renderTab = (panel: Panel) => html`
    <button aria-pressed=${panel === page.panel} @click=${() => page.showPanel(panel)}>
      ${icon(panel)}<span>${page.say(words.PANELS[panel])}</span>
    </button>`;
  return html`
    <div slot="aside" class="tabs panel-tabs" role="group" aria-label=${page.say(words.PANEL)}>
      ${panelsOf(currentLayout()).map(renderTab)}
    </div>`;
}

function renderPanel(page: Playground) {
  const panel = panelOnStage(page);
  if (panel === "text" || (page.isHunting && currentLayout() !== "phone")) return nothing;
  // A new element for each panel, so that none inherits another's scrolling.
  return keyed(
    panel,
    html`<div slot="aside" class="panel ${panel}-panel">
      <h2 class="unseen">${page.say(words.PANELS[panel])}</h2>
      ${page.workspace.question.isUnsolved && TELLING.includes(panel) ? renderCover(page) : PANELS[panel](page)}
    </div>`,
  );
}

function renderBoards(page: Playground) {
  return PUZZLES.map((puzzle) => {
    const workspace = page.workspaces[puzzle];
    const { board } = workspace;
    const ifShown = (content: (page: Playground) => unknown) =>
      board.hidden ? nothing : content(page);
    board.hidden = puzzle !== page.puzzle || page.lessons.isShown;
    // A phone has its key in a panel, and no room for the title in its header.
    const keyOrTitle = () =>
      currentLayout() === "phone"
        ? renderTitle(page)
        : html`<div slot="aside" class="key-line">${renderKey(page)}</div>`;
    render(
      [
        ifShown(renderToolbar),
        page.isHunting ? nothing : [ifShown(keyOrTitle), ifShown(renderTabs)],
        renderText(page, workspace),
        ifShown(renderPanel),
        ifShown(renderNoticeOnNotes),
      ],
      board,
    );
    return board;
  });
}

export function renderStage(page: Playground) {
  const { overview, overlayNames, presentation, layer, standing } = page.board;
  const isBuilding = presentation?.question === "counter-example" && standing !== null;
  const needsEngine = presentation?.mistake ? presentation.needsEngine : page.board.needsEngine;
  const shows = (name: OverlayName) =>
    needsEngine && page.puzzle === "capture" && overlayNames.includes(name);
  const [hasBalance, hasGraph] = [shows("values"), shows("graph")];
  const { panel, isAsking, isBoardSmall } = stageOf(page);
  const extras = {
    "small-board": isBoardSmall,
    "with-graph": hasGraph,
    "with-balance": hasBalance,
    "with-findings": page.panel === "analysis" && (hasBalance || hasGraph),
    "with-status": needsEngine && !hasBalance && !hasGraph,
    "with-mistake": layer.lastStep !== undefined,
    building: isBuilding,
    "on-side-line": !!page.board.line,
    reading: (standing !== null && !isBuilding) || (!overview && page.workspace.question.isReading),
    asking: isAsking,
    drawing: page.pen.tool !== "move",
  };
  // The verdict's room goes by the size alone, so that typing moves nothing.
  return html`
    <div class="stage ${classMap(extras)}" data-panel=${panel} ?hidden=${page.lessons.isShown}
      .style=${`--size: ${overview?.width ?? 4}`}>${renderBoards(page)}</div>`;
}
