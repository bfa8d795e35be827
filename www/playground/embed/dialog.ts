/** The Embed dialog's state: the author's settings, and what is made from them. */

import type { Board } from "../../elements/types.js";
import { Job } from "../../shared/job.js";
import type { Words } from "../../shared/lang.js";
import type { BoardState, Options } from "../../shared/link.js";
import { copyBlob, copyText } from "../clipboard.js";
import { runEngine } from "../engine.js";
import type { Page } from "../page.js";
import { PUZZLES } from "../words.js";
import { chooseBaseUrl, chosenBaseUrl, ownUrl, toBaseUrl } from "./address.js";
import { standaloneFile } from "./file.js";
import { toPng } from "./png.js";
import { carriedOptions, initialSettings, type Settings } from "./settings.js";
import * as snippets from "./snippets.js";
import * as words from "./words.js";

/** What the settings make. */
export interface Product {
  /** A snippet or a link. */
  code?: string;
  /** The same frame or link on this site, which is there even before the author publishes. */
  trial?: string;
  picture?: { file: Blob; url: string };
  /** Why nothing was made. */
  problem?: string;
}

export class EmbedDialog {
  readonly page: Page;
  settings: Settings;
  /** The board as a reader will first see it. */
  preview!: Board;
  product: Product = {};
  /** How the last action went. */
  status = "";
  readonly #source: BoardState;
  readonly #render: (dialog: EmbedDialog) => void;
  readonly #making = new Job<void>(words.MAKING, () => this.#render(this));
  #made?: Promise<void>;

  constructor(page: Page, render: (dialog: EmbedDialog) => void) {
    this.page = page;
    this.#source = page.state;
    this.#render = render;
    this.settings = initialSettings(this.#source, chosenBaseUrl());
  }

  get state(): BoardState {
    return { ...this.#source, step: this.settings.step, options: carriedOptions(this.settings) };
  }

  /** The playground's address for readers; `null` while what is typed is no address. */
  get base(): string | null {
    const { address } = this.settings;
    return address.trim() ? toBaseUrl(address) : ownUrl();
  }

  get #name(): string {
    return this.page.say(PUZZLES[this.#source.puzzle].name);
  }

  setAddress(address: string): void {
    if (!address.trim() || toBaseUrl(address)) chooseBaseUrl(address.trim());
    this.change({ address });
  }

  setOptions(options: Options): void {
    // Playing from the last step would show nothing.
    const rewinds =
      options.autoplay === "" && this.preview.step === this.preview.overview?.lastStep;
    const step = rewinds ? 0 : this.settings.step;
    this.change({ step, options: { ...this.settings.options, ...options } });
  }

  change(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, ...settings };
    if (settings.form) this.#take({});
    if (settings.address === undefined && settings.title === undefined) this.#renewPreview();
    this.status = "";
    this.#made = this.#making.start(({ signal }) => this.#remake(signal));
  }

  /** Whether `product` is still that of earlier settings. */
  get isBusy(): boolean {
    return this.#making.state.is === "running";
  }

  /** The product of the present settings. It throws if there is none. */
  async #finished(): Promise<Product> {
    while (this.isBusy) await this.#made;
    if (this.#making.state.is !== "done" || this.product.problem)
      throw new Error("Nothing was made");
    return this.product;
  }

  /** Does `act` once the product is that of the present settings, if there is one. */
  whenMade(act: () => unknown): void {
    this.#finished().then(act, () => {});
  }

  async #remake(signal: AbortSignal): Promise<void> {
    // A board that is taken out of the page before its first result is never ready.
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    await Promise.race([this.preview.ready, aborted]);
    const product = await this.#make(signal).catch((error: Error) => ({ problem: error.message }));
    if (!signal.aborted) this.#take(product);
  }

  close(): void {
    this.#making.forget();
    this.#take({});
  }

  #take(product: Product): void {
    if (this.product.picture) URL.revokeObjectURL(this.product.picture.url);
    this.product = product;
  }

