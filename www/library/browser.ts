/** Saved work in a real browser: its storage, its history, and the life of a page. */

import { Database } from "./database.js";
import { Library } from "./library.js";
import type { Area } from "./store.js";
import type { Tab } from "./tab.js";

const RETRY_MS = 5000;

/** What `act` gives, or `otherwise` if the browser refuses. */
function attempt<T>(act: () => T, otherwise: T): T {
  try {
    return act();
  } catch {
    return otherwise;
  }
}

function area(name: "localStorage" | "sessionStorage"): Area {
  const write = (key: string, value: string | null) => {
    if (value === null) window[name].removeItem(key);
    else window[name].setItem(key, value);
    return true;
  };
  return {
    keys: () => attempt(() => Object.keys(window[name]), []),
    get: (key) => attempt(() => window[name].getItem(key), null),
    set: (key, value) => attempt(() => write(key, value), false),
  };
}

export const local = area("localStorage");
export const session = area("sessionStorage");

export const browserLibrary = () => new Library(new Database(), local, () => Date.now());

export const browserSurroundings = {
  session,
  entry: (): string | null => history.state?.entry ?? null,
  nameEntry: (entry: string) => history.replaceState({ entry }, ""),
  dropLink: () => history.replaceState(history.state, "", location.href.split("#")[0]),
  later: (act: () => void, ms: number) => void setTimeout(act, ms),
};

/** Keeps `tab` saved and current while its page is hidden, frozen, shown again or closed. */
export function watchLife(tab: Tab): void {
  const { library } = tab;
  const catchUp = () => void tab.catchUp();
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

  // Firefox puts this request to the user, so it waits until there is something to keep.
  const askToPersist = () => {
    if (tab.desk.place.isDraft) return;
    library.listeners.delete(askToPersist);
    navigator.storage?.persist?.().catch(() => {});
  };
  library.listeners.add(askToPersist);
}
