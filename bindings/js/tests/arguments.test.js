// What callers without types may pass.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";

import { InputError, load } from "tilesolve";

import { folderWith } from "./helpers.js";

const library = await load();
const worker = library.startWorker();

const placed = [{ thing: "gem", x: 1, y: 0 }];
const level = { name: "a", rules: "standard", rows: ["S.G"], placed, expect: { moves: 2 } };
const limits = { timeLimit: 5, memoryLimit: 64 };
const onError = () => undefined;
const order = { rules: "ice", size: [4, 4], moves: [2, 3], count: 1, seed: 1, attempts: 1 };

/** Good arguments for each function. */
const calls = {
  readMap: ["S.G", "ice"],
  readLevels: ["S.G", { rules: "ice", file: "a.txt", onError }],
  openLevels: [join(folderWith({ "a.txt": "S.G" }), "a.txt"), { rules: "ice", onError }],
  writeLevels: [[level]],
  play: [level, "R"],
  possibleMoves: [level, "R"],
  solve: [level, { ...limits, nodeLimit: 99, onProgress: onError }],
  hint: [level, "R", limits],
  decide: [{ level, position: { lives: 1 } }, "R", limits],
  moveValues: [level, "R", limits],
  canonicalKey: [level],
  toPrompt: [level],
  verify: [level, "R", limits],
  analyze: [level, { ...limits, parts: ["census"], suggest: true, tiles: ["#"], lock: [[1, 1]] }],
  check: [level, limits],
  render: [[level], { ...limits, animate: true }],
  generate: [{ ...order, keep: { rows: ["S...", "...G"], placed, blank: "." } }],
};

/** Yields copies of the value, in each of which `change` has replaced one part. */
function* changed(value, change, path = "") {
  for (const other of path ? change(value, path) : []) yield [path, other];
  if (typeof value !== "object") return;
  for (const [key, part] of Object.entries(value)) {
    for (const [place, other] of changed(part, change, `${path}.${key}`))
      yield [place, Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: other })];
  }
}

/** Only these functions read a level's `expect`. */
const ignores = (name, path) =>
  path.includes(".expect") && !["check", "render", "writeLevels"].includes(name);

test("an unknown key throws, wherever it is", async () => {
  const withKey = (value) => (value.constructor === Object ? [{ ...value, rule: "ice" }] : []);
  for (const [name, good] of Object.entries(calls)) {
    library[name](...good);
    for (const [path, bad] of changed(good, withKey)) {
      if (ignores(name, path)) continue;
      const expected = { name: "InputError", reason: /unknown .*"rule"/ };
      assert.throws(() => library[name](...bad), expected, name + path);
      if (worker[name]) await assert.rejects(worker[name](...bad), expected, name + path);
    }
  }
  assert.throws(() => library.solve(level, { onprogress: onError }), /unknown option/);
  assert.throws(() => library.analyze(level, { onProgress: onError }), /unknown option/);
});

test("a value of the wrong type is refused in the package's own words", () => {
  const loop = [];
  loop.push(loop);
  const never = [new Set([1]), new Map([[1, 2]]), 1n, Symbol("a"), -Infinity, NaN, loop];
  const sometimes = [
    null,
    undefined,
    true,
    -1.5,
    1e300,
    2 ** 63,
    "\ud800",
    {},
    [],
    [[null]],
    onError,
  ];
  for (const [name, good] of Object.entries(calls)) {
    for (const wrong of [...never, ...sometimes]) {
      for (const [path, bad] of changed(good, () => [wrong])) {
        const label = `${name}${path} = ${String(wrong)}`;
        let thrown;
        try {
          library[name](...bad);
        } catch (error) {
          thrown = error;
        }
        if (!thrown) {
          assert.ok(sometimes.includes(wrong) || ignores(name, path), label);
        } else if (!(thrown instanceof InputError)) {
          assert.match(String(thrown), /^TypeError: .* must be /, label);
        }
        assert.doesNotMatch(String(thrown), /json\.exception|while parsing|internal/i, label);
      }
    }
  }
});

test("millions of moves are replayed in little memory", () => {
  const before = process.memoryUsage().rss;
  const moves = "1000000(RL)";
  assert.equal(library.play(level, moves).moves, 2_000_000);
  assert.equal(library.hint(level, moves).nextMove, "R");
  assert.equal(library.verify(level, `${moves}RR`).wins, true);
  assert.ok(process.memoryUsage().rss - before < 64 << 20);
});
