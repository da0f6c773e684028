// The package, loaded into Node.js, and the native program beside it.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { expect } from "@playwright/test";
import type { Opened, Tilesolve } from "tilesolve";

const build = new URL("../../build/", import.meta.url);

export function native(words: string[], input = ""): string {
  const program = fileURLToPath(new URL("tilesolve", build));
  const { stdout, stderr, status } = spawnSync(program, words, { input, encoding: "utf8" });
  expect([0, 1], stderr).toContain(status);
  return stdout;
}

export function open(library: Tilesolve, text: string): Opened {
  return library.editor.open(text, "", { rules: "" });
}

/** Park and Miller's generator, so that every run tries the same cases. */
export function randomFrom(seed: number) {
  return (count: number) => (seed = (seed * 48271) % 2147483647) % count;
}
