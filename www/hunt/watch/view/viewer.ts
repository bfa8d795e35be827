/** Shows a replay, takes its keys, and keeps the editor's marks in step with it. */

import type { Say } from "../../../shared/lang.js";
import type { ProgramContext } from "../../context.js";
import type { Replay } from "../replay/replay.js";
import { callsAt, nextOnLine } from "../replay/steps.js";
import { renderBoard } from "./board.js";
import { COMMANDS } from "./commands.js";
import { renderControls } from "./controls.js";
import { renderState } from "./state.js";
import type { Run, View } from "./view.js";

const PLAY_MS = 220;
const FIELDS = "textarea, select, input:not([type=range]), .cm-content, dialog";

export class Viewer implements View {
  readonly #context: ProgramContext;
  /** Set while the recording is of the program and the puzzle on screen. */
  #listening: AbortController | null = null;
  #timer: ReturnType<typeof setInterval> | undefined;
  readonly say: Say;

  constructor(
    context: ProgramContext,
    readonly replay: Replay,
    readonly run: Run,
  ) {
    this.#context = context;
    this.say = (...given) => context.page.say(...given);
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Another screen, or another puzzle's program, may have taken the window. */
  get #isOnScreen(): boolean {
    return !!this.#context.editor.view.dom.offsetParent;
  }

  /** A recording that is out of date marks no line, and takes no keys. */
  setCurrent(isCurrent: boolean): void {
    if (isCurrent && !this.#listening) this.#open();
    else if (!isCurrent && this.#listening) this.close();
  }

  #open(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    document.addEventListener("keydown", (event) => this.#takeKey(event), { signal });
    const { dom } = this.#context.editor.view;
    dom.addEventListener("click", (event) => this.#takeClick(event), { signal });
    this.#markLines();
    // The button that was pressed is about to go, and the focus with it.
    requestAnimationFrame(() => {
      if (document.activeElement === document.body)
        document.querySelector<HTMLElement>(".watch-bar .forward")?.focus({ preventScroll: true });
    });
  }

  close(): void {
    this.#pause();
    this.#listening?.abort();
    this.#listening = null;
    this.#context.editor.highlight("watch", []);
  }

  #markLines(): void {
    const [{ editor }, { recording, step, call }] = [this.#context, this.replay];
    const calls = callsAt(recording, step);
    const line = (calls.find((it) => it.call === call) ?? calls[0])?.line;
    const waiting = new Set(calls.map((it) => it.line).filter((it) => it !== line));
    editor.highlight("watch", [
      ...(line ? [{ line, className: "watch-line" }] : []),
      ...[...waiting].map((line) => ({ line, className: "watch-caller" })),
    ]);
    if (line) editor.scrollToLine(line);
  }

  #show(): void {
    this.#markLines();
    this.#context.page.refresh();
  }

  act(change: () => void): void {
    this.#pause();
    change();
    this.#show();
  }

  go(step: number | undefined): void {
    this.act(() => this.replay.seek(step));
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #advance(): void {
    const { replay } = this;
    replay.seek(replay.grid ? (replay.stepByChange(1) ?? replay.last) : replay.step + 1);
    if (replay.step === replay.last || !this.#isOnScreen) this.#pause();
    this.#show();
  }

  togglePlay(): void {
    const { replay, isPlaying } = this;
    this.go(!isPlaying && replay.step === replay.last ? 0 : undefined);
    if (!isPlaying) this.#timer = setInterval(() => this.#advance(), PLAY_MS);
  }

  #takeKey(event: KeyboardEvent): void {
    const { key, shiftKey, altKey, ctrlKey, metaKey, defaultPrevented, target } = event;
    if (defaultPrevented || altKey || ctrlKey || metaKey || !this.#isOnScreen) return;
    if ((target as Element).closest?.(FIELDS)) return;
    const pressed = shiftKey ? `Shift+${key}` : key;
    const command = Object.values(COMMANDS).find((it) => it.key === pressed);
    const step = command?.target(this.replay);
    if (step === undefined) return;
    event.preventDefault();
    this.go(step);
  }

  /** A click on a line's number goes to the next time that the line runs. */
  #takeClick({ target }: MouseEvent): void {
    const number = (target as Element).closest(".cm-lineNumbers .cm-gutterElement");
    const { recording, step } = this.replay;
    if (number) this.go(nextOnLine(recording, step, Number(number.textContent)));
  }

  renderBoard = () => renderBoard(this);
  renderState = () => renderState(this);
  renderControls = () => renderControls(this);
}
