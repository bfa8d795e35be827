/**
 * A board's options: for each, its property's value while it is not set, whether a link holds it,
 * and the only puzzle that has it.
 *
 * Do not edit this. Change `SCHEMA` in `crate/src/study/options.rs`, and run
 * `GRIDPLAY_WRITE=1 cargo test --test document schema`.
 */
export const SCHEMA = {
  mode: ["view", true],
  overlays: [null, true],
  "allow-jumps": [false, true, "capture"],
  "hide-verdict": [false, true],
  autoplay: [false, true],
  "text-pane": [false, true],
  theme: [null, true],
  lang: [null, true],
  opponent: [null, true, "capture"],
  strength: [null, true, "capture"],
  challenge: [null, true, "capture"],
  trace: [null, true, "statues"],
  "trace-step": [0, true, "statues"],
  "trace-code": [null, true, "statues"],
  solution: [false, true, "statues"],
  line: ["", true],
  "side-lines": [false, true],
  compact: [false, true],
  mistake: [null, true],
  authoring: [false, true],
  step: [0, false],
  speed: [1, false],
} as const;
