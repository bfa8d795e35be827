// The benchmark of Find the line: its planted faults, and how it counts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readSet, SETS } from "../../bench/lines/faults.ts";
import { remarksOn, tableOf } from "../../bench/lines/scores.ts";

test("each fault changes just the lines that count as naming it", () => {
  for (const { source, faults } of SETS.flatMap(readSet)) {
    const right = source.split("\n");
    for (const { name, kind, source, places } of faults) {
      const changed = source.split("\n").flatMap((line, at) => (line === right[at] ? [] : at + 1));
      assert.equal(changed.length, kind === "pair" ? 2 : 1, name);
      if (kind === "missing") assert.deepEqual([places[0].length, places[0][1]], [3, ...changed]);
      else assert.deepEqual(new Set(places.flat()), new Set(changed), name);
    }
  }
});

test("a fault with no result is a miss, and a fix on another line is sure and wrong", () => {
  const attempt = (kind, places, suspects, isVerified, time) => ({
    fault: { kind, places },
    language: "C",
    testTime: 1000,
    found: suspects && { suspects, isVerified, time, confidence: isVerified ? "sure" : "" },
  });
  const attempts = [
    attempt("token", [[5]], [5, 6], true, 2000),
    attempt("token", [[5]], [6, 5], true, 3000),
    attempt("token", [[5]], [], false, 9000),
    attempt("token", [[5]]),
    attempt("pair", [[5], [9]], [9, 1], false, 4000),
  ];
  const [, tokens, , pairs] = tableOf(attempts);
  assert.equal(tokens.join("; "), "One token; 4; 1 (25%); 2 (50%); 2 (50%); 1 of 2; 3.0 s; 3.0×");
  assert.deepEqual(pairs.slice(2, 5), ["1 (100%)", "1 (100%)", "0 (0%)"]);
  assert.match(remarksOn(attempts).join(" "), /named in 0 of 1.*no result for 1/);
});
