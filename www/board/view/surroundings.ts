/** What a board takes from the page around it. All boards share one set of observers. */

import { type Lang, langOf } from "../../shared/lang.js";

interface Guest extends Element {
  /** Its size, the zoom, or the page's theme or language may have changed. */
  requestUpdate(): void;
}

/** What a board is told. */
interface Watcher {
  /** Whether any of it is on screen. */
  see(isVisible: boolean): void;
  /** The page is about to be printed, before any frame. */
  print(): void;
}

const guests = new Map<Guest, Watcher>();
const visible = new Set<Guest>();
/** Whether boards off screen must be drawn too. */
export let isPrinting = false;

/** Has every board on screen update. The others do when they come into view. */
export function refreshAll(): void {
  for (const guest of visible) guest.requestUpdate();
}

function see(guest: Guest, isVisible: boolean): void {
  if (isVisible && guests.has(guest)) visible.add(guest);
  else visible.delete(guest);
  guests.get(guest)?.see(isVisible);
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

function startPrinting(): void {
  isPrinting = true;
  for (const watcher of guests.values()) watcher.print();
}
addEventListener("beforeprint", startPrinting);
matchMedia("print").onchange = ({ matches }) => matches && startPrinting();

/** A phone's dialog draws the page again after `afterprint`, so printing lasts until the reader is back. */
function stopPrinting(): void {
  if (!isPrinting) return;
  isPrinting = false;
  for (const guest of guests.keys()) guest.requestUpdate();
}
for (const type of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(type, stopPrinting, { capture: true, passive: true });
}

/** Whether `element` lies within the viewport. Unlike an observer, this tells before the next frame. */
export function isInViewport(element: Element): boolean {
  const { top, right, bottom, left } = element.getBoundingClientRect();
  return bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
}

/** Has the observer say once more whether `guest` is on screen, though that may not have changed. */
export function lookAgain(guest: Element): void {
  sightings.unobserve(guest);
  sightings.observe(guest);
}

export function watch(guest: Guest, watcher: Watcher): void {
  guests.set(guest, watcher);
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
