// The machine's files, with paths as the C++ library has them: "C:/maps/a.tmx" on Windows.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

import type { Disk } from "../library.js";

export function portablePath(path: string | URL): string {
  return (typeof path === "string" ? path : fileURLToPath(path)).replaceAll(sep, "/");
}

/** Returns nothing where the system refuses. */
export function unlessRefused<Result>(ask: () => Result): Result | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

export const disk: Disk = {
  portablePath,

  find: (path) => unlessRefused(() => portablePath(realpathSync(path))),

  list: (folder) =>
    unlessRefused(() => readdirSync(folder, { withFileTypes: true }))
      ?.filter(
        (entry) =>
          entry.isFile() ||
          (entry.isSymbolicLink() &&
            unlessRefused(() => statSync(join(folder, entry.name)).isFile())),
      )
      .map(({ name }) => name) ?? [],

  read(path, mostBytes) {
    try {
      const status = statSync(path);
      // A device or a pipe could hang the reader.
      if (!status.isFile()) return { failure: "it is not a regular file" };
      if (status.size > mostBytes) return { failure: `it is larger than ${mostBytes >> 20} MiB` };
      return { content: readFileSync(path) };
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    }
  },
};
