// Runs the manual's examples. A block marked `file=NAME` is written to that file. In a `shell-session`
// block, the first line is a command and the rest is its output.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { folderWith, native, source } from "./helpers.js";

const page = ["javascript", "puzzles"]
  .map((name) => readFileSync(join(source, `docs/${name}.md`), "utf8"))
  .join("");
const scripts = [...page.matchAll(/```js file=(\S+)\n([^]*?)```/g)];

test("the manual's examples print what is shown", () => {
  const cwd = folderWith(Object.fromEntries(scripts.map(([, name, text]) => [name, text])));
  cpSync(join(source, "examples"), join(cwd, "examples"), { recursive: true });
  const sessions = [...page.matchAll(/```shell-session\n\$ (.*)\n([^]*?)```/g)];
  assert.ok(sessions.length > scripts.length);
  const env = { ...process.env, npm_config_loglevel: "error" };
  for (const [, command, output] of sessions)
    assert.equal(execSync(`${command} 2>&1`, { cwd, env, encoding: "utf8" }), output);
});

test("a strict TypeScript program sees the package's types", () => {
  const cwd = folderWith({ "tilt.js": readFileSync(join(source, "examples/puzzles/tilt.js")) });
  writeFileSync(
    join(cwd, "user.ts"),
    `import { type Level, load } from "tilesolve";
    import puzzle from "./tilt.js";
    const { readMap, solve, startWorker } = await load();
    const level: Level = readMap("S.G");
    const outcome = solve(level, { timeLimit: 1 });
    export const moves: number = outcome.status === "solved" ? outcome.moves : 0;
    const signal = AbortSignal.timeout(1);
    export const next: string | undefined = (await startWorker().hint(level, "R", { signal })).nextMove;
    const tilted = solve(puzzle(["g.O"]));
    export const cost: number = tilted.status === "solved" ? tilted.cost : 0;
    export const dot: string = await startWorker().toDot({ module: "file:///game.js" }, { signal });
    export const fatal = (await startWorker().analyze({ module: "file:///game.js" })).fatal_moves;
    solve({ start: 0, moves: (n) => [["a", n + 1, 2]], isWon: (n) => n === 2 });
    // @ts-expect-error A puzzle has no distance.
    export const far: unknown = tilted.distance;
    // @ts-expect-error Only a solved level has moves.
    export const unsure: number = outcome.moves;
    // @ts-expect-error A worker's options are checked too.
    await startWorker().solve(level, { timelimit: 1 });`,
  );
  const options = "--noEmit --strict --checkJs --module nodenext --target es2022 user.ts".split(
    " ",
  );
  const checked = spawnSync(join(source, "node_modules/.bin/tsc"), options, {
    cwd,
    encoding: "utf8",
  });
  assert.deepEqual([checked.stdout, checked.status], ["", 0]);
});

test("the package has the program's version, and needs no other package", () => {
  const { version, dependencies } = JSON.parse(readFileSync("node_modules/tilesolve/package.json"));
  assert.equal(native(["--version"]).stdout, `tilesolve ${version}\n`);
  assert.equal(dependencies, undefined);
});
