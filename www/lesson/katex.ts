/** `formulas.js`: KaTeX with its styles and fonts, for the lessons that have a formula. */

import katex from "katex";

/** Put in by `tools/site/lessons.ts`. */
declare const KATEX_STYLES: string;

declare global {
  var gridplayFormulas: { styles: string; render: typeof katex.render } | undefined;
}

const styles = KATEX_STYLES;
document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
globalThis.gridplayFormulas = { styles, render: katex.render };
