/** From what Find the line said of each fault to the figures. */

import type { Fault } from "./faults.js";

/** What came of one fault. Times are in milliseconds. */
export interface Attempt {
  fault: Pick<Fault, "name" | "kind" | "places">;
  language: string;
  /** The `data-outcome` of Test. */
  outcome: string;
  testTime: number;
  /** Nothing, if Find the line was not offered or gave no result. That counts as a miss. */
  found?: { suspects: number[]; confidence: string; isVerified: boolean; time: number };
}

/** The highest `data-confidence`. */
const SURE = "sure";

const suspectsOf = ({ found }: Attempt) => found?.suspects ?? [];
const isNamed = (place: number[], suspects: number[]) => suspects.some((it) => place.includes(it));

const isFirst = (it: Attempt) => isNamed(it.fault.places.flat(), suspectsOf(it).slice(0, 1));
const isAmongThree = (it: Attempt) => isNamed(it.fault.places.flat(), suspectsOf(it));
const areAllNamed = (it: Attempt) => it.fault.places.every((at) => isNamed(at, suspectsOf(it)));

const seconds = (time: number) => `${(time / 1000).toFixed(1)} s`;

export function describe(attempt: Attempt): string {
  const { fault, outcome, testTime, found } = attempt;
  const planted = fault.places.map((place) => place.join("/")).join(" and ");
  const start = `${fault.name}, line ${planted}: ${outcome} in ${seconds(testTime)}`;
  if (!found) return `${start}; no result`;
  const rank = isFirst(attempt) ? "first" : isAmongThree(attempt) ? "among three" : "missed";
  const said = [`[${found.suspects.join(" ")}]`, found.confidence, found.isVerified && "fixed"];
  return `${start}; ${rank}: ${said.filter(Boolean).join(" ")} in ${seconds(found.time)}`;
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

function rowOf(name: string, attempts: Attempt[]): string[] {
  const share = (holds: (attempt: Attempt) => boolean | undefined) => {
    const count = attempts.filter(holds).length;
    return `${count} (${Math.round((100 * count) / attempts.length)}%)`;
  };
  const timed = attempts.flatMap(({ found, testTime }) => (found ? { ...found, testTime } : []));
  const sure = attempts.filter(({ found }) => found?.confidence === SURE);
  return [
    name,
    `${attempts.length}`,
    share(isFirst),
    share(isAmongThree),
    share(({ found }) => found?.isVerified),
    `${sure.filter((it) => !isFirst(it)).length} of ${sure.length}`,
    timed.length > 0 ? seconds(median(timed.map((it) => it.time))) : "",
    timed.length > 0 ? `${median(timed.map((it) => it.time / it.testTime)).toFixed(1)}×` : "",
  ];
}

/** The table, with its headings first. */
export function tableOf(attempts: Attempt[]): string[][] {
  const ofKind = (kind: Fault["kind"]) => attempts.filter((it) => it.fault.kind === kind);
  const byLanguage = ["C", "C++", "Python"].map((language): [string, Attempt[]] => [
    `One token, ${language}`,
    ofKind("token").filter((it) => it.language === language),
  ]);
  const groups: [string, Attempt[]][] = [
    ["One token", ofKind("token")],
    ...byLanguage,
    ["A missing statement", ofKind("missing")],
    ["A pair, either line", ofKind("pair")],
  ];
  return [
    [
      "Fault",
      "Count",
      "Line first",
      "Among three",
      "Verified fix",
      "Sure and wrong",
      "Median time",
      "Against Test",
    ],
    ...groups.filter(([, group]) => group.length > 0).map(([name, group]) => rowOf(name, group)),
  ];
}

/** What the table leaves out. */
export function remarksOn(attempts: Attempt[]): string[] {
  const pairs = attempts.filter((it) => it.fault.kind === "pair");
  const both = pairs.filter(areAllNamed).length;
  const without = attempts.filter((it) => !it.found).length;
  return [
    pairs.length > 0 && `Both lines of a pair were named in ${both} of ${pairs.length}.`,
    without > 0 && `There was no result for ${without}. Each counts as a miss, and has no time.`,
  ].filter((it) => it !== false);
}
