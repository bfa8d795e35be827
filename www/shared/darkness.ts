/** Telling a dark page from a light one. */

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
