// A puzzle's way to a worker: the owner sends the address of its module, and the worker imports it.
import { isObject, isPlain, mustBe, refuseUnknown } from "./arguments.js";
import { isPuzzle } from "./puzzles.js";
import type { PuzzleModule } from "./types.js";

const example = '{ module: new URL("./game.js", import.meta.url) }';

/** Returns a copy that can be posted, or nothing for a level. */
export function moduleOf(subject: unknown): PuzzleModule | undefined {
  if (!isObject(subject) || !("module" in subject)) {
    mustBe(!isPuzzle(subject), "a worker's puzzle", `in a module that it can import: ${example}`);
    return undefined;
  }
  refuseUnknown(subject, "key", ["module", "export", "args"]);
  const given = subject as PuzzleModule;
  // A relative one would start from the worker's own file.
  mustBe(URL.canParse(given.module), "a module", `a whole URL: ${example}`);
  mustBe(Array.isArray(given.args ?? []), "args", "an array");
  return structuredClone({ ...given, module: String(given.module) });
}

let latest: { source: string; puzzle: unknown } | undefined;

/** A puzzle that is asked for again is the same object, and so keeps the plans of its hints. */
export async function importPuzzle(from: PuzzleModule): Promise<unknown> {
  const source = isPlain(from) ? JSON.stringify(from) : "";
  if (!source || latest?.source !== source) latest = { source, puzzle: await importAfresh(from) };
  return latest.puzzle;
}

async function importAfresh(from: PuzzleModule): Promise<unknown> {
  const { module, export: name = "default", args = [] } = from;
  const all = (await import(/* @vite-ignore */ /* webpackIgnore: true */ String(module))) as Record<
    string,
    unknown
  >;
  const found = all[name];
  const puzzle: unknown =
    typeof found === "function" ? await Reflect.apply(found, undefined, args) : found;
  mustBe(isPuzzle(puzzle), `the export "${name}" of ${String(module)}`, "a puzzle, or make one");
  return puzzle;
}
