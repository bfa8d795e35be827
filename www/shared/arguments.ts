/** Checks on what JavaScript passes in: wasm would turn a wrong type into nonsense or a trap. */

function describe(value: unknown): string {
  if (value === null) return "null";
  return typeof value === "object" ? (value.constructor?.name ?? "object") : typeof value;
}

/** The error for an argument of `caller` that is not `expected`. */
export function wrongType(caller: string, name: string, expected: string, value: unknown) {
  return new TypeError(`${caller}: ${name} must be ${expected}, not ${describe(value)}.`);
}

/** The error for a call that came too early. */
export function notStarted(caller: string): Error {
  return new Error(`${caller}: gridplay has not started. Call \`await init()\` first.`);
}

/** `text`, if it is a string. */
export function textArgument(caller: string, text: unknown): string {
  if (typeof text !== "string") throw wrongType(caller, "text", "a string", text);
  return text;
}

/** The option `name`, or `fallback` if it is not given. It must have the type of `fallback`. */
export function option<Value extends string | number | boolean>(
  caller: string,
  options: unknown,
  name: string,
  fallback: Value,
): Value {
  if (options === undefined) return fallback;
  if (typeof options !== "object" || options === null) {
    throw wrongType(caller, "options", "an object", options);
  }
  const value = (options as Record<string, unknown>)[name];
  if (value === undefined) return fallback;
  if (typeof value !== typeof fallback) {
    throw wrongType(caller, `options.${name}`, `a ${typeof fallback}`, value);
  }
  return value as Value;
}
