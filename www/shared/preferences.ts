/** What was chosen last: the language, theme, puzzle, panel, view and folds, and the next game. */

import { local, session } from "./storage.js";

type Setting =
  "lang" | "theme" | "puzzle" | "panel" | "next" | "lesson-view" | "examples" | "practice";

/** This tab's setting, or else the last one made in any tab. */
export function setting(name: Setting): string | null {
  return session.get(`gridplay.${name}`) ?? local.get(`gridplay.${name}`);
}

export function setSetting(name: Setting, value: string): void {
  session.set(`gridplay.${name}`, value);
  local.set(`gridplay.${name}`, value);
}
