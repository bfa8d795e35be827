/** Writes to the clipboard. Call these in the click itself: WebKit refuses after any `await`. */

export async function copyBlob(type: string, blob: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
}

/** `text` may still be on its way. */
export async function copyText(text: string | Promise<string>): Promise<void> {
  // Firefox has no `ClipboardItem` before 127, and does not mind the wait.
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const type = "text/plain";
  return copyBlob(
    type,
    text.then((it) => new Blob([it], { type })),
  );
}
