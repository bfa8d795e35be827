/** A row of buttons of which one is on. */

import { html } from "lit";

export function choices<Value>(
  label: string,
  options: [value: Value, name: string][],
  chosen: Value,
  choose: (value: Value) => void,
  look: "segments" | "tabs" = "segments",
) {
  const renderOption = ([value, name]: [Value, string]) =>
    html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${name}</button>`;
  return html`<div class=${look} role="group" aria-label=${label}>${options.map(renderOption)}</div>`;
}
