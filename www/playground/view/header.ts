/** The top of the page: what the site is, the puzzles, and the way to all that is not a board. */

import { html, nothing } from "lit";
import type { Kind } from "../../library/kinds.js";
import { SAVED_WORK } from "../../library/words.js";
import { choices } from "../../page/choices.js";
import { icon } from "../../page/icons.js";
import { type Item, renderMenu } from "../../page/menu.js";
import { openOffline } from "../../page/offline.js";
import { LICENCES, USE_OFFLINE } from "../../page/words.js";
import { PUZZLES } from "../../shared/puzzle.js";
import { canKeepFiles, LICENCES_FILE } from "../../shared/site.js";
import { currentLayout } from "../layout.js";
import type { Playground } from "../playground.js";
import * as words from "../words.js";
import { renderTitle } from "./bench.js";
import { renderWayBack } from "./lessons.js";
import { renderSavedButton, withUnsavedFlag } from "./saved.js";

export const BRAND = html`<span class="brand"><img src="icon.svg" alt="" /><span>gridplay</span></span>`;

/** While a lesson's board is on the workbench, the way leads back to that lesson. */
const showLessons = ({ lessons }: Playground) =>
  lessons.bench ? lessons.show() : lessons.showChoice();

/** A phone has no room for the names of the header's other buttons, so they are in here too. */
function renderSiteMenu(page: Playground, isPhone: boolean) {
  const places: Item[] = [
    [page.say(words.LESSONS), () => showLessons(page)],
    [page.say(SAVED_WORK), () => page.showSaved()],
  ];
  const offline: Item = [page.say(USE_OFFLINE), () => openOffline(page)];
  const settings: Item[] = [
    [page.say(page.isDark ? words.LIGHT_THEME : words.DARK_THEME), () => page.switchTheme()],
    ...(canKeepFiles() ? [offline] : []),
    [page.say(LICENCES), () => open(LICENCES_FILE)],
  ];
  const menu = renderMenu(page.say(words.MENU), isPhone ? [places, settings] : [settings]);
  return isPhone ? withUnsavedFlag(page, menu) : menu;
}

export function renderHeader(page: Playground) {
  const puzzles = PUZZLES.map((puzzle): [Kind, string] => [
    puzzle,
    page.say(words.PUZZLES[puzzle].name),
  ]);
  const [{ bench, isShown }, { tab }] = [page.lessons, page];
  const isPhone = currentLayout() === "phone";
  const tabs = bench
    ? renderWayBack(page, bench.label())
    : choices(page.say(words.PUZZLE_TABS), puzzles, tab.kind, (it) => tab.showPuzzle(it), "tabs");
  const lessons = html`<button class="bare" aria-pressed=${isShown}
    @click=${() => showLessons(page)}>${icon("lessons")}${page.say(words.LESSONS)}</button>`;
  return html`
    <header>
      ${BRAND} ${tabs}
      ${bench || isPhone ? nothing : renderTitle(page)}
      <span class="spacer"></span>
      ${isPhone ? nothing : [lessons, renderSavedButton(page)]}
      <button class="bare" lang=${page.lang === "en" ? "zh" : "en"} @click=${() => page.switchLang()}>
        ${page.say(words.OTHER_LANG)}
      </button>
      ${renderSiteMenu(page, isPhone)}
    </header>`;
}
