/** What the author has chosen in the dialog. */

import type { PictureRequest } from "../../../build/engine/core.js";
import { type BoardState, OPTIONS, type Options } from "../../shared/link.js";

export const FORMS = ["tag", "iframe", "link", "picture", "file"] as const;

export type Form = (typeof FORMS)[number];

export interface Settings {
  form: Form;
  options: Options;
  step: number;
  /** The playground's address, as typed. */
  address: string;
  /** Whether the element links to the playground. */
  linksBack: boolean;
  /** Whether the iframe comes with the script that applies its height. */
  resizes: boolean;
  /** The heading of a picture or a file. */
  title: string;
  kind: PictureRequest["kind"];
  notes: boolean;
  /** The steps of a sheet or an animation; `null` is the end. */
  first: number;
  last: number | null;
  stepMs: number;
}

/** Starts from what is on screen. The author was editing, but a reader is there to watch. */
function initialSettings({ options, step }: BoardState, address: string): Settings {
  const isGame = options.mode === "play" || "opponent" in options || "challenge" in options;
  return {
    form: "tag",
    options: { ...options, mode: isGame ? "play" : undefined },
    step,
    address,
    linksBack: true,
    resizes: true,
    title: "",
    kind: "step",
    notes: true,
    first: 0,
    last: null,
    stepMs: 1200,
  };
}

/** The settings as the dialog was last closed, and what was on screen then. */
export interface Memory {
  source: BoardState;
  settings: Settings;
}

/** The options that mean the same for either puzzle. */
const GENERAL = ["mode", "hide-verdict", "autoplay", "text-pane", "theme", "lang"];

/** The author's last settings, but for what has changed on screen since. */
export function resumedSettings(source: BoardState, address: string, memory?: Memory): Settings {
  const fresh = initialSettings(source, address);
  if (!memory) return fresh;
  const { settings, source: old } = memory;
  const before = initialSettings(old, address).options;
  const isKept = (name: keyof Options) =>
    before[name] === fresh.options[name] &&
    (old.puzzle === source.puzzle || GENERAL.includes(name));
  const options = Object.fromEntries(
    OPTIONS.map((name) => [name, (isKept(name) ? settings : fresh).options[name]]),
  );
  const { title, first, last } = old.text === source.text ? settings : fresh;
  const { step } = old.text === source.text && old.step === source.step ? settings : fresh;
  return { ...settings, options, address, title, first, last, step };
}

const PICTURED = ["overlays", "allow-jumps", "hide-verdict", "solution", "theme", "lang"];

/** The options that the chosen form can carry. */
export function carriedOptions({ form, options }: Settings): Options {
  const isCarried = ([name, value]: [string, unknown]) =>
    value !== undefined && (form !== "picture" || PICTURED.includes(name));
  return Object.fromEntries(Object.entries(options).filter(isCarried));
}
