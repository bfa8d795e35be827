/** The panel of the engine. */

import type { Page } from "../page.js";

export function renderComputer(_page: Page): unknown {
  return null;
}
