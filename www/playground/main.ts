/** Starts the playground. It runs before `gridplay.js`, which defines the two elements. */

import "../shared/site.page.css";
import "./view/controls.page.css";
import "./view/panels.page.css";
import "./view/editor.page.css";
import "./author/author.page.css";
import "./view/layout.page.css";
import "./view/stacked.page.css";
import "./view/phone.page.css";
import "./view/mistake.page.css";
import "./view/first-panel.page.css";
import "./view/findings.page.css";
import "./view/hunting.page.css";
import { keepSiteSoon } from "../offline/register.js";
import { langOf, say } from "../shared/lang.js";
import { setting } from "../shared/preferences.js";
import { acceptDrops } from "./files.js";
import { acceptPastes } from "./paste.js";
import { Playground } from "./playground.js";
import { bindShortcuts } from "./shortcuts.js";
import { renderPage } from "./view/index.js";
import * as words from "./words.js";

async function start(): Promise<void> {
  document.documentElement.dataset.theme = setting("theme") ?? "";
  const page = new Playground(renderPage);
  // A first read opens the database, while the larger `gridplay.js` is still on its way.
  void page.tab.library.newest(page.tab.puzzle);
  await new Promise((loaded) => document.addEventListener("DOMContentLoaded", loaded));
  const notStarted = document.querySelector("#not-started");
  if (!customElements.get("statues-board")) {
    notStarted?.replaceWith(say(langOf(navigator.language), words.NO_BOARDS));
    return;
  }
  await page.start();
  notStarted?.remove();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => page.refresh());
  acceptDrops(page);
  acceptPastes(page);
  bindShortcuts(page);
  void page.board.ready.then(keepSiteSoon);
}

void start();
