/** What a board takes from the page around it. All boards share one set of observers. */

import { type Lang, langOf } from "../../shared/lang.js";

interface Guest extends Element {
  /** Its size, the zoom, or the page's theme or language may have changed. */
  requestUpdate(): void;
}

/** Each board, with the way to tell it whether any of it is on screen. */
const guests = new Map<Element, (isVisible: boolean) => void>();
const visible = new Set<Guest>();

/** Has every board on screen update. The others do when they come into view. */
export function refreshAll(): void {
  for (const guest of visible) guest.requestUpdate();
}

function see(guest: Guest, isVisible: boolean): void {
  if (isVisible && guests.has(guest)) visible.add(guest);
  else visible.delete(guest);
  guests.get(guest)?.(isVisible);
  guest.requestUpdate();
}

const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) (target as Guest).requestUpdate();
});
const sightings = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) see(target as Guest, isIntersecting);
});
const attributes = new MutationObserver(refreshAll);

function watchDensity(): void {
  const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
  query.onchange = () => {
    query.onchange = null;
    watchDensity();
    refreshAll();
  };
}
watchDensity();
addEventListener("resize", refreshAll);
visualViewport?.addEventListener("resize", refreshAll);
// No observer tells that the page has finished scaling a board.
for (const type of ["animationend", "transitionend"]) {
  addEventListener(type, ({ target }) => {
    for (const guest of visible) if ((target as Node).contains?.(guest)) guest.requestUpdate();
  });
}

export function watch(guest: Guest, onSighting: (isVisible: boolean) => void): void {
  guests.set(guest, onSighting);
  sizes.observe(guest);
  sightings.observe(guest);
  for (const root of [document.documentElement, document.body]) {
    if (root) attributes.observe(root, { attributes: true });
  }
}

export function unwatch(guest: Guest): void {
  see(guest, false);
  guests.delete(guest);
  sizes.unobserve(guest);
  sightings.unobserve(guest);
}

/** The language of the nearest ancestor that names one, or else the browser's. */
export function langAround(element: Element | undefined): Lang {
  if (!element) return langOf(navigator.language);
  const tag = element.closest("[lang]")?.getAttribute("lang");
  return tag ? langOf(tag) : langAround((element.getRootNode() as ShadowRoot).host);
}

const brightness = new Map<string, number>();

/** Whether the page is dark here. However a site switches themes, its text then turns light. */
export function isDarkAround(element: Element): boolean {
  const { color } = getComputedStyle(element);
  if (!brightness.has(color)) {
    const context = document.createElement("canvas").getContext("2d");
    if (!context) return false;
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    brightness.set(color, context.getImageData(0, 0, 1, 1).data[1] ?? 0);
  }
  return (brightness.get(color) ?? 0) > 150;
}
