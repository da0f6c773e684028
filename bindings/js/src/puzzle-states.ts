// Keeps each of a puzzle's states once, and numbers them.

/** A mistake in a puzzle's code. The search adds the moves that lead to it. */
export class Mistake extends Error {}

export function refuse(demand: string, given: unknown): never {
  const isObject = (typeof given === "object" && given !== null) || typeof given === "function";
  const shown = isObject
    ? Object.prototype.toString.call(given)
    : typeof given === "string"
      ? JSON.stringify(given.slice(0, 50))
      : String(given);
  throw new Mistake(`${demand}, not ${shown}`);
}

/** A Map holds 2^24 entries, and one state may have 2^20 moves. */
const mostStates = 2 ** 24 - 2 ** 21;
/** A place in the Map and in the arrays, which grow by doubling. */
const placeBytes = 112;

/** Sizes as V8 has them, roughly. It leaves out what is `shared`, and adds all it meets to `met`. */
function bytesOf(roots: unknown[], shared: Set<unknown>, met: Set<unknown>): number {
  let bytes = 0;
  while (roots.length > 0) {
    const value = roots.pop();
    const isObject = typeof value === "object" && value !== null;
    if (!(isObject || typeof value === "string" || typeof value === "bigint")) continue;
    if (met.has(value)) continue;
    met.add(value);
    if (shared.has(value)) continue;
    if (typeof value === "string") bytes += 24 + value.length;
    else if (typeof value === "bigint") bytes += 16 + value.toString(16).length / 2;
    else if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer)
      bytes += 200 + value.byteLength;
    else {
      const isTable = value instanceof Map || value instanceof Set;
      const parts: unknown[] = isTable ? [...value].flat() : Object.values(value);
      bytes += (isTable ? 200 : 48) + (isTable ? 24 : 8) * parts.length;
      for (const part of parts) roots.push(part);
    }
  }
  return bytes;
}

/** `String` hides what is in an object, and `JSON.stringify` what is in a Set or a Map. */
function hidesParts(key: string, state: unknown): boolean {
  const parts = new Set();
  bytesOf([state], new Set(), parts);
  const hasTable = [...parts].some((part) => part instanceof Set || part instanceof Map);
  return key.includes("[object ") || (hasTable && key.includes("{}"));
}

/** Only for a flat array of small whole numbers. It is far quicker than making the key again. */
function checksumOf(state: unknown): number | undefined {
  if (!Array.isArray(state)) return undefined;
  let sum = state.length;
  for (const part of state) {
    if (typeof part !== "number" || part !== (part | 0)) return undefined;
    sum = Math.imul(sum ^ (sum >>> 15), 0x9e3779b1) + part;
  }
  return sum >> 1;
}

export class PuzzleStates {
  readonly states: unknown[] = [];
  /** What shows that a state with a key has been changed: its checksum, or else that key. */
  private readonly marks: unknown[] = [];
  private readonly numbers = new Map<unknown, number>();
  private latestKey: unknown;
  private measured = 0;
  private bytes = 0;
  /** What the last state that was measured holds. Any of it in the next one is shared. */
  private met = new Set<unknown>();

  constructor(private readonly keyOf: ((state: unknown) => unknown) | undefined) {}

  numberOf(state: unknown): number {
    const key = this.keyOf ? this.keyOf(state) : state;
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.checkKey(key, state);
    const number = this.states.push(state) - 1;
    if (this.keyOf) this.marks.push(checksumOf(state) ?? key);
    this.latestKey = key;
    this.numbers.set(key, number);
    return number;
  }

  hasChanged(number: number): boolean {
    const state = this.states[number];
    return !!this.keyOf && (checksumOf(state) ?? this.keyOf(state)) !== this.marks[number];
  }

  /** An estimate: it measures the latest state, and takes the other new ones to be like it. */
  bytesHeld(): number {
    const count = this.states.length;
    if (count > mostStates) return Number.MAX_SAFE_INTEGER;
    if (count > this.measured) {
      const met = new Set();
      // The first state has all that is shared, such as a map of the walls.
      if (this.measured === 0) this.bytes = bytesOf([this.states[0]], new Set(), this.met);
      const size = bytesOf([this.states.at(-1), this.latestKey], this.met, met);
      this.bytes += (count - this.measured) * (placeBytes + size);
      this.measured = count;
      this.met = met;
    }
    return this.bytes;
  }

  /** A key that hides a difference would make two states one, and could prove a lie. */
  private checkKey(key: unknown, state: unknown): void {
    if (typeof key === "string") {
      if (this.states.length === 0 && this.keyOf && hidesParts(key, state))
        refuse("a key must spell out each object, Set and Map in a state", key);
    } else if (typeof key === "number") {
      if (!(Math.abs(key) <= Number.MAX_SAFE_INTEGER))
        refuse(
          "a number that stands for a state must be exact: neither NaN nor above 2 ** 53",
          key,
        );
    } else if (typeof key !== "bigint" && typeof key !== "boolean") {
      if (this.keyOf) refuse("key must return a string or a number", key);
      refuse("without key(state), a state must be a string or a number", key);
    }
  }
}
