// Checks the arguments whose mistakes would otherwise pass unseen, since not every caller has types.
// C++ checks the options' own names and values.
import type { LevelLike } from "./types.js";

const isString = (value: unknown): value is string => typeof value === "string";

export function contentOf(content: unknown): string | Uint8Array {
  if (isString(content) || content instanceof Uint8Array) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new TypeError("a file's content must be a string, a Uint8Array or an ArrayBuffer");
}

export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined) return {};
  if (typeof options === "object" && !Array.isArray(options)) return options;
  throw new TypeError('options are an object, such as { rules: "ice" }');
}

/** Returns the level's rows as one text. */
export function mapOf({ rows, placed = [] }: LevelLike): string {
  if (!Array.isArray(rows) || !rows.every(isString))
    throw new TypeError("a level's rows are an array of strings, with one character for each cell");
  if (!Array.isArray(placed))
    throw new TypeError("a level's placed things are an array of { thing, x, y }");
  return rows.join("\n");
}
