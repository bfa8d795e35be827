/** Sets a lesson's formulas. Until KaTeX has loaded, or if it cannot, they show as their source. */

import { loadScript } from "../shared/script.js";

let loading: Promise<unknown> | undefined;

/** Says whether all formulas in `root` are set. It waits only if KaTeX has yet to be loaded. */
export async function setFormulas(root: ParentNode): Promise<boolean> {
  const unset = () => root.querySelectorAll<HTMLElement>("[data-formula]:not(.set)");
  if (unset().length === 0) return true;
  if (!globalThis.gridplayFormulas) {
    loading ??= loadScript("formulas.js").catch(() => (loading = undefined));
    await loading;
  }
  if (!globalThis.gridplayFormulas) return false;
  for (const element of unset()) {
    const source = element.textContent;
    element.className = "set";
    try {
      const displayMode = element.dataset.formula === "block";
      // Without `trust`, KaTeX writes no link, picture, class or style of the author's.
      globalThis.gridplayFormulas.render(source, element, {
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
