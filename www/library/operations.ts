/** Reads and writes that keep a record and its texts in step. */

import { solvedBy } from "./kinds.js";
import {
  type Foreign,
  isWork,
  merged,
  type Save,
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

export async function wholeOf(tables: Tables, work: Work): Promise<Whole> {
  const read = async ({ key }: { key: string }) =>
    [key, (await tables.text(work.id, key)) ?? ""] as const;
  return { work, texts: new Map(await Promise.all(versionsOf(work).map(read))) };
}

const keysOf = (work?: Work) => new Set(work && versionsOf(work).map(({ key }) => key));

/** Puts `after` in place of `before`. `texts` has those that are new. */
export async function replace(
  tables: Tables,
  id: string,
  [before, after]: [Work | undefined, Work | undefined],
  texts = new Map<string, string>(),
): Promise<void> {
  const [had, has] = [keysOf(before), keysOf(after)];
  await Promise.all([
    tables.setRecord(id, after),
    ...[...had].filter((key) => !has.has(key)).map((key) => tables.setText(id, key, undefined)),
    ...[...has]
      .filter((key) => !had.has(key))
      .map((key) => tables.setText(id, key, texts.get(key))),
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
