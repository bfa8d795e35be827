/** What the stage shows, which both the board's layout and a notice's place go by. */

import { hasSmallBoard } from "../layout.js";
import type { Playground } from "../playground.js";

/** In “Find my bug”, the board is laid out as it is beside its moves. */
export const panelOnStage = (page: Playground) => (page.isHunting ? "moves" : page.panel);

export function stageOf(page: Playground) {
  const shown = panelOnStage(page);
  const panel = page.isListOpen && shown === "moves" ? "list" : shown;
  const isAsking = page.workspace.question.isReading || !!page.board.presentation?.isAsked;
  return { panel, isAsking, isBoardSmall: hasSmallBoard(panel, isAsking) };
}
