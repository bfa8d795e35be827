/** What a key asks of a history, if anything. */
export function undoKey(event: KeyboardEvent): "undo" | "redo" | null {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "y" && key !== "z"))
    return null;
  return key === "y" || event.shiftKey ? "redo" : "undo";
}
