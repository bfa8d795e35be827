/** Reads values out of a C or C++ program's memory, by the layouts that the program describes. */

import { type Group, MAX_ITEMS } from "../recording.js";
import type { Recorder } from "./recorder.js";

/** As `hooks.h` numbers them. */
const SCALARS = ["other", "signed", "unsigned", "char", "bool", "float"] as const;
const CONTAINERS = ["array", "queue", "set", "map", "text"] as const;

/** No more is read of one variable than about this many numbers. */
const MAX_SCALARS = 12_000;
/** An array of arrays this long or longer is taken for a grid, and not for a list of short tuples. */
const MIN_ROW = 8;
/** The links of a set's or a list's node lie within this many bytes before its item. */
const LINK_BYTES = 16;
const MAX_C_STRING = 200;

interface Field {
  name: string;
  offset: number;
  layout: Layout;
}

type Layout =
  | { is: "scalar"; kind: (typeof SCALARS)[number]; size: number }
  | { is: "array"; count: number; stride: number; item: Layout }
  | { is: "pointer"; stride: number; target: Layout }
  | { is: "record"; fields: Field[] }
  | {
      is: "container";
      kind: (typeof CONTAINERS)[number];
      size: number;
      lister: number;
      item: Layout;
    }
  | { is: "bits"; count: number; lister: number };

export interface Guest {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  list(lister: number, container: number, limit: number): number;
}

/** A value, and the 32-bit words that it was read from. It is read again only if they change. */
export interface Reading {
  value: number;
  /** Pairs of a first word and the word after the last. */
  ranges: number[];
  words: Int32Array;
}

const sizeOf = (layout: Layout) => ("size" in layout ? layout.size : 0);

export class Memory {
  guest!: Guest;
  readonly #recorder: Recorder;
  /** How many rows of a grid, and cells of a row, are read. */
  readonly #side: number;
  readonly #layouts: Layout[] = [{ is: "record", fields: [] }];
  readonly #numbers = new Map<string, number>();
  readonly #integers = new Map<number, number>();
  /** The size of each block that the program has allocated, by its address. */
  readonly #blocks = new Map<number, number>();
  #words = new Int32Array(0);
  #data = new DataView(new ArrayBuffer(0));
  #listed: number[] = [];
  #ranges: number[] = [];
  #scalars = 0;

  constructor(recorder: Recorder, side: number) {
    [this.#recorder, this.#side] = [recorder, side];
  }

  #layout(number: number): Layout {
    return this.#layouts[number] as Layout;
  }

  /** Makes one of the functions by which `hooks.h` describes a type. Equal types share a number. */
  #describer<Given extends number[]>(name: string, make: (...given: Given) => Layout) {
    return (...given: Given) => {
      const key = `${name} ${given}`;
      if (!this.#numbers.has(key)) this.#numbers.set(key, this.#layouts.push(make(...given)) - 1);
      return this.#numbers.get(key) as number;
    };
  }

