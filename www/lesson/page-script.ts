/** `reader.js`, for a lesson that is a page of its own. It runs after the body and `gridplay.js`. */

import "../shared/site.page.css";
import "./lesson.page.css";
import "./blocks.page.css";
import "./paper.page.css";
import { html, render } from "lit/html.js";
import { langOf } from "../shared/lang.js";
import { siteAddress } from "../shared/site.js";
import { Printer } from "./printer.js";
import { Reader, sayHere } from "./reader.js";
import * as words from "./words.js";

const article = document.querySelector("article");
const actions = document.querySelector<HTMLElement>(".lesson-actions");

function findBug(record: string): void {
  const lang = langOf(document.documentElement.lang);
  location.assign(siteAddress(`index.html?exercise=${record}&lang=${lang}`));
}

/** An offline file has this script inside it, and no site round it. */
const isOnSite = !!document.currentScript?.hasAttribute("src");

if (article && actions && customElements.get("statues-board")) {
  const reader = new Reader(article, isOnSite ? { findBug } : null);
  const printer = new Printer(reader);
  reader.read();
  const playground = document.querySelector("a.brand")?.getAttribute("href")?.split("?")[0];
  for (const { board } of reader.figures) board.playground = playground ?? null;
  for (const room of actions.querySelectorAll(".room")) room.remove();
  render(
    html`
      <button class="bare" @click=${() => printer.print("lesson")}>${sayHere(words.PRINT)}</button>
      <button class="bare" @click=${() => printer.print("answers")}>${sayHere(words.WITH_ANSWERS)}</button>
      <button class="bare" @click=${() => printer.print("worksheet")}>${sayHere(words.WORKSHEET)}</button>`,
    actions,
  );
  const follow = () => location.hash && reader.goTo(location.hash);
  addEventListener("hashchange", follow);
  addEventListener("pageshow", () => void reader.ready().then(() => reader.resume()));
  if (location.hash) void reader.ready().then(() => requestAnimationFrame(follow));
}
