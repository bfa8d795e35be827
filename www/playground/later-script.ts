/** `later.js`: all of the playground that its first board does not need. `later.ts` loads it. */

import { hidesBoard, renderHunt, showInHunt } from "../hunt/index.js";
import { renderDialog as renderSavedDialog } from "../library/view/render.js";
import { renderMoves } from "./author/moves.js";
import { renderAnnotate } from "./author/panel.js";
import { randomSeed } from "./computer/generator.js";
import { OFFERS } from "./computer/index.js";
import { openEmbedDialog } from "./embed/index.js";
import { EditorPane } from "./pane/editor-pane.js";
import { renderAnalysis } from "./view/analysis.js";

const parts = {
  EditorPane,
  hidesBoard,
  OFFERS,
  openEmbedDialog,
  randomSeed,
  renderAnalysis,
  renderAnnotate,
  renderHunt,
  renderMoves,
  renderSavedDialog,
  showInHunt,
};

export type Parts = typeof parts;

declare global {
  var gridplayLater: Parts | undefined;
}

globalThis.gridplayLater = parts;
