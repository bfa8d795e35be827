/** Where a notice goes, so that it covers no control and does not move the board. */

import { html, nothing } from "lit";
import { currentLayout } from "../layout.js";
import type { Playground } from "../playground.js";

/**
 * All outside a modal dialog is inert, so an open one has the notice. A short one lies over the
 * sentences under the board. Any other has a row of its own, at the foot of the page.
 */
function placeOf(page: Playground): "dialog" | "notes" | "row" {
  const { parts } = page.later;
  if (parts && page.saved.isOpen) return "dialog";
  // On an upright phone these panels give way to a row, and the board above them stays as it is.
  const isUpright = currentLayout() === "phone" && innerHeight > innerWidth;
  const hasSmallBoard = isUpright && ["puzzles", "text", "analysis"].includes(page.panel);
  const isCovered = page.isHunting && parts?.hidesBoard(page.openProgram(page.puzzle));
  return hasSmallBoard || page.lessons.isShown || isCovered || page.notices.isLong
    ? "row"
    : "notes";
}

export const renderNoticeOnNotes = (page: Playground) =>
  placeOf(page) === "notes"
    ? html`<div slot="aside" class="on-notes">${page.notices.render()}</div>`
    : nothing;

export const renderNoticeRow = (page: Playground) =>
  placeOf(page) === "row" ? page.notices.render() : nothing;
