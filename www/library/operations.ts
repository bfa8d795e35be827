/** Reads and writes that keep a record and its texts in step. */

import { deltaOf, expand } from "./delta.js";
import { type Kind, solvedBy } from "./kinds.js";
import {
  type Foreign,
  isWork,
  merged,
  type Save,
  type Version,
  versionsOf,
  type Whole,
  type Work,
  withSave,
} from "./record.js";
import type { Tables } from "./store.js";

export async function workIn(tables: Tables, id: string): Promise<Work | undefined> {
  const record = await tables.record(id);
  return record && isWork(record) ? record : undefined;
}

/** The texts of the version with this `key` and of all after it, by key. Those not `wanted` are left out. */
async function textsFrom(tables: Tables, work: Work, key: string, wanted?: Set<string>) {
  const keys = keysOf(work);
  const needed = keys.slice(keys.indexOf(key)).reverse();
  const stored = await Promise.all(needed.map((it) => tables.text(work.id, it)));
  const texts = new Map<string, string>();
  let text = "";
  for (const [index, it] of needed.entries()) {
    text = expand(stored[index] ?? "", text);
    if (!wanted || wanted.has(it)) texts.set(it, text);
  }
  return texts;
}

export async function textOf(tables: Tables, work: Work, key: string) {
  return (await textsFrom(tables, work, key, new Set([key]))).get(key);
}

export async function wholeOf(tables: Tables, work: Work): Promise<Whole> {
  return { work, texts: await textsFrom(tables, work, (work.history[0] ?? work.current).key) };
}

const keysOf = (work?: Work) => (work ? versionsOf(work).map(({ key }) => key) : []);

/** For the key of each version, that of the next. The current version has `""`. */
const nextKeys = (work?: Work) =>
  new Map(keysOf(work).map((key, index, keys) => [key, keys[index + 1] ?? ""]));

/**
 * Puts `after` in place of `before`. `given` has the texts that are new. A version's delta rests on
 * the next version, so it is written again whenever another comes next.
 */
export async function replace(
  tables: Tables,
  id: string,
  [before, after]: [Work | undefined, Work | undefined],
  given = new Map<string, string>(),
): Promise<void> {
  const [had, has] = [nextKeys(before), nextKeys(after)];
  const outdated = [...has].filter(([key, next]) => had.get(key) !== next);
  const wanted = new Set(outdated.flat());
  const oldest = keysOf(before).find((key) => wanted.has(key) && !given.has(key));
  const read = before && oldest ? await textsFrom(tables, before, oldest, wanted) : [];
  const texts = new Map([...read, ...given]);
  const write = ([key, next]: [string, string]) => {
    const text = texts.get(key) ?? "";
    return tables.setText(id, key, next ? deltaOf(text, texts.get(next) ?? "") : text);
  };
  const gone = [...had.keys()].filter((key) => !has.has(key));
  await Promise.all([
    tables.setRecord(id, after),
    ...gone.map((key) => tables.setText(id, key, undefined)),
    ...outdated.map(write),
  ]);
}

/** The record that has the text of `save` for its current one. */
async function twinOf(tables: Tables, { key, state }: Save): Promise<Work | undefined> {
  for (const id of await tables.holders(key)) {
    const work = await workIn(tables, id);
    if (work?.current.key === key && work.kind === state.puzzle) return work;
  }
  return undefined;
}

export async function applySave(tables: Tables, save: Save, now: number): Promise<void> {
  const before = await workIn(tables, save.record);
  if (save.type === "looked" && before?.current.key !== save.key) return;
  const twin = save.type === "opened" && !before && (await twinOf(tables, save));
  if (twin) {
    // A program that is pasted again is the one to come back to.
    const current = { ...twin.current, savedAt: Math.max(twin.current.savedAt, save.savedAt) };
    if (solvedBy(twin.kind)) await tables.setRecord(twin.id, { ...twin, current });
    return;
  }
  const texts = new Map([[save.key, save.state.text]]);
  await replace(tables, save.record, [before, withSave(before, save, now)], texts);
}

/** Notes a test's `result` on each version of this `kind` that has the text, and keeps those for good. Gives their records' ids. */
export async function noteResult(tables: Tables, kind: Kind, key: string, result: string) {
  const note = (it: Version) => (it.key === key ? { ...it, result, isKept: true } : it);
  const ids: string[] = [];
  for (const id of await tables.holders(key)) {
    const work = await workIn(tables, id);
    if (work?.kind !== kind) continue;
    const noted = { ...work, current: note(work.current), history: work.history.map(note) };
    await tables.setRecord(id, noted);
    ids.push(id);
  }
  return ids;
}

export type Outcome = "added" | "updated" | "known";

/** Adds a record from elsewhere, or merges it with the copy that is here. */
export async function addRecord(tables: Tables, record: Whole | Foreign): Promise<Outcome> {
  if ("foreign" in record) {
    if (await tables.record(record.id)) return "known";
    await tables.setRecord(record.id, record);
    return "added";
  }
  const { work, texts } = record;
  const before = await tables.record(work.id);
  if (before && !(isWork(before) && before.kind === work.kind)) {
    return addRecord(tables, { work: { ...work, id: `${work.id}-${work.kind}` }, texts });
  }
  const after = before ? merged(before, work) : work;
  await replace(tables, work.id, [before, after], texts);
  if (!before) return "added";
  const gist = ({ name, current, history }: Work) => `${current.key} ${history.length} ${name}`;
  return gist(before) === gist(after) ? "known" : "updated";
}
