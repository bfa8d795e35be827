/** The board's pane: the moves, the choice of grid, the board, and what is known of a cell. */

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { moveName } from "../../../shared/cells.js";
import type { Words } from "../../../shared/lang.js";
import { type Grid, versionBefore } from "../replay/grid.js";
import { indexAt } from "../replay/history.js";
import type { Picture } from "../replay/picture.js";
import * as words from "../words.js";
import { describeCell, showChange } from "./cells.js";
import { COMMANDS, renderCommand } from "./commands.js";
import { renderLayout } from "./layout.js";
import { renderOverlaid } from "./overlaid.js";
import type { View } from "./view.js";

function renderWrongMove(view: View) {
  const [number, { moves }] = [view.run.firstWrongMove, view.replay];
  if (!number) return nothing;
  const move = moves[number - 1];
  return move
    ? html`<button class="first-wrong" @click=${() => view.go(move.last)}>${view.say(words.FIRST_WRONG, number)}</button>`
    : html`<p class="quiet">${view.say(words.WRONG_UNSEEN, number)}</p>`;
}

/** At the end of the first wrong move. Its board may look right, as when the program misses a win. */
function renderWhatIsWrong({ run, replay, say }: View) {
  const move = replay.moves[(run.firstWrongMove ?? 0) - 1];
  return replay.step === move?.last
    ? html`<p class="what-is-wrong">${say(run.whatIsWrong)}</p>`
    : nothing;
}

function renderMoves(view: View) {
  const { replay, say } = view;
  const { move, moves, truth, isMoveOver } = replay;
  if (moves.length === 0) return nothing;
  const played = truth.moves[move - 1];
  const stage = move === 0 ? words.BEFORE_MOVES : isMoveOver ? words.AFTER_MOVE : words.IN_MOVE;
  return html`
    <div class="by-move">
      ${renderCommand(view, COMMANDS.previousMove)}
      <span class="move"><b>${say(stage, move, truth.moveCount)}</b> <span class="quiet">${played ? moveName(played) : nothing}</span></span>
      ${renderCommand(view, COMMANDS.nextMove)}
    </div>`;
}

/** A button for each grid. One that this step has changed has a dot. */
function renderGrids(view: View) {
  const { replay, say } = view;
  const renderGrid = (grid: Grid) => {
    const { name, owner, steps, values } = grid.source;
    const version = indexAt(steps, replay.step);
    const isNew = replay.step > 0 && steps[version] === replay.step && values[version];
    const isChanged = isNew && values[version] !== versionBefore(grid.source, version);
    const hasNamesake = replay.grids.some((it) => it !== grid && it.source.name === name);
    return html`<button class="grid-name ${isChanged ? "changed" : ""}" aria-pressed=${grid === replay.grid}
      @click=${() => view.act(() => Object.assign(replay, { grid, cell: null }))}
      >${hasNamesake && owner ? `${owner}: ${name}` : name}</button>`;
  };
  return html`<div class="grids" role="group" aria-label=${say(words.GRID)}>${replay.grids.map(renderGrid)}</div>`;
}

/** Says what is drawn under the grid. */
function caption({ replay, say }: View, grid: Grid): string {
  const { name } = grid.source;
  if (replay.truth.puzzle === "capture") return say(words.ABOUT_GAME, name);
  const turn = replay.turnOf(grid);
  if (turn === null) return say(words.ABOUT_NO_TURN, name);
  return say(turn === 0 ? words.ABOUT_START : words.ABOUT_TURN, name, turn);
}

function renderCellNote(view: View, grid: Grid, picture: Picture) {
  const { replay, say } = view;
  const { cell, step, line } = replay;
  const { name } = grid.source;
  if (!picture.exists) return html`<p class="quiet">${say(words.NO_GRID_NOW, name)}</p>`;
  if (!cell) return html`<p class="quiet">${caption(view, grid)}${say(words.CHOOSE_CELL)}</p>`;
  const renderJump = (label: Words, way: 1 | -1) => {
    const change = replay.changeOf(cell, step + way, way);
    return html`<button class="small" aria-disabled=${change === undefined}
      @click=${() => showChange(view, cell, change)}>${say(label)}</button>`;
  };
  const isChanged = replay.changeOf(cell, step, -1) === step;
  return html`
    <p><code class="cell-value">${describeCell(view, grid, picture, cell)}</code> ${say(isChanged ? words.CHANGED_BY : words.UNCHANGED, line)}</p>
    <div class="row">${renderJump(words.EARLIER, -1)} ${renderJump(words.LATER, 1)}</div>`;
}

export function renderBoard(view: View) {
  const { replay, say } = view;
  const { grid } = replay;
  if (!grid)
    return html`${renderMoves(view)}${renderWrongMove(view)}${renderOverlaid(view)}${renderWhatIsWrong(view)}<p class="quiet">${say(words.NO_GRID)}</p>`;
  const picture = replay.pictureOf(grid);
  return html`
    ${renderMoves(view)}
    <div class="over-board">${renderGrids(view)}${renderWrongMove(view)}</div>
    ${renderOverlaid(view, grid, picture)}
    ${renderWhatIsWrong(view)}
    <div class="cell-note" aria-live="polite">${renderCellNote(view, grid, picture)}</div>
    ${keyed(grid, renderLayout(view, grid, picture))}`;
}
