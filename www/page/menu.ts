/** A button that drops a list of commands. */

import "./menu.page.css";
import { html, nothing } from "lit";

/** With nothing to `run`, it is disabled. */
export type Item = [label: string, run: (() => unknown) | null];

function closeMenus({ target }: Event): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>(".menu[open]")) {
    if (!menu.contains(target as Node)) menu.open = false;
  }
}
addEventListener("pointerdown", closeMenus);
addEventListener("focusin", closeMenus);

/** `top` stands above the items, and leaves the menu open. */
export function renderMenu(name: unknown, groups: Item[][], top: unknown = nothing) {
  const close = ({ target }: Event) => {
    const menu = (target as Element).closest("details");
    menu?.removeAttribute("open");
    menu?.querySelector("summary")?.focus();
  };
  const renderItem = ([label, run]: Item) => {
    const choose = (event: Event) => {
      close(event);
      run?.();
    };
    return html`<button class="bare" ?disabled=${!run} @click=${choose}>${label}</button>`;
  };
  return html`
    <details class="menu" @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close(event)}>
      <summary>${name}</summary>
      <div class="card">${top}${groups.map((items) => html`<div>${items.map(renderItem)}</div>`)}</div>
    </details>`;
}
