/** What was chosen last: the language, theme, puzzle and panel, and the next game or puzzle. */

import { local, session } from "../library/browser.js";

type Setting = "lang" | "theme" | "puzzle" | "panel" | "next";

/** This tab's setting, or else the last one made in any tab. */
export function setting(name: Setting): string | null {
  return session.get(`gridplay.${name}`) ?? local.get(`gridplay.${name}`);
}

export function setSetting(name: Setting, value: string): void {
  session.set(`gridplay.${name}`, value);
  local.set(`gridplay.${name}`, value);
}
