// The embed's wasm in Node. It is built in its own way, and must agree with the API.

import { moves } from "../bench/inputs.ts";
import instantiate, { Action, Handle } from "../build/elements/core.js";
import packed from "../build/elements/packed.ts";
import init, { apply_moves, solve_statues } from "../dist/index.js";
import { starter } from "../www/shared/wasm.ts";
import { expect, test } from "./support/index.js";

test.beforeAll(() => Promise.all([init(), starter(instantiate, packed)()]));

const open = (puzzle, text, lang = "") => new Handle(puzzle, text, false, "written", lang);
const play = (a, b, c, d) => Action.play({ col: a, row: b }, { col: c, row: d });

/** What `call` gives, or the fields of what it throws. */
function outcome(call) {
  try {
    return call();
  } catch (error) {
    return { ...error, message: error.message, isError: error instanceof Error };
  }
}

test("a handle's results and errors are the API's", () => {
  const games = [
    `10\n${moves(2000).join("")}`,
    "4 1\n1 1 2 2",
    "4\nhhh.\n....\n....\nll..",
    '4 "',
    "4 \\",
  ];
  for (const lang of ["en", "zh"]) {
    for (const text of games) {
      const expected = outcome(() => apply_moves(text, { lang }));
      expect(outcome(() => open("capture", text, lang).result())).toEqual(expected);
    }
    for (const text of ["Input\n.A\nM.", "..A\nSS.\nM..", ".A\nM\0", ""]) {
      const expected = outcome(() => solve_statues(text, { lang }));
      expect(outcome(() => open("statues", text, lang).result())).toEqual(expected);
    }
  }
});

test("a caption comes back as it was written", () => {
  const caption = '"a\\n", \\u0041\t\0\x1f\u2028</script> 😀 完,';
  expect(open("capture", `4\n1 3 2 3 # ${caption}`).moment(1, []).caption).toBe(caption);
});

test("edits are placed in UTF-16 units", () => {
  const handle = open("capture", "４ １ # 😀\r\n1 3 2 3");
  const edits = [
    { from: 2, to: 3, insert: "2" },
    { from: 17, to: 17, insert: "\r\n4 2 3 2" },
  ];
  expect(handle.edit(1, play(4, 2, 3, 2))).toEqual({ edits, step: 2, line: "", fresh: false });
  expect(handle.edit(1, play(1, 1, 3, 2))).toBeUndefined();
  expect([handle.stepAt(8), handle.stepAt(10), handle.moment(1, []).offset]).toEqual([0, 1, 10]);
});
