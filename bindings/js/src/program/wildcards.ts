// Windows's shells leave wildcards to the program. So does any shell for a pattern in quotes.
import { existsSync } from "node:fs";

import { escapePath, globSync } from "tinyglobby";

import { unlessRefused } from "../node/disk.js";

/** Expands *, ? and **. Every other character is itself, and so is a pattern that matches nothing. */
export function expandWildcards(path: string): string[] {
  const first = path.search(/[*?]/);
  if (first < 0 || existsSync(path)) return [path];
  const folder = path.slice(0, path.lastIndexOf("/", first) + 1);
  const pattern = path.slice(folder.length).replace(/[^*?/]+/g, (part) => escapePath(part));
  const names = unlessRefused(() =>
    globSync(pattern, {
      cwd: folder || ".",
      expandDirectories: false,
      caseSensitiveMatch: process.platform !== "win32",
    }),
  );
  return names?.length ? names.sort().map((name) => folder + name) : [path];
}
