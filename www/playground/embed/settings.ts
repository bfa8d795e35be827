/** What the author has chosen in the dialog. */

import type { Question } from "../../../build/elements/core.js";
import type { PictureRequest } from "../../../build/pictures/core.js";
import { stepOf } from "../../board/home.js";
import type { TextOptions } from "../../publish/block.js";
import type { Site } from "../../publish/set-ups.js";
import { type BoardState, OPTIONS, type Options, toState } from "../../shared/link.js";

export const FORMS = ["block", "tag", "iframe", "link", "picture", "file"] as const;

export type Form = (typeof FORMS)[number];

function initialSettings({ options, step }: BoardState, address: string) {
  return {
    form: "block" as Form,
    options,
    step,
    /** The playground's address, as typed. */
    address,
    /** Whether the element links to the playground. */
    linksBack: true,
    /** Whether the element has its first picture inside. */
    pictured: true,
    /** Whether a question's fenced block has its answer sealed. */
    seals: true,
    /** The kind of site that the scripts are handed out for. */
    site: "Any other site" as Site,
    /** Whether the iframe comes with the script that applies its height. */
    resizes: true,
    /** The heading of a picture or a file. */
    title: "",
    kind: ("trace" in options ? "sheet" : "step") as PictureRequest["kind"],
    /** Whether the picture of a board with a `trace` is of the search, and not of the route. */
    search: true,
    notes: true,
    /** Whether the picture of a question shows its answer. */
    answers: false,
    /** The steps of a sheet or an animation; `null` is the end. */
    first: 0,
    last: null as number | null,
    stepMs: 1200,
  };
}

export type Settings = ReturnType<typeof initialSettings>;

/**
 * What is on screen, over the options `written` in its text. The author was editing, but a reader
 * is there to watch.
 */
export function forReaders(screen: BoardState, written: TextOptions): BoardState {
  const { mode, "side-lines": branches, ...shown } = screen.options;
  const isGame = mode === "play" || "opponent" in shown || "challenge" in shown;
  const asked = toState({ ...screen, options: written })?.options;
  const isAtStart = screen.step === 0 && !shown.line;
  const { authoring, line, ...options } = { ...asked, ...shown };
  if (isGame) options.mode = "play";
  return {
    ...screen,
    step: isAtStart ? stepOf(written.step) : screen.step,
    options: { ...options, line: isAtStart ? line : shown.line },
  };
}

/** The settings as the dialog was last closed, and what was on screen then. */
export interface Memory {
  source: BoardState;
  settings: Settings;
}

/** The options that mean the same for either puzzle. */
const GENERAL = [
  "mode",
  "hide-verdict",
  "autoplay",
  "text-pane",
  "compact",
  "side-lines",
  "theme",
  "lang",
];

/** The author's last settings, but for what has changed on screen since. */
export function resumedSettings(source: BoardState, address: string, memory?: Memory): Settings {
  const fresh = initialSettings(source, address);
  if (!memory) return fresh;
  const { settings, source: old } = memory;
  const isKept = (name: keyof Options) =>
    old.options[name] === fresh.options[name] &&
    (old.puzzle === source.puzzle || GENERAL.includes(name));
  const options = Object.fromEntries(
    OPTIONS.map((name) => [name, (isKept(name) ? settings : fresh).options[name]]),
  );
  const { title, first, last } = old.text === source.text ? settings : fresh;
  const isInPlace =
    old.text === source.text &&
    old.step === source.step &&
    old.options.line === source.options.line;
  const place = isInPlace ? settings : fresh;
  options.line = place.options.line;
  const { kind } = "trace" in source.options && !isKept("trace") ? fresh : settings;
  return {
    ...settings,
    options,
    address,
    kind,
    title,
    first,
    last,
    step: place.step,
    answers: false,
    seals: true,
  };
}

const PICTURED = [
  "mode",
  "overlays",
  "allow-jumps",
  "hide-verdict",
  "challenge",
  "mistake",
  "solution",
  "trace",
  "trace-step",
  "line",
  "theme",
  "lang",
];

/** Whether a question of this kind says for itself where the board opens, and what the reader may do. */
export const opensAtQuestion = (question: Question | null) =>
  question === "exercise" || question === "counter-example";

/** The step and the options that the chosen form carries. An exercise opens at its question. */
export function carried(
  settings: Settings,
  question: Question | null,
): { step: number; options: Options } {
  const { form } = settings;
  const isPicture = form === "picture";
  const reveals = isPicture && settings.answers;
  const asks = opensAtQuestion(question) && !reveals;
  const options = { ...settings.options };
  if (asks) options.line = undefined;
  // A board that is being edited shows the answer, and the playground edits unless told to play.
  if (asks && question === "exercise" && (form === "link" || options.mode === "edit"))
    options.mode = "play";
  // The picture's form has no field for the mode, so one that was chosen elsewhere must not decide.
  if (isPicture && (question === "route" || options.mode === "edit"))
    options.mode = question ? "play" : undefined;
  if (isPicture && !settings.search) options.trace = options["trace-step"] = undefined;
  if (reveals) options.mode = options["hide-verdict"] = undefined;
  const isCarried = ([name, value]: [string, unknown]) =>
    value !== undefined && (!isPicture || PICTURED.includes(name));
  return {
    step: asks ? 0 : settings.step,
    options: {
      ...Object.fromEntries(Object.entries(options).filter(isCarried)),
      ...(reveals && { authoring: "" }),
    },
  };
}
