/** One line for any number of jobs: progress and Cancel, or why they stopped and Try again. */

import { html, nothing } from "lit/html.js";
import type { Job } from "./job.js";
import type { Say, WordedError } from "./lang.js";
import * as words from "./words.js";

/** The line, or `null` while there is nothing to tell. */
export function renderStatus(say: Say, ...jobs: Job<unknown>[]) {
  const halted = jobs.filter(({ state }) => state.is === "failed" || state.is === "cancelled");
  const running = jobs.filter(({ state }) => state.is === "running");
  const states = (halted.length > 0 ? halted : running).map((job) => job.state);
  const busy = states.filter((state) => state.is === "running").find((state) => state.isSlow);
  if (!busy && halted.length === 0) return null;

  const error: Partial<WordedError> | undefined = states.find((it) => it.is === "failed")?.error;
  const problem = error?.words ? say(error.words) : error?.message;
  const text = problem ?? say(busy?.activity ?? words.CANCELLED);
  const click = () => {
    for (const job of busy ? running : halted) busy ? job.cancel() : job.retry();
  };
  // One button serves throughout, so that it keeps the keyboard's focus.
  return html`<div class="status ${problem ? "problem bad" : ""}">
    <span role=${busy ? nothing : "alert"}>${text}</span>
    ${busy ? html`<progress aria-label=${text} value=${busy.done ?? nothing}></progress>` : nothing}
    <button type=button @click=${click}>${say(busy ? words.CANCEL : words.RETRY)}</button>
  </div>`;
}