  #tell(status: Words | ""): void {
    this.status = status && this.page.say(status);
    this.#render(this);
  }

  #renewPreview(): void {
    const { state, settings } = this;
    const board = document.createElement(`${state.puzzle}-board` as const);
    const playground = settings.form === "tag" && settings.linksBack ? ownUrl() : undefined;
    for (const pair of snippets.attributesOf(state, playground)) board.setAttribute(...pair);
    this.preview = Object.assign(board, { value: state.text });
  }

  async #make(signal: AbortSignal): Promise<Product> {
    const { state, base, page } = this;
    const { form, linksBack, resizes } = this.settings;
    const tooLong = { problem: page.say(words.TOO_LONG) };
    if (form === "picture") return this.#draw(signal);
    if (form === "file") return {};
    if (!base) return { problem: page.say(words.NO_ADDRESS) };
    if (form === "tag") {
      if (state.text.length > snippets.MAX_LENGTH) return tooLong;
      return { code: snippets.elementSnippet(state, base, linksBack) };
    }
    const fragment = await snippets.fragmentOf(state);
    if (!fragment) return tooLong;
    if (form === "link") return { code: `${base}#${fragment}`, trial: `${ownUrl()}#${fragment}` };
    const code = snippets.iframeSnippet(snippets.frameUrl(base, fragment), this.#name, resizes);
    return { code, trial: snippets.frameUrl(ownUrl(), fragment) };
  }

  async #draw(signal: AbortSignal): Promise<Product> {
    const { puzzle, text, options } = this.state;
    const { kind, first, last, stepMs, title, notes } = this.settings;
    const theme = options.theme ?? getComputedStyle(document.documentElement).colorScheme;
    const request = {
      ...{ puzzle, kind, stepMs, title, notes },
      allowJumps: "allow-jumps" in options,
      solution: "solution" in options,
      first: kind === "step" ? this.preview.step : first,
      last: last ?? Number.MAX_SAFE_INTEGER,
      overlays: this.preview.shownOverlays,
      dark: theme === "dark",
    };
    if (this.preview.error) return { problem: this.page.say(words.NO_PICTURE) };
    const lang = options.lang ?? this.page.lang;
    const svg = await runEngine("draw_picture", [text, request, lang], { signal });
    const file = new Blob([svg], { type: "image/svg+xml" });
    return { picture: { file, url: URL.createObjectURL(file) } };
  }

  /** Copies the snippet, or selects it in `field` if the browser refuses. */
  async copyCode(field: HTMLTextAreaElement | null): Promise<void> {
    try {
      await copyText(
        this.isBusy ? this.#finished().then(({ code = "" }) => code) : (this.product.code ?? ""),
      );
      this.#tell(words.COPIED);
    } catch {
      field?.focus();
      field?.select();
      this.#tell(words.COPY_BY_HAND);
    }
  }

  async copyPicture(): Promise<void> {
    try {
      await copyBlob(
        "image/png",
        this.#finished().then(({ picture }) => toPng(picture?.url ?? "")),
      );
      this.#tell(words.COPIED);
    } catch {
      this.#tell(words.DOWNLOAD_INSTEAD);
    }
  }

  async downloadPicture(format: "svg" | "png"): Promise<void> {
    const { picture } = this.product;
    if (!picture) return;
    const { kind } = this.settings;
    const name = `${this.#source.puzzle}-${kind === "step" ? this.preview.step : kind}.${format}`;
    const file = format === "svg" ? picture.file : await toPng(picture.url).catch(() => null);
    this.#download(name, file, words.NO_PNG);
  }

  async downloadFile(): Promise<void> {
    const { state } = this;
    const title = this.settings.title.trim() || this.#name;
    const file = await standaloneFile(
      state,
      title,
      state.options.lang ?? this.page.lang,
      this.preview.needsEngine,
    );
    this.#download(`${state.puzzle}.html`, file, words.NO_SOURCES);
  }

  #download(name: string, file: Blob | null, failure: Words): void {
    if (file) this.page.download(name, file);
    this.#tell(file ? words.DOWNLOADED : failure);
  }
}
