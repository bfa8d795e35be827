/** Names for things that are stored. */

const base36 = (word: number) => (word >>> 0).toString(36).padStart(7, "0");

export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map(base36).join("");
}

/**
 * A 64-bit hash, by which equal texts are known. Stored records hold it, so it must never change.
 * Web Crypto will not do: it is asynchronous, and absent from pages served over plain HTTP.
 */
export function keyOf(text: string): string {
  let high = text.length;
  let low = 0x6a09e667;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low + unit, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return base36(high) + base36(low);
}