  readonly imports = {
    scalar: this.#describer("scalar", (kind: number, size: number) => ({
      is: "scalar",
      kind: SCALARS[kind] ?? "other",
      size,
    })),
    array: this.#describer("array", (size: number, stride: number, item: number) => ({
      is: "array",
      count: stride && size / stride,
      stride,
      item: this.#layout(item),
    })),
    pointer: this.#describer("pointer", (stride: number, target: number) => ({
      is: "pointer",
      stride,
      target: this.#layout(target),
    })),
    field: this.#describer("field", (record: number, name: number, offset: number, of: number) => {
      const { fields } = this.#layout(record) as { fields: Field[] };
      const added = { name: name ? this.#cString(name) : "", offset, layout: this.#layout(of) };
      return { is: "record", fields: [...fields, added] };
    }),
    container: this.#describer(
      "container",
      (kind: number, size: number, lister: number, item: number) => ({
        is: "container",
        kind: CONTAINERS[kind] ?? "array",
        size,
        lister,
        item: this.#layout(item),
      }),
    ),
    bits: this.#describer("bits", (count: number, lister: number) => ({
      is: "bits",
      count,
      lister,
    })),
    item: (address: number) => this.#listed.push(address >>> 0),
    block: (address: number, size: number) => void this.#blocks.set(address >>> 0, size),
  };

  /** A memory that grows leaves its old views empty. */
  #refresh(): void {
    if (this.#words.length > 0) return;
    const { buffer } = this.guest.memory;
    [this.#words, this.#data] = [new Int32Array(buffer), new DataView(buffer)];
  }

  bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.guest.memory.buffer).subarray(address, address + size);
  }

  word(address: number): number {
    this.#refresh();
    return this.#data.getUint32(address, true);
  }

  #cString(address: number): string {
    const bytes = this.bytes(address, MAX_C_STRING);
    const end = bytes.indexOf(0);
    return new TextDecoder().decode(end < 0 ? bytes : bytes.subarray(0, end));
  }

  /** Whether the memory that a value was read from is as it was. */
  isCurrent({ ranges, words }: Reading): boolean {
    this.#refresh();
    const now = this.#words;
    for (let range = 0, kept = 0; range < ranges.length; range += 2) {
      const end = ranges[range + 1] as number;
      for (let at = ranges[range] as number; at < end; at++)
        if (now[at] !== words[kept++]) return false;
    }
    return true;
  }

  read(layout: number, address: number): Reading {
    this.#refresh();
    [this.#ranges, this.#scalars] = [[], 0];
    const value = this.#readSafely(this.#layout(layout), address);
    const [ranges, words] = [this.#ranges, [] as number[]];
    for (let range = 0; range < ranges.length; range += 2)
      for (let at = ranges[range] as number; at < (ranges[range + 1] as number); at++)
        words.push(this.#words[at] as number);
    return { value, ranges, words: Int32Array.from(words) };
  }

  /** Notes that the value depends on these bytes. */
  #touch(address: number, size: number): void {
    const [ranges, from] = [this.#ranges, address >>> 2];
    const to = Math.min((address + size + 3) >>> 2, this.#words.length);
    const end = ranges.length - 1;
    if (end > 0 && from >= (ranges[end - 1] as number) && from <= (ranges[end] as number))
      ranges[end] = Math.max(to, ranges[end] as number);
    else ranges.push(from, to);
  }

  /** A pointer may lead out of the memory, and a container that is overwritten may trap. */
  #readSafely(layout: Layout, address: number): number {
    const stack = this.guest.__stack_pointer.value;
    try {
      return this.#read(layout, address, false);
    } catch {
      this.guest.__stack_pointer.value = stack;
      return this.#recorder.atom("other", "?");
    }
  }

  /** `isRow` if the value is an element of an array. */
  #read(layout: Layout, address: number, isRow: boolean): number {
    switch (layout.is) {
      case "scalar":
        return this.#scalar(layout, address);
      case "array":
        return this.#array(layout, address, isRow);
      case "pointer":
        return this.#pointer(layout, address, isRow);
      case "container":
        return this.#container(layout, address, isRow);
      case "bits":
        return this.#bits(layout, address);
      case "record": {
        const { fields } = layout;
        const items = fields.map((it) => this.#read(it.layout, address + it.offset, false));
        if (!fields[0]?.name) return this.#group("tuple", items);
        const names = fields.map(({ name }) => name).join();
        return this.#recorder.group("record", items.join(), items.length, names);
      }
    }
  }

  #group(kind: Group["kind"], items: number[], length = items.length): number {
    return this.#recorder.group(kind, items.join(), length);
  }

  #integer(integer: number): number {
    let value = this.#integers.get(integer);
    if (value === undefined) {
      value = this.#recorder.atom("number", `${integer}`);
      this.#integers.set(integer, value);
    }
    return value;
  }

  #scalar({ kind, size }: Layout & { is: "scalar" }, address: number): number {
    const [data, recorder, isSigned] = [this.#data, this.#recorder, kind === "signed"];
    if (kind === "other" || size > 8) return recorder.atom("other", "…");
    this.#touch(address, size);
    this.#scalars++;
    if (kind === "float") {
      const real = size === 4 ? data.getFloat32(address, true) : data.getFloat64(address, true);
      return recorder.atom("number", `${Number(real.toPrecision(size === 4 ? 7 : 15))}`);
    }
    if (size === 8) {
      const long = isSigned ? data.getBigInt64(address, true) : data.getBigUint64(address, true);
      return recorder.atom("number", `${long}`);
    }
    if (size === 4)
      return this.#integer(isSigned ? data.getInt32(address, true) : data.getUint32(address, true));
    if (size === 2)
      return this.#integer(isSigned ? data.getInt16(address, true) : data.getUint16(address, true));
    const byte = data.getInt8(address);
    if (kind === "bool") return recorder.atom("bool", `${byte !== 0}`);
    const isPrintable = byte >= 32 && byte < 127;
    return isPrintable ? recorder.atom("char", String.fromCharCode(byte)) : this.#integer(byte);
  }

  /** How many items of an array are read. */
  #limit(item: Layout, isRow: boolean): number {
    const isGrid = item.is === "array" && item.count >= MIN_ROW;
    return isRow || isGrid ? this.#side : MAX_ITEMS;
  }

  #array(
    { count, stride, item }: Omit<Layout & { is: "array" }, "is">,
    at: number,
    isRow: boolean,
  ) {
    const [items, kept] = [[] as number[], Math.min(count, this.#limit(item, isRow))];
    for (let index = 0; index < kept && this.#scalars < MAX_SCALARS; index++)
      items.push(this.#read(item, at + index * stride, true));
    return this.#group("array", items, count);
  }

  #pointer({ stride, target }: Layout & { is: "pointer" }, address: number, isRow: boolean) {
    this.#touch(address, 4);
    const at = this.word(address);
    if (at === 0) return this.#recorder.atom("other", "NULL");
    const count = Math.floor((this.#blocks.get(at) ?? 0) / stride);
    if (count > 1) return this.#array({ count, stride, item: target }, at, isRow);
    if (target.is !== "scalar" || target.kind !== "char")
      return this.#group("pointer", [this.#readSafely(target, at)]);
    const text = this.#cString(at);
    this.#touch(at, text.length + 1);
    return this.#recorder.atom("text", text);
  }

  /** The addresses of a container's first items, and its size. */
  #list(lister: number, address: number, limit: number): [number[], number] {
    this.#listed = [];
    return [this.#listed, this.guest.list(lister, address, limit)];
  }

  #container(layout: Layout & { is: "container" }, address: number, isRow: boolean): number {
    const { kind, size, lister, item } = layout;
    this.#touch(address, size);
    const limit = kind === "array" ? this.#limit(item, isRow && item.is !== "record") : MAX_ITEMS;
    const [addresses, length] = this.#list(lister, address, limit);
    if (kind === "text") {
      const [at = 0, count] = [addresses[0], addresses.length * sizeOf(item)];
      this.#touch(at, count);
      return this.#recorder.atom("text", new TextDecoder().decode(this.bytes(at, count)));
    }
    const items: number[] = [];
    for (const at of addresses) {
      if (this.#scalars >= MAX_SCALARS) break;
      // One step may take a node out and put another in, which leaves the container's own bytes alone.
      if (kind === "set" || kind === "map") this.#touch(at - LINK_BYTES, LINK_BYTES);
      items.push(this.#read(item, at, kind === "array"));
    }
    return this.#group(kind, items, length);
  }

  #bits({ count, lister }: Layout & { is: "bits" }, address: number): number {
    if (lister) this.#touch(address, 8);
    const [[at = 0], length] = lister ? this.#list(lister, address, 1) : [[address], count];
    const kept = Math.min(length, MAX_ITEMS);
    this.#touch(at, Math.ceil(kept / 8));
    this.#scalars += kept;
    const items = Array.from({ length: kept }, (_, bit) =>
      this.#integer((this.#data.getUint8(at + (bit >> 3)) >> (bit & 7)) & 1),
    );
    return this.#group("array", items, length);
  }
}
