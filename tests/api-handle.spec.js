// The embed's wasm in Node. It is built and serialised in its own way, and must agree with the API.

import { moves } from "../bench/inputs.ts";
import instantiate, { Handle } from "../build/elements/core.js";
import packed from "../build/elements/packed.ts";
import init, { apply_moves, solve_statues } from "../dist/index.js";
import { starter } from "../www/shared/wasm.ts";
import { expect, test } from "./support/index.js";

test.beforeAll(() => Promise.all([init(), starter(instantiate, packed)()]));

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
      expect(outcome(() => Handle.capture(text, false, lang).result())).toEqual(expected);
    }
    for (const text of ["Input\n.A\nM.", "..A\nSS.\nM..", ".A\nM\0", ""]) {
      const expected = outcome(() => solve_statues(text, { lang }));
      expect(outcome(() => Handle.statues(text, false, lang).result())).toEqual(expected);
    }
  }
});

test("a caption comes back as it was written", () => {
  const caption = '"a\\n", \\u0041\t\0\x1f\u2028</script> 😀 完,';
  expect(Handle.capture(`4\n1 3 2 3 # ${caption}`, false, "").moment(1, "").caption).toBe(caption);
});

test("edits are placed in UTF-16 units", () => {
  const handle = Handle.capture("４ １ # 😀\r\n1 3 2 3", false, "");
  const edits = [
    { from: 2, to: 3, insert: "2" },
    { from: 17, to: 17, insert: "\r\n4 2 3 2" },
  ];
  expect(handle.edit(1, "move", 4, 2, 3, 2)).toEqual({ edits, step: 2 });
  expect(handle.edit(1, "move", 1, 1, 3, 2)).toBeNull();
  expect([handle.stepAt(8), handle.stepAt(10), handle.moment(1, "").offset]).toEqual([0, 1, 10]);
});
