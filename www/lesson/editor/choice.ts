/** What Lessons opens on: the tutorials, the user's own lessons, and a new one. */

import { html, nothing } from "lit";
import { keyOf } from "../../library/keys.js";
import { CHANGED, type Library } from "../../library/library.js";
import type { Work } from "../../library/record.js";
import { titleOf } from "../../library/view/excerpt.js";
import { icon } from "../../page/icons.js";
import { type Lang, say } from "../../shared/lang.js";
import { PUZZLES, type Puzzle } from "../../shared/puzzle.js";
import { TUTORIALS } from "../../tutorials/texts.js";
import { SUMMARIES, TITLES } from "../../tutorials/words.js";
import { LANG_TAGS } from "../page.js";
import { UNTITLED } from "../words.js";
import type { Host } from "./host.js";
import * as words from "./words.js";

/** Saved work lists the rest, and can search them. */
const MAX_LISTED = 12;

/** The picture on each tutorial's card. */
const COVERS: Record<Puzzle, unknown> = {
  statues: html`<statues-board compact inert .value=${"//: diagram\n.S..A\nS..S.\n..S..\n....S\nM.S..\n"}></statues-board>`,
  capture: html`<capture-board compact inert .value=${"//: diagram\nhh.l\nh..l\n.hll\nhh.l\n"}></capture-board>`,
};

const TUTORIAL_KEYS = new Set(Object.values(TUTORIALS).map(keyOf));

/** Newest first. A tutorial is saved when it is opened, but is the user's only once it is changed or named. */
export async function ownLessons(library: Library): Promise<Work[]> {
  const isOwn = ({ kind, name, current, history }: Work) =>
    kind === "lesson" && (name !== "" || history.length > 0 || !TUTORIAL_KEYS.has(current.key));
  return (await library.list()).filter(isOwn);
}

export class Choice {
  readonly #host: Host;
  /** `null` until they have been read. */
  #own: { work: Work; title: string }[] | null = null;
  #hasMore = false;
  #isStale = true;

  constructor(host: Host) {
    this.#host = host;
    const outdate = () => {
      this.#isStale = true;
      if (host.isChoosing) host.page.refresh();
    };
    host.library.listeners.add(outdate);
    addEventListener("storage", ({ key }) => key === CHANGED && outdate());
  }

  async #load(): Promise<void> {
    const { library, page } = this.#host;
    this.#isStale = false;
    const all = await ownLessons(library);
    const works = all.slice(0, MAX_LISTED);
    const texts = await library.currentTexts(works);
    this.#own = works.map((work, at) => ({ work, title: work.name || titleOf(texts[at] ?? "") }));
    this.#hasMore = all.length > works.length;
    page.refresh();
  }

  render() {
    const host = this.#host;
    const { page } = host;
    if (this.#isStale) void this.#load();
    const sample = () => host.choose(page.say(words.SAMPLE), "write");
    return html`
      <div class="choice">
        <section aria-labelledby="choice-tutorials">
          <h2 id="choice-tutorials">${page.say(words.TUTORIALS)}</h2>
          <ul class="tutorials">${PUZZLES.map((puzzle) => this.#renderTutorial(puzzle))}</ul>
        </section>
        <section aria-labelledby="choice-own">
          <div class="heading">
            <h2 id="choice-own">${page.say(words.OWN_LESSONS)}</h2>
            <button class="primary" @click=${() => host.choose("", "write")}>
              ${icon("plus")}${page.say(words.NEW)}
            </button>
          </div>
          ${this.#renderOwn()}
          <div class="row">
            <button @click=${() => host.chooseFile()}>${page.say(words.OPEN_FILE)}</button>
            <button @click=${sample}>${page.say(words.OPEN_SAMPLE)}</button>
            ${this.#hasMore ? html`<button @click=${() => host.showSaved()}>${page.say(words.OLDER_LESSONS)}</button>` : nothing}
          </div>
        </section>
      </div>`;
  }

  #renderTutorial(puzzle: Puzzle) {
    const { page } = this.#host;
    const other = page.lang === "en" ? "zh" : "en";
    const open = (lang: Lang) => () =>
      this.#host.choose(TUTORIALS[`${puzzle}-${lang}`] ?? "", "read");
    return html`
      <li class="card">
        <div class="thumbnail">${COVERS[puzzle]}</div>
        <button class="open" @click=${open(page.lang)}>${page.say(TITLES[puzzle])}</button>
        <p>${page.say(SUMMARIES[puzzle])}</p>
        <button class="translation" lang=${LANG_TAGS[other]} @click=${open(other)}>
          ${say(other, TITLES[puzzle])}
        </button>
      </li>`;
  }

  #renderOwn() {
    const host = this.#host;
    const { page } = host;
    if (!this.#own) return nothing;
    if (this.#own.length === 0) return html`<p class="none">${page.say(words.NO_OWN_LESSONS)}</p>`;
    const renderLesson = ({ work, title }: { work: Work; title: string }) => {
      const date = new Date(work.current.savedAt);
      const when = date.toLocaleString(page.lang, { dateStyle: "medium", timeStyle: "short" });
      return html`
        <li class="card">
          ${icon("lessons")}
          <button class="open" @click=${() => host.chooseSaved(work)}>${title || page.say(UNTITLED)}</button>
          <time class="quiet" datetime=${date.toISOString()}>${when}</time>
        </li>`;
    };
    return html`<ul class="own">${this.#own.map(renderLesson)}</ul>`;
  }
}
