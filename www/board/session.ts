/** One board's handle into the wasm, which all boards share. */

import instantiate, { type Handle } from "../../build/elements/core.js";
import packed from "../../build/elements/packed.js";
import { same } from "../shared/same.js";
import { starter } from "../shared/wasm.js";
import type { Diagnostic, Moment, Overview } from "./types.js";

const startWasm = starter(instantiate, packed);

/** `undefined` at first, then whether the wasm has started. */
export let coreStarted: boolean | undefined;

export async function startCore(): Promise<void> {
  const starting = startWasm().then(
    () => true,
    () => false,
  );
  // A script in the head defines the elements before the text between their tags has arrived.
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("readystatechange", parsed));
  }
  coreStarted = await starting;
}

/** The last text that could be read, and what is wrong with the present one. */
export class Session {
  handle: Handle | null = null;
  overview: Overview | null = null;
  error: Diagnostic | null = null;
  #inputs: unknown[] = [];
  #moment: Moment | null = null;
  #momentInputs: unknown[] = [];

  /** Calls `open` unless `inputs`, which are all that it depends on, are as they were. */
  load(inputs: unknown[], open: () => Handle): void {
    if (same(inputs, this.#inputs)) return;
    try {
      const handle = open();
      this.close();
      this.handle = handle;
      this.overview = handle.overview();
    } catch (error) {
      // Even if wasm runs out of memory, the reader is told and the text stays.
      const { message } = error as Error;
      const place = { line: 1, column: 1, from: 0, to: 0 };
      this.error = { code: "internal", ...place, ...(error as Partial<Diagnostic>), message };
    }
    this.#inputs = inputs;
  }

  moment(step: number, overlays: string): Moment | null {
    const inputs = [this.handle, step, overlays];
    if (!same(inputs, this.#momentInputs))
      this.#moment = this.handle?.moment(step, overlays) ?? null;
    this.#momentInputs = inputs;
    return this.#moment;
  }

  /** Gives the wasm memory back. */
  close(): void {
    this.handle?.free();
    this.handle = this.overview = this.error = null;
    this.#inputs = [];
  }
}
