/** The variables and fields of a run that might be grids, each followed through all its calls. */

import { type History, isGroup, type Recording, type Value, type Variable } from "../recording.js";
import { indexAt } from "./history.js";

/** A variable or a field. Each of its values is a version of it, or `null` while it does not exist. */
export interface Source extends History<Value | null> {
  /** Such as `game.board`. */
  name: string;
  /** The function that it belongs to, or "" for a global. */
  owner: string;
}

const MAX_FIELD_DEPTH = 2;

/** A small number or a short string cannot. */
const couldHoldBoard = (value: Value) =>
  isGroup(value) || value.text.length >= (value.kind === "number" ? 7 : 16);

function append<Item>({ steps, values }: History<Item>, step: number, value: Item): void {
  if (values.at(-1) === value) return;
  steps.push(step);
  values.push(value);
}

const firstOf = ({ steps }: Variable) => steps[0] as number;

/** One history for the variables of one name. Where a recursion has several, the innermost counts. */
function merged(variables: Variable[], total: number): History<Value | null> {
  const history: History<Value | null> = { steps: [], values: [] };
  const open: Variable[] = [];
  let at = 0;
  /** Writes the history up to the step `until`. */
  const advance = (until: number) => {
    while (at < until) {
      while ((open.at(-1)?.last ?? at) < at) open.pop();
      const { steps = [], values = [], last = until } = open.at(-1) ?? {};
      const end = Math.min(until, last + 1);
      let version = indexAt(steps, at);
      append(history, at, values[version] ?? null);
      while ((steps[++version] ?? end) < end)
        append(history, steps[version] as number, values[version] as Value);
      at = end;
    }
  };
  for (const variable of variables.toSorted((a, b) => firstOf(a) - firstOf(b))) {
    advance(firstOf(variable));
    open.push(variable);
  }
  advance(total);
  return history;
}

const pointee = (value: Value | null) => (value?.kind === "pointer" ? value.items[0] : value);

/** `source` itself, or if it is a record, its fields. */
function withFields(source: Source, depth: number): Source[] {
  const record = source.values.map(pointee).findLast((it) => it?.kind === "record");
  if (!record || !isGroup(record)) return [source];
  return (depth < MAX_FIELD_DEPTH ? record.names : []).flatMap((name) => {
    const field: Source = { ...source, name: `${source.name}.${name}`, steps: [], values: [] };
    source.values.map(pointee).forEach((value, at) => {
      const part = value && isGroup(value) ? value.items[value.names.indexOf(name)] : null;
      append(field, source.steps[at] as number, part ?? null);
    });
    return field.values.some((it) => it && couldHoldBoard(it)) ? withFields(field, depth + 1) : [];
  });
}

/** A call's value reaches its caller within this many steps of the call's end. */
const RETURN_STEPS = 2;

/**
 * `source`, starting with the versions in which a call built its first value. So `game.board` also
 * has the steps in which a constructor filled `self.board`.
 */
function withBuilding(source: Source, all: Source[]): Source {
  const first = source.values.findIndex(Boolean);
  const [step = 0, value] = [source.steps[first], source.values[first]];
  for (const { owner, steps, values } of all) {
    const end = indexAt(steps, step);
    const hasJustEnded = values[end] === null && step - (steps[end] as number) < RETURN_STEPS;
    if (owner === source.owner || !hasJustEnded || values[end - 1] !== value) continue;
    const start = values.lastIndexOf(null, end - 1) + 1;
    return {
      ...source,
      steps: [...steps.slice(start, end), ...source.steps.slice(first + 1)],
      values: [...values.slice(start, end), ...source.values.slice(first + 1)],
    };
  }
  return source;
}

export function sourcesOf({ calls, lines }: Recording): Source[] {
  const byName = new Map<string, { name: string; owner: string; all: Variable[] }>();
  for (const { name: owner, variables } of calls) {
    for (const variable of variables) {
      const { name } = variable;
      const key = `${owner} ${name}`;
      if (!byName.get(key)?.all.push(variable)) byName.set(key, { name, owner, all: [variable] });
    }
  }
  const sources = [...byName.values()]
    .filter(({ all }) => all.some(({ values }) => values.some(couldHoldBoard)))
    .flatMap(({ name, owner, all }) =>
      withFields({ name, owner, ...merged(all, lines.length) }, 0),
    );
  return sources.map((source) => withBuilding(source, sources));
}
