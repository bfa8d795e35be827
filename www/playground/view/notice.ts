/** Where a notice goes, so that it covers no control and does not move the board. */

import { html, nothing } from "lit";
import type { Playground } from "../playground.js";
import { stageOf } from "./stage.js";

/**
 * All outside a modal dialog is inert, so an open one has the notice. A short one lies over the
 * sentences under the board. Any other has a row of its own, at the foot of the page.
 */
function placeOf(page: Playground): "dialog" | "notes" | "row" {
  const { parts } = page.later;
  if (parts && page.saved.isOpen) return "dialog";
  // The panel under a small board gives way to a row, and the board stays as it is.
  const { isBoardSmall } = stageOf(page);
  const isCovered = page.isHunting && parts?.hidesBoard(page.openProgram(page.puzzle));
  return isBoardSmall || page.lessons.isShown || isCovered || page.notices.isLong ? "row" : "notes";
}

export const renderNoticeOnNotes = (page: Playground) =>
  placeOf(page) === "notes"
    ? html`<div slot="aside" class="on-notes">${page.notices.render()}</div>`
    : nothing;

export const renderNoticeRow = (page: Playground) =>
  placeOf(page) === "row" ? page.notices.render() : nothing;
