/** Saved work in a real browser: its storage, its history, and the life of a page. */

import { local, session } from "../shared/storage.js";
import { Database } from "./database.js";
import { Library } from "./library.js";
import type { Tab } from "./tab.js";

const RETRY_MS = 5000;

export const browserLibrary = () => new Library(new Database(), local, () => Date.now());

const bareAddress = () => location.href.split("#")[0];

export const browserSurroundings = {
  session,
  entry: (): string | null => history.state?.entry ?? null,
  nameEntry: (entry: string) => history.replaceState({ ...history.state, entry }, ""),
  addEntry: (entry: string) => history.pushState({ entry }, "", bareAddress()),
  hasLink: () => location.hash.length > 1,
  dropLink: () => history.replaceState(history.state, "", bareAddress()),
  later: (act: () => void, ms: number) => void setTimeout(act, ms),
};

/** A tab, or whatever else has work to save. */
type Saver = Pick<Tab, "library" | "flush" | "secure" | "catchUp" | "arrive" | "resume">;

/** Keeps `tab` saved and current while its page is hidden, frozen, shown again or closed. */
export function watchLife(tab: Saver, onCaughtUp: () => void): void {
  const { library } = tab;
  const catchUp = () => void tab.catchUp().then(onCaughtUp);
  addEventListener("popstate", () => void tab.arrive());
  addEventListener("focus", catchUp);
  addEventListener("blur", () => tab.flush());
  // A phone may end a hidden page without another event.
  document.addEventListener("visibilitychange", () => (document.hidden ? tab.secure() : catchUp()));
  addEventListener("beforeunload", (event) => tab.secure() || event.preventDefault());
  addEventListener("pagehide", ({ persisted }) => {
    tab.secure();
    if (persisted) library.pause();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) void tab.resume();
  });
  setInterval(() => library.isFailing && library.write(), RETRY_MS);
}
