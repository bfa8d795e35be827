/** Programs that differ from a solution in one token. */

export type Solve = (input: string) => string;

export interface Mutant {
  /** Where it differs, and how. */
  change: string;
  source: string;
}

const TOKEN = /\/\/.*|\/\\s\+\/|"[^"]*"|\w+|[=!]==|=>|[-+|<>]=|&&|\|\||\+\+|--|<<|>>|\S/g;

/** Any token of a group may be typed for any other. */
const GROUPS = [
  "< <= >",
  "> >= <",
  "=== !==",
  "&& ||",
  "+ -",
  "* /",
  "++ --",
  "+= -=",
  "<< >>",
  "& |",
  "true false",
  "break continue",
  "min max",
  "r c",
  "r nr",
  "c nc",
  "nr nc",
  "dr dc",
  "t nt",
  "x y",
  "dx dy",
  "x1 x2",
  "y1 y2",
  "x1 y1",
  "x2 y2",
  "own enemy",
  "red blue",
  "low high",
  "first last",
  '"h" "l" "."',
  '"S" "M" "."',
].map((group) => group.split(" "));

/** And these go one way only. */
const SLIPS: Record<string, string[]> = { "===": ["<=", ">="], "!": [""], "~": [""], "|=": ["="] };

/** A run counts as a hang once it has entered this many blocks for each character of its input. */
const FUEL = 1000;

function replacements(token: string): string[] {
  if (/^\d+$/.test(token)) return [`${Number(token) + 1}`, `(${Number(token) - 1})`];
  const others = GROUPS.filter((group) => group.includes(token)).flat();
  return [...new Set([...others, ...(SLIPS[token] ?? [])])].filter((other) => other !== token);
}

export function mutate(source: string): Mutant[] {
  return [...source.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const [before, after] = [source.slice(0, index), source.slice(index + token.length)];
    const lines = before.split("\n");
    const place = `${lines.length}:${(lines.at(-1) ?? "").length + 1}`;
    return replacements(token).map((other) => ({
      change: `${place} ${token} → ${other}`,
      source: before + other + after,
    }));
  });
}

/** The source's `solve`, which throws in place of hanging. No clock is involved. */
export function compile(source: string): Solve {
  const metered = source
    .replace("export ", "")
    .replaceAll(") {", ") { if (--fuel < 0) throw new RangeError('out of fuel');");
  const body = `"use strict"; let fuel; ${metered}
    return (input) => { fuel = ${FUEL} * input.length; return solve(input); };`;
  return new Function(body)();
}
