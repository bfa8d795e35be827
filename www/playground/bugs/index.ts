/** The “Find my bug” panel. */

import type { Page } from "../page.js";

export function renderBugs(_page: Page): unknown {
  return null;
}
