/** Sets a lesson's formulas. Until KaTeX has loaded, or if it cannot, they show as their source. */

import { loadGlobal } from "../shared/script.js";

/** Says whether all formulas in `root` are set. It waits only if KaTeX has yet to be loaded. */
export async function setFormulas(root: ParentNode): Promise<boolean> {
  const unset = () => root.querySelectorAll<HTMLElement>("[data-formula]:not(.set)");
  if (unset().length === 0) return true;
  const katex =
    globalThis.gridplayFormulas ?? (await loadGlobal("gridplayFormulas", "formulas.js"));
  if (!katex) return false;
  for (const element of unset()) {
    const source = element.textContent;
    element.className = "set";
    try {
      const displayMode = element.dataset.formula === "block";
      // Without `trust`, KaTeX writes no link, picture, class or style of the author's.
      katex.render(source, element, {
        displayMode,
        maxSize: 30,
        strict: false,
      });
    } catch (error) {
      element.classList.add("faulty");
      element.textContent = source;
      element.title = (error as Error).message;
    }
  }
  return true;
}
