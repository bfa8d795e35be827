// The parts of Find the line that need no compiler.

import assert from "node:assert/strict";
import { test } from "node:test";
import { expansionOf } from "../../www/hunt/suspects/c/macros.js";
import { Candidate } from "../../www/hunt/suspects/candidates.js";
import { Lab } from "../../www/hunt/suspects/lab.js";
import { rank } from "../../www/hunt/suspects/ranking.js";

const squeezed = (text) => text.replace(/ +/g, "");

test("a macro is expanded on its own line, and each token knows where it was written", () => {
  const head = "#define N 8\n#define For(i,a,b) \\\n for(int i=a;i<=b;i++)\n";
  const source = `${head}For(k,\nf(1,2),N) g(k);\nh();`;
  const { text, originsOf, isParameter } = expansionOf(source, source, true);
  assert.equal(squeezed(text.slice(head.length)), "for(intk=f(1,2);k<=8;k++)\ng(k);\nh();");
  const written = (word) => {
    const from = text.indexOf(word, head.length);
    const origins = [...originsOf({ from, to: from + word.length }).values()];
    return origins.filter((it) => !isParameter(it)).map((it) => it.from);
  };
  assert.deepEqual(written("<="), [source.indexOf("<=")]);
  assert.deepEqual(written("f(1,2)"), [source.indexOf("f(1,2)")]);
  assert.deepEqual(written("8"), [source.indexOf("8"), source.lastIndexOf("N")]);
});

test("a macro that is not settled, or not plain, is left to Clang", () => {
  for (const source of [
    "#ifdef LOCAL\n#define N 1\n#endif\nint a = N;",
    "#define N 1\n#undef N\n#define N 2\nint a = N;",
    "#define show(x) puts(#x)\n#define all(...) f(__VA_ARGS__)\nshow(1); all(1, 2);",
    "#define f(x) f(x + 1)\n#define g(x) x\nint a = f(1), g;",
  ])
    assert.equal(expansionOf(source, source, true).text, source);
});

test("a worker that hangs or breaks is replaced, and the other changes still run", async () => {
  const loads = [];
  const start = async () => ({
    close() {},
    ask: (request, _signal, hear) =>
      new Promise((answer) => {
        if (request.step === "load") loads.push(request.program);
        if (request.step !== "run") return answer({ inputs: [] });
        for (const { variant } of request.series) {
          if (variant === "hangs") return;
          const isLast = variant === "breaks";
          hear(
            { kind: "ran", observations: [{ grade: isLast ? "wrong" : "right" }], isLast },
            answer,
          );
          if (isLast) return;
        }
      }),
  });
  const lab = new Lab(start, {}, { timeoutMs: 0 }, new AbortController().signal);
  await lab.load("program");
  const results = await lab.run(["a", "hangs", "b", "breaks", "c"].map((variant) => ({ variant })));
  assert.equal(results.map(([{ grade }]) => grade).join(), "right,wrong,right,wrong,right");
  assert.deepEqual(loads, ["program", "program", "program"]);
});

/** A change on `line` that puts right `repairs` of ten failing cases. */
function helper(line, repairs, spoils = false, weight = 0.5) {
  const candidate = new Candidate({ line, slip: "number", weight }, {}, weight);
  for (let at = 0; at < 10; at++) candidate.results.set({ fails: true }, at < repairs);
  candidate.results.set({ fails: false }, !spoils);
  return candidate;
}

function ranked({ report = {}, suspicions = [], ...evidence }) {
  const { suspects, confidence } = rank(
    { fix: null, helpers: [], spoilers: [], decisions: [], ...evidence },
    { errors: "", ...report },
    suspicions,
  );
  return [confidence, ...suspects.map(({ line }) => line)];
}

test("confidence follows the evidence, and weak evidence names no line", () => {
  const fix = [{ line: 9, slip: "name" }];
  const flawless = [1, 2, 3].map((line) => helper(line, 10));
  assert.deepEqual(ranked({ fix, helpers: [helper(5, 9), ...flawless] }), ["sure", 9, 1, 2]);
  assert.deepEqual(ranked({ helpers: [helper(4, 5), helper(5, 9)] }), ["likely", 5, 4]);
  assert.deepEqual(ranked({ helpers: [helper(4, 5)] }), ["guess", 4]);
  assert.deepEqual(ranked({ helpers: [helper(4, 1), helper(5, 10, true)] }), ["none"]);
  const nearMiss = helper(6, 10, true);
  assert.deepEqual(ranked({ spoilers: [nearMiss] }), ["none"]);
  for (let at = 0; at < 9; at++) nearMiss.results.set({ fails: false }, true);
  assert.deepEqual(ranked({ spoilers: [nearMiss] }), ["guess", 6]);
  assert.deepEqual(ranked({ report: { stoppedAt: 7 } }), ["guess", 7]);
});

test("a far-fetched change that helps much is only a guess", () => {
  assert.deepEqual(ranked({ helpers: [helper(5, 9, false, 0.05)] }), ["guess", 5]);
});

test("the conditions that decide the failing games are a guess, and give way to a fix", () => {
  const decision = (line, share, weight = 1) => ({ flip: { line, weight }, share });
  const decisions = [decision(3, 0.8), decision(4, 1, 0.6), decision(5, 1), decision(5, 0.9)];
  assert.deepEqual(ranked({ decisions }), ["guess", 5, 3, 4]);
  assert.deepEqual(ranked({ decisions, helpers: [helper(8, 5), helper(9, 4)] }), [
    "guess",
    8,
    5,
    3,
  ]);
  assert.deepEqual(ranked({ decisions, fix: [{ line: 9 }] }), ["sure", 9]);
});

test("a line is named for running only if it stands out from the rest", () => {
  const flat = [1, 2, 3, 4].map((line) => [line, 0.7]);
  assert.deepEqual(ranked({ suspicions: flat }), ["none"]);
  assert.deepEqual(ranked({ suspicions: [...flat, [8, 1]] }), ["guess", 8]);
});
