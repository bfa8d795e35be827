/** For work that can wait until what matters more has been shown. */

/** A tab in the background shows no frames. */
const LONGEST_WAIT_MS = 100;

export function afterFrame(): Promise<unknown> {
  return new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, LONGEST_WAIT_MS);
  });
}
