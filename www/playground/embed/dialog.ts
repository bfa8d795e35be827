/** The Embed dialog's state: the author's settings, and what is made from them. */

import type { Question } from "../../../build/elements/core.js";
import type { Board } from "../../board/types.js";
import { copyBlob, copyText } from "../../page/clipboard.js";
import { runEngine } from "../../page/engine.js";
import type { Page } from "../../page/page.js";
import {
  chooseBaseUrl,
  chosenBaseUrl,
  ownUrl,
  playgroundFor,
  toBaseUrl,
} from "../../publish/address.js";
import { fencedBlock, overruled, type TextOptions, textOf } from "../../publish/block.js";
import { standaloneFile } from "../../publish/file.js";
import { fragmentOf, MAX_LENGTH } from "../../publish/fragment.js";
import { type KitForm, kitOf } from "../../publish/kit.js";
import * as snippets from "../../publish/snippets.js";
import { Job } from "../../shared/job.js";
import type { Words } from "../../shared/lang.js";
import type { BoardState, Options } from "../../shared/link.js";
import { toPng } from "../../shared/raster.js";
import { keepsAnswer } from "../question.js";
import { PUZZLES } from "../words.js";
import { drawPicture, gifOf, type Picture, svgFile } from "./picture.js";
import {
  carried,
  forReaders,
  type Memory,
  opensAtQuestion,
  resumedSettings,
  type Settings,
} from "./settings.js";
import * as words from "./words.js";

/** What the settings make. */
export interface Product {
  /** A snippet or a link. */
  code?: string;
  /** The same frame or link on this site, which is there even before the author publishes. */
  trial?: string;
  picture?: Picture;
  /** The board of a file. */
  filed?: BoardState;
  /** Why nothing was made. */
  problem?: string;
}

let memory: Memory | undefined;

