/** The Embed dialog. */

import type { Page } from "../page.js";

export function openEmbedDialog(_page: Page): void {}
