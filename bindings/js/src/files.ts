// The files that a reader may open.
import { contentOf } from "./arguments.js";
import type { Content } from "./types.js";

/** The JavaScript side of the C++ library's `FileSource`. Paths have "/" between their parts. */
export interface FileSource {
  /** Returns the one full path of a file or folder, or nothing if there is no such thing. */
  find(path: string): string | undefined;
  list(folder: string): string[];
  read(path: string, mostBytes: number): { content: string | Uint8Array } | { failure: string };
}

/** Removes "." and, as far as it can, "..". The result has no "/" at either end. */
function normalize(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Serves the files in an object. */
export function filesIn(files: Readonly<Record<string, Content>>): FileSource {
  const byPath = new Map(
    Object.entries(files).map(([path, text]) => [normalize(path), contentOf(text)]),
  );
  // Files that a user drops on a page have lost their folders, and may differ in case.
  const loose = new Map([...byPath.keys()].map((path) => [path.toLowerCase(), path]));
  const keyOf = (path: string): string | undefined =>
    byPath.has(path) ? path : loose.get(nameOf(path).toLowerCase());
  const readAs = new Map<string, string>();

  return {
    find(path) {
      const isFolder = nameOf(path) === ".";
      return isFolder || keyOf(normalize(path)) ? `/${normalize(path)}` : undefined;
    },
    list(folder) {
      const isInside = (path: string): boolean => normalize(`${path}/..`) === normalize(folder);
      return [...byPath.keys()].filter(isInside).map(nameOf);
    },
    read(asked) {
      const path = normalize(asked);
      const key = keyOf(path) ?? "";
      const other = readAs.get(key) ?? path;
      if (other !== path) return { failure: `it has the same name as ${other}, in another folder` };
      readAs.set(key, path);
      const content = byPath.get(key);
      return content === undefined ? { failure: "it was not given" } : { content };
    },
  };
}
