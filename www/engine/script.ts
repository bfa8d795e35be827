/** `dist/gridplay-engine.js`: the engine as a classic script, for a page and for its worker. */

export {};
