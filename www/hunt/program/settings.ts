/** The menus of a program: its language, its judge and its standard. They are saved with it. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { JudgeDescription } from "../../../build/hunt/core.js";
import type { OpenRecord } from "../../library/open-record.js";
import type { Page } from "../../page/page.js";
import type { Words } from "../../shared/lang.js";
import { LANGUAGES } from "../../shared/program-language.js";
import { cppStandardsOf, yearOf } from "../runner/target.js";
import * as words from "./words.js";

export type Setting = "language" | "judge" | "standard";

/** With no `value`, the page chooses. */
export function set(openRecord: OpenRecord, name: Setting, value?: string): void {
  const { [name]: old, ...options } = openRecord.visit.state.options;
  openRecord.look({ step: 0, options: value ? { ...options, [name]: value } : options });
}

interface Offer {
  judges: JudgeDescription[];
  /** The names of what the page chooses, where it knows. */
  guesses: { language?: string | null; judge?: Words };
  /** The judge whose standards are offered, if the program is C++. */
  cppJudge?: JudgeDescription;
}

const standardName = (standard: string) => `C++${yearOf(standard)}`;

export function renderSettings(
  page: Pick<Page, "say" | "refresh">,
  openRecord: OpenRecord,
  offer: Offer,
) {
  const { judges, guesses, cppJudge } = offer;
  const menu = (name: Setting, label: Words, choices: string[][], guess?: string | null) => {
    const choose = ({ target }: Event) => {
      set(openRecord, name, (target as HTMLSelectElement).value);
      page.refresh();
    };
    const all = [["", page.say(words.GUESS, guess ?? page.say(label))], ...choices];
    const chosen = openRecord.visit.state.options[name] ?? "";
    return html`<select aria-label=${page.say(label)} title=${page.say(label)} @change=${choose}>
      ${all.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>`;
  };
  const names = judges.map(({ id, name }) => [id, page.say(name)]);
  const standards = (judge: JudgeDescription) =>
    cppStandardsOf(judge).map((it) => [`c++${yearOf(it)}`, standardName(it)]);
  return [
    menu("language", words.LANGUAGE, Object.entries(LANGUAGES), guesses.language),
    menu("judge", words.JUDGE, names, guesses.judge && page.say(guesses.judge)),
    cppJudge
      ? menu("standard", words.STANDARD, standards(cppJudge), standardName(cppJudge.cppStandard))
      : nothing,
  ];
}
