/** A sheet of boards on paper. It is inline, as the browser's Print waits for no image to load. */

/** The engine's `svg` at `scale`, or smaller if the page is too narrow for that. */
export function inlineSheet(svg: string, scale: number): HTMLElement {
  // A shadow root keeps the ids of each picture apart from those of the others.
  const sheet = Object.assign(document.createElement("div"), { className: "sheet" });
  const root = sheet.attachShadow({ mode: "open" });
  root.innerHTML = svg;
  const picture = root.firstElementChild as SVGSVGElement;
  const width = `${scale * Number(picture.getAttribute("width"))}px`;
  Object.assign(picture.style, { display: "block", width, maxWidth: "100%", height: "auto" });
  return sheet;
}
