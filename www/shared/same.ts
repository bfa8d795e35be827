/** Whether two lists hold the very same values: work that depends only on them need not be redone. */
export function same(a: unknown[], b: unknown[]): boolean {
  return a.length === b.length && a.every((value, index) => value === b[index]);
}
