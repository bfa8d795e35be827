/** What a lesson's folds keep back: their content on paper, and the footnotes that only they mention. */

/** Whether each fold was open when it was first seen, which is how its author wrote it. */
const wasOpen = new WeakMap<HTMLDetailsElement, boolean>();

const foldsIn = (article: Element) => [...article.querySelectorAll("details")];

/** Takes in the folds that `article` holds now, before the reader can have opened any new one. */
export function noteFolds(article: Element): void {
  for (const fold of foldsIn(article)) wasOpen.set(fold, wasOpen.get(fold) ?? fold.open);
  foldFootnotes(article);
}

/** A copy of `article`, with each fold open or shut as its author wrote it. */
export function copyAsWritten(article: HTMLElement): HTMLElement {
  const copy = article.cloneNode(true) as HTMLElement;
  const states = foldsIn(article).map((fold) => wasOpen.get(fold));
  for (const [index, fold] of foldsIn(copy).entries()) fold.open = !!states[index];
  return copy;
}

function isFoldedAway(element: Element): boolean {
  const fold = element.closest("details:not([open])");
  if (!fold) return false;
  const isInTitle = fold.querySelector(":scope > summary")?.contains(element);
  return !isInTitle || !!(fold.parentElement && isFoldedAway(fold.parentElement));
}

/** Gives the class `folded` to each footnote whose every mention is in a shut fold. */
export function foldFootnotes(article: Element): void {
  const links = [...article.querySelectorAll("a[href^='#fn-']")];
  const mentioned = new Set(
    links.filter((link) => !isFoldedAway(link)).map((link) => link.getAttribute("href")),
  );
  for (const note of article.querySelectorAll<HTMLElement>("li[data-anchor]"))
    note.classList.toggle("folded", !mentioned.has(`#${note.dataset.anchor}`));
}
