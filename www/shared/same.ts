/** Whether two lists hold the very same values: work that depends only on them need not be redone. */
export function same(a: unknown[], b: unknown[]): boolean {
  return a.length === b.length && a.every((value, index) => value === b[index]);
}

/** A function that computes a value anew only when its `inputs` are not the same as last time. */
export function memo<Value>(): (inputs: unknown[], compute: () => Value) => Value {
  let last: { inputs: unknown[]; value: Value } | undefined;
  return (inputs, compute) => {
    if (!last || !same(inputs, last.inputs)) last = { inputs, value: compute() };
    return last.value;
  };
}