export class EmbedDialog {
  readonly page: Page;
  settings: Settings;
  /** The board as a reader will first see it. */
  preview!: Board;
  product: Product = {};
  /** How the last action went. */
  status = "";
  /** The address of the frame on show. It stays while the author steps through that frame. */
  frame?: string;
  /** The making of a GIF, which may take a while. */
  readonly filming = new Job<void>(words.FILMING, () => this.#render(this));
  /** What the board on screen asks, if anything. */
  readonly question: Question | null;
  /** Whether the text stays out of sight, because the user has yet to solve the question in it. */
  isCovered: boolean;
  readonly #source: BoardState;
  /** What its files are called, if it has a name. */
  readonly #fileName: string;
  readonly #hasMoves: boolean;
  /** The options that the text itself gives. */
  readonly #written: TextOptions;
  readonly #render: (dialog: EmbedDialog) => void;
  readonly #making = new Job<void>(words.MAKING, () => this.#render(this));
  #made?: Promise<void>;
  /** The preview that `frame` was made with. */
  #framed?: Board;

  /** A board that is `given` takes the place of the one on screen. Its text has no directives. */
  constructor(page: Page, render: (dialog: EmbedDialog) => void, given?: BoardState) {
    const board = given ? null : page.board;
    this.page = page;
    this.question = board?.presentation?.question ?? null;
    this.isCovered = !!board && keepsAnswer(board);
    this.#written = board?.textOptions ?? {};
    this.#fileName = given ? "" : page.fileName;
    // An exercise needs no mode, and only the playground must be told to play it.
    const { handout, state } = given ? { handout: given, state: given } : page;
    const { mode } = (this.question === "exercise" ? state : handout).options;
    this.#source = forReaders({ ...handout, options: { ...handout.options, mode } }, this.#written);
    this.#hasMoves = !!board?.presentation?.writtenMoves;
    this.#render = render;
    this.settings = resumedSettings(this.#source, chosenBaseUrl(), memory);
  }

  get state(): BoardState {
    const { step, options } = carried(this.settings, this.question);
    // Where a Statues question has no route written down, its answer is the solution.
    const isSolution =
      "authoring" in options && !this.#hasMoves && this.#source.puzzle === "statues";
    return { ...this.#source, step, options: { ...options, ...(isSolution && { solution: "" }) } };
  }

  /** Whether the form puts an exercise or a counter-example, and so has no step to choose. */
  get asks(): boolean {
    return opensAtQuestion(this.question) && !("authoring" in this.state.options);
  }

  /** Whether readers are kept from an answer or the verdict. */
  get isSecret(): boolean {
    return this.preview.presentation?.isSecret ?? this.asks;
  }

  uncover(): void {
    this.isCovered = false;
    this.#render(this);
  }

  /** `state`, with a text whose own options agree. */
  async #agreedState(): Promise<BoardState> {
    const { state } = this;
    return { ...state, text: await textOf(state, this.#written) };
  }

  /** The playground's address for readers; `null` while what is typed is no address. */
  get base(): string | null {
    const { address } = this.settings;
    return address.trim() ? toBaseUrl(address) : ownUrl();
  }

  get #name(): string {
    return this.preview.outline?.title || this.page.say(PUZZLES[this.#source.puzzle].name);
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
    const hadLink = this.#hasLink;
    this.settings = { ...this.settings, ...settings };
    if (settings.form) this.#take({});
    const isTyping = settings.address !== undefined || settings.title !== undefined;
    if (!isTyping || hadLink !== this.#hasLink) this.#renewPreview();
    this.#start();
  }

  /** Has the start follow `board`, the preview or its twin in the frame, as it is stepped. */
  follow(board: Board): void {
    const take = () => {
      const { settings } = this;
      const [step, line] = [board.step, board.line || undefined];
      // Trying a question in the preview must not move its start into the answer.
      const isTry = !!this.question && !("authoring" in this.state.options);
      if (!board.isConnected || board.hidden || isTry || board.value !== board.defaultValue) return;
      if (step === settings.step && line === settings.options.line) return;
      this.settings = { ...settings, step, options: { ...settings.options, line } };
      this.#start();
    };
    // One that plays by itself counts only where the author puts it.
    for (const type of board.autoplay ? ["click", "input", "keyup"] : ["boardupdate"]) {
      board.addEventListener(type, take);
    }
  }

  #start(): void {
    this.status = "";
    this.filming.forget();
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

  async #remake(signal: AbortSignal): Promise<void> {
    // A board that is taken out of the page before its first result is never ready.
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    await Promise.race([this.preview.ready, aborted]);
    const product = await this.#make(signal).catch((error: Error) => ({ problem: error.message }));
    if (!signal.aborted) this.#take(product);
  }

  close(): void {
    memory = { source: this.#source, settings: this.settings };
    this.filming.forget();
    this.#making.forget();
    this.#take({});
  }

  #take(product: Product): void {
    if (this.product.picture) URL.revokeObjectURL(this.product.picture.url);
    this.product = product;
    if (this.#framed !== this.preview || !this.frame || !product.trial) this.frame = product.trial;
    this.#framed = this.preview;
  }

  #tell(status: Words | ""): void {
    this.status = status && this.page.say(status);
    this.#render(this);
  }

  /** Whether the board will link to a playground. */
  get #hasLink(): boolean {
    const { form, linksBack } = this.settings;
    return form === "tag" && linksBack && !!playgroundFor(this.base ?? ownUrl(), ownUrl());
  }

  #renewPreview(): void {
    const { state } = this;
    const board = document.createElement(`${state.puzzle}-board` as const);
    const playground = this.#hasLink ? ownUrl() : undefined;
    for (const name of overruled(this.#written, state)) {
      board.setAttribute(name, name === "line" || name === "lang" ? "" : "false");
    }
    for (const pair of snippets.attributesOf(state, playground)) board.setAttribute(...pair);
    this.preview = Object.assign(board, { value: state.text });
    this.follow(board);
  }

  async #make(signal: AbortSignal): Promise<Product> {
    const { state, base, page } = this;
    const { form, resizes, seals } = this.settings;
    const tooLong = { problem: page.say(words.TOO_LONG) };
    if (form === "picture") {
      if (this.preview.error) return { problem: page.say(words.NO_PICTURE) };
      return { picture: await drawPicture(state, this.settings, this.preview, page.lang, signal) };
    }
    if (form === "file") return { filed: await this.#agreedState() };
    if ((form === "block" || form === "tag") && state.text.length > MAX_LENGTH) return tooLong;
    if (form === "block") return { code: await fencedBlock(state, this.#written, seals, signal) };
    if (!base) return { problem: page.say(words.NO_ADDRESS) };
    const agreed = await this.#agreedState();
    if (form === "tag") return { code: await this.#tagOf(agreed, base, signal) };
    const fragment = await fragmentOf(agreed);
    if (!fragment) return tooLong;
    if (form === "link") return { code: `${base}#${fragment}`, trial: `${ownUrl()}#${fragment}` };
    const code = snippets.iframeSnippet(snippets.frameUrl(base, fragment), this.#name, resizes);
    return { code, trial: snippets.frameUrl(ownUrl(), fragment) };
  }

  async #tagOf(state: BoardState, base: string, signal: AbortSignal): Promise<string> {
    const { linksBack, pictured } = this.settings;
    const options = Object.fromEntries(snippets.attributesOf(state));
    const picture =
      pictured && !this.preview.error
        ? await runEngine(
            "first_picture",
            [state.text, { puzzle: state.puzzle, options }, this.page.lang],
            { signal },
          )
        : undefined;
    const playground = linksBack ? playgroundFor(base, ownUrl()) : undefined;
    return snippets.elementSnippet(state, base, this.isSecret, playground, picture);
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
        this.#finished().then(({ picture }) => toPng(picture?.svg ?? "")),
      );
      this.#tell(words.COPIED);
    } catch {
      this.#tell(words.DOWNLOAD_INSTEAD);
    }
  }

  async downloadPicture(format: "svg" | "png" | "gif"): Promise<void> {
    const picture = (await this.#finished().catch(() => null))?.picture;
    if (!picture) return;
    const name = `${this.#fileName || picture.name}.${format}`;
    if (format === "gif") {
      this.status = "";
      return this.filming.start(async (task) => {
        const file = await gifOf(picture, task);
        if (!task.signal.aborted) this.#download(name, file);
      });
    }
    const file =
      format === "svg" ? svgFile(picture.svg) : await toPng(picture.svg).catch(() => null);
    if (file) this.#download(name, file);
    else this.#tell(words.NO_PNG);
  }

  async downloadFile(): Promise<void> {
    const state = (await this.#finished().catch(() => null))?.filed;
    if (!state) return;
    const title = this.settings.title.trim() || this.#name;
    const file = await standaloneFile(state, title, state.options.lang ?? this.page.lang, {
      needsEngine: this.preview.needsEngine,
      isSecret: this.isSecret,
    });
    if (file) this.#download(`${this.#fileName || state.puzzle}.html`, file);
    else this.#tell(words.NO_SOURCES);
  }

  async downloadKit(form: KitForm): Promise<void> {
    const kit = await kitOf(this.settings.site, form, this.page.lang);
    if (kit) this.#download("gridplay-scripts.zip", kit);
    else this.#tell(words.NO_KIT);
  }

  #download(name: string, file: Blob): void {
    this.page.download(name, file);
    this.#tell(words.DOWNLOADED);
  }
}
