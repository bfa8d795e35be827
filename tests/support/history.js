// Back and Forward, with the browser's cache of live pages on.

/** A page that comes from the cache fires no `load`, which Playwright would wait for in vain. */
export const goBack = (page) => page.goBack({ waitUntil: "commit" });
