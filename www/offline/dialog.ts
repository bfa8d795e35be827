/** The dialog “Use offline”: what this browser has kept, and downloads of the compilers ahead of need. */

import { html, nothing, render } from "lit/html.js";
import { CPP_YEARS } from "../hunt/runner/target.js";
import { sizeOf, type Tool, toolsByCompiler, toolsOf } from "../hunt/runner/tool-list.js";
import { downloadTool, keep, notKept } from "../hunt/runner/tools.js";
import { megabytes } from "../hunt/runner/words.js";
import type { Page } from "../page/page.js";
import { USE_OFFLINE } from "../page/words.js";
import { Job, type Task } from "../shared/job.js";
import { renderStatus } from "../shared/job-status.js";
import { WordedError, type Words } from "../shared/lang.js";
import { keepSite } from "./register.js";
import * as words from "./words.js";

/** What can be fetched, by the name that the user knows it by. */
const LANGUAGES: [string, Tool[]][] = [
  ["C", toolsOf({ language: "c", standard: "" })],
  ...CPP_YEARS.map((year): [string, Tool[]] => [
    `C++${year}`,
    toolsOf({ language: "cpp", standard: `c++${year}` }),
  ]),
  ["Python", toolsOf({ language: "python", standard: "" })],
];

const ALL = toolsByCompiler().flat();

type Host = Pick<Page, "say" | "lang">;

export class OfflineDialog {
  readonly #dialog = document.createElement("dialog");
  readonly #page: Host;
  readonly #onKept: (tool: Tool) => void;
  readonly #site = new Job<void>(words.KEEPING, () => this.#render());
  /** It goes on while the dialog is closed. */
  readonly #download = new Job<void>(words.KEEPING, () => this.#render());
  /** The files that are not in the cache, as last read from it. */
  #missing = ALL;
  /** Whether the browser has promised not to clear the site's storage by itself. */
  #isLasting = false;

  /** `onKept` is called when a compiler's file has been added to the cache. */
  constructor(page: Host, onKept: (tool: Tool) => void) {
    this.#page = page;
    this.#onKept = onKept;
    this.#dialog.className = "offline";
    this.#dialog.setAttribute("aria-labelledby", "offline-title");
    this.#dialog.addEventListener("close", () => this.#dialog.remove());
  }

  async open(): Promise<void> {
    void this.#site.start(async () => {
      const state = await keepSite();
      // A new worker brings the kept compilers up to date.
      await this.#readCache();
      if (!state?.isWhole) this.#fail(words.SITE_NOT_KEPT);
      if (!state.isSameBuild) this.#fail(words.OTHER_BUILD);
    });
    await this.#readCache();
    document.body.append(this.#dialog);
    this.#dialog.showModal();
  }

  #fail(why: Words): never {
    throw new WordedError("not-kept", why, this.#page.lang);
  }

  async #readCache(): Promise<void> {
    this.#missing = await notKept(ALL);
    this.#isLasting = !!(await navigator.storage?.persisted?.());
    this.#render();
  }

  /** One file at a time, so that Cancel or a lost network wastes only the last. */
  async #fetch(tools: Tool[], { signal, report }: Task): Promise<void> {
    void navigator.storage?.persist?.();
    const wanted = await notKept(tools);
    const total = sizeOf(wanted);
    let done = 0;
    const count = (bytes: number) => {
      done += bytes;
      report(done / total, words.downloading(megabytes(done), megabytes(total)));
    };
    for (const tool of wanted) {
      const blob = await downloadTool(tool, signal, count).catch(() =>
        this.#fail(words.NOT_DOWNLOADED),
      );
      await keep(tool, blob).catch(() => this.#fail(words.NO_ROOM));
      await this.#readCache();
      this.#onKept(tool);
    }
    await this.#readCache();
  }

  /** A button that fetches `tools`, or a tick if they are kept. `name` is a row's, or `null` for all rows. */
  #renderOffer(tools: Tool[], name: string | null) {
    const page = this.#page;
    const size = megabytes(sizeOf(tools.filter((it) => this.#missing.includes(it))));
    if (size === 0) return name ? html`<b class="kept">${page.say(words.KEPT)}</b>` : nothing;
    const isBusy = this.#download.state.is === "running";
    const start = () => isBusy || this.#download.start((task) => this.#fetch(tools, task));
    return html`<button class=${name ? "" : "primary"} aria-disabled=${isBusy} @click=${start}
      aria-label=${name ? page.say(words.DOWNLOAD_FOR, name, size) : nothing}
      >${page.say(name ? words.DOWNLOAD : words.DOWNLOAD_ALL, size)}</button>`;
  }

  #renderSiteState() {
    const { is } = this.#site.state;
    if (is === "done") return html`<b class="kept">${this.#page.say(words.KEPT)}</b>`;
    return this.#page.say(is === "running" ? words.KEEPING : words.NOT_KEPT);
  }

  #render(): void {
    const say = (text: Words) => this.#page.say(text);
    const row = (name: string, state: unknown) =>
      html`<tr><th scope="row">${name}</th><td>${state}</td></tr>`;
    render(
      html`
        <div class="row">
          <h2 id="offline-title">${say(USE_OFFLINE)}</h2>
          <button class="bare" @click=${() => this.#dialog.close()}>${say(words.CLOSE)}</button>
        </div>
        <p>${say(words.ABOUT)}</p>
        ${this.#site.state.is === "failed" ? renderStatus(say, this.#site) : nothing}
        <table>
          ${row(say(words.SITE), this.#renderSiteState())}
          ${LANGUAGES.map(([name, tools]) => row(name, this.#renderOffer(tools, name)))}
        </table>
        <div class="downloads">
          ${renderStatus(say, this.#download) ?? this.#renderOffer(ALL, null)}
        </div>
        <p class="quiet">
          ${this.#missing.length === ALL.length ? say(words.SHARED) : nothing}
          ${this.#isLasting ? nothing : say(words.MAY_BE_CLEARED)}
        </p>`,
      this.#dialog,
    );
  }
}
