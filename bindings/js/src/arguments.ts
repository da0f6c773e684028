// Checks what callers pass, since not all of them have types, and a key that was ignored would give
// another level's answer. C++ checks the searches' options.
import { InputError } from "./errors.js";
import type { LevelLike } from "./types.js";

/** Such as "Object", "Array", "Map" or "Null". A proxy has the kind of its target. */
const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

const isString = (value: unknown): value is string => typeof value === "string";
export const isObject = (value: unknown): value is object =>
  value?.constructor === Object || kindOf(value) === "Object";

export function mustBe(isRight: boolean, subject: string, kind: string): void {
  if (!isRight) throw new TypeError(`${subject} must be ${kind}`);
}

export function textOf(value: string, subject: string): string {
  mustBe(isString(value), subject, "a string");
  return value;
}

export function checkListener(value: unknown, subject: string): void {
  mustBe(value === undefined || typeof value === "function", subject, "a function");
}

/** `noun` is what a key is called, such as "option". Those that are `tolerated` are not offered. */
export function refuseUnknown(
  object: object,
  noun: string,
  known: readonly string[],
  tolerated: readonly string[] = [],
): void {
  for (const key in object) {
    if (known.includes(key) || tolerated.includes(key)) continue;
    const reason = `unknown ${noun} ${JSON.stringify(key)}; the choices are ${known.join(", ")}`;
    throw new InputError({ reason, line: 0, column: 0 });
  }
}

export function contentOf(content: unknown): string | Uint8Array {
  if (isString(content) || content instanceof Uint8Array) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new TypeError("a file's content must be a string, a Uint8Array or an ArrayBuffer");
}

export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined) return {};
  mustBe(isObject(options), "options", 'an object, such as { rules: "ice" }');
  return options;
}

const levelKeys = ["name", "rules", "rows", "placed", "expect", "notes"];
/** The editor's view of a level has these too. */
const viewKeys = ["file", "fault"];
const placedKeys = ["thing", "x", "y"];
const placedKind = "an array of { thing, x, y }, each a string and two numbers";

/** Checks a level, and returns its rows as one text. */
export function mapOf(level: LevelLike, keys: readonly string[] = levelKeys): string {
  mustBe(isObject(level), "a level", 'an object, such as { rules: "ice", rows: ["S.G"] }');
  refuseUnknown(level, "key", keys, viewKeys);
  const { name = "", rules = "", rows, placed = [], expect } = level;
  textOf(name, "a level's name");
  textOf(rules, "a level's rules");
  mustBe(Array.isArray(rows) && rows.every(isString), "a level's rows", "an array of strings");
  mustBe(expect === undefined || isObject(expect), "a level's expect", "an object");
  mustBe(Array.isArray(placed), "placed", placedKind);
  for (const one of placed) {
    mustBe(isObject(one), "placed", placedKind);
    refuseUnknown(one, "key", placedKeys);
    const areNumbers = Number.isFinite(one.x) && Number.isFinite(one.y);
    mustBe(isString(one.thing) && areNumbers, "placed", placedKind);
  }
  return rows.join("\n");
}

/** Whether `plain` would change nothing but broken strings. It is far quicker than the copy. */
export function isPlain(value: unknown, depth = 0): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (value === undefined || isString(value) || typeof value === "boolean") return true;
  if (depth > 8 || !(Array.isArray(value) || isObject(value))) return false;
  for (const key in value) if (!isPlain(value[key as never], depth + 1)) return false;
  return true;
}

/**
 * Returns a copy that JSON holds whole and C++ can read. What JSON would drop or empty, such as a
 * function or a Set, becomes a few words, which no reader takes for a value.
 */
export function plain(value: unknown, depth = 0): unknown {
  if (isString(value)) return value.toWellFormed();
  if (value === Infinity) return Number.MAX_VALUE;
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (value === undefined || value === null || typeof value === "boolean") return value;
  mustBe(depth < 32, "an argument", "plain data, which does not contain itself");
  if (Array.isArray(value)) return value.map((part) => plain(part, depth + 1));
  if (!isObject(value)) return `<${kindOf(value)}>`;
  const copy: Record<string, unknown> = {};
  for (const [key, part] of Object.entries(value))
    copy[key.toWellFormed()] = plain(part, depth + 1);
  return copy;
}

/** Takes the last arguments of a search whose moves may be left out. */
export function afterMoves<Options>([moves = "", options]: unknown[]): [
  string,
  Options | undefined,
] {
  if (isObject(moves) && options === undefined) return ["", moves as Options];
  return [textOf(moves as string, "moves"), options as Options];
}
