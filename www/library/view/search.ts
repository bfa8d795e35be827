/** Finds records by name and by text. Texts are read only once something is typed. */

import type { Library } from "../library.js";
import type { Work } from "../record.js";
import { UNNAMED } from "../words.js";

/** How many texts are read at once, which keeps each task short. */
const BATCH = 200;

/** An input method may give full-width letters and digits. */
const folded = (text: string) => text.normalize("NFKC").toLowerCase();

export class Search {
  query = "";
  readonly #texts = new Map<string, string>();
  readonly #library: Library;
  readonly #onChange: () => void;
  #isReading = false;

  constructor(library: Library, onChange: () => void) {
    this.#library = library;
    this.#onChange = onChange;
  }

  get isBusy(): boolean {
    return this.#isReading;
  }

  set(query: string): void {
    this.query = query;
    this.#onChange();
  }

  clear(): void {
    this.query = "";
    this.#texts.clear();
  }

  /** Those of `works` that are known to match so far. */
  filter(works: Work[]): Work[] {
    const query = folded(this.query).trim();
    if (!query) return works;
    void this.#read(works.filter(({ current }) => !this.#texts.has(current.key)).slice(0, BATCH));
    return works.filter(
      ({ name, kind, current }) =>
        folded(name || UNNAMED[kind].join("\n")).includes(query) ||
        this.#texts.get(current.key)?.includes(query),
    );
  }

  async #read(works: Work[]): Promise<void> {
    if (this.#isReading || works.length === 0) return;
    this.#isReading = true;
    const texts = await this.#library.currentTexts(works);
    for (const [index, { current }] of works.entries()) {
      this.#texts.set(current.key, folded(texts[index] ?? ""));
    }
    this.#isReading = false;
    this.#onChange();
  }
}
