/** A code exercise on paper: the author's block, whatever the reader has written. */

import { html, render } from "lit/html.js";
import type { CodeExercise } from "./code-exercises.js";
import { rowOf } from "./figures.js";

/** The lines that a worksheet leaves for a program. */
const RULED_LINES = 16;

export function printExercise({ element }: CodeExercise, name: string, isWorksheet: boolean): void {
  const heading = rowOf({ element }, "listing");
  render(html`<p class="name">${name}</p>`, heading);
  element.prepend(heading, rowOf({ element }, "task"));
  const lines = Array.from({ length: RULED_LINES }, () => html`<div></div>`);
  if (isWorksheet) render(lines, rowOf({ element }, "ruled"));
}
