/** Lets the browser's Back take off what lies over the page: a dialog, “Find my bug”, then a lesson's board. */

import type { Playground } from "./playground.js";

/** An entry of the history: which it is to saved work, and how many layers it was made for. */
type Entry = { entry?: string; layers?: number } | null;

const openDialogs = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];

function close(dialog: HTMLDialogElement): Promise<unknown> {
  dialog.close();
  return new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
}

export class Layers {
  readonly #page: Playground;
  /** The entry that the page was last seen on. */
  #at: Entry = history.state;

  constructor(page: Playground) {
    this.#page = page;
    addEventListener("popstate", () => this.#onTravel());
    const options = { subtree: true, attributeFilter: ["open"] };
    new MutationObserver(() => this.follow()).observe(document.body, options);
  }

  get #count(): number {
    return openDialogs().length + Number(this.#page.isHuntOnTop) + Number(this.#page.isLent);
  }

  /** Gives each layer an entry. One that is left from a layer that has been closed serves again. */
  follow(): void {
    for (let layers = (history.state?.layers ?? 0) + 1; layers <= this.#count; layers++) {
      history.pushState({ ...history.state, layers }, "");
    }
    this.#at = history.state;
  }

  async closeDialogs(): Promise<void> {
    await Promise.all(openDialogs().map(close));
  }

  #onTravel(): void {
    const [from, to]: Entry[] = [this.#at, history.state];
    this.#at = history.state;
    const isWithin = !!to?.entry && from?.entry === to.entry;
    const layers = isWithin ? (to.layers ?? 0) : 0;
    // The entry of a layer that is closed already is passed over.
    const steps = isWithin ? Math.sign(layers - (from?.layers ?? 0)) : 0;
    if (this.#count <= layers && steps !== 0) history.go(steps);
    if (this.#count > layers) void this.closeDialogs();
    if (this.#page.isHuntOnTop && isWithin && layers <= Number(this.#page.isLent))
      this.#page.leaveHunt();
    if (layers === 0 && this.#page.isLent) this.#page.lessons.takeBack();
  }
}
