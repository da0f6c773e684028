import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";

import { load } from "tilesolve";
import { load as loadPlay } from "tilesolve/play";

import { hardMap } from "./helpers.js";

const library = await load();
const { canonicalKey, decide, generate, hint, moveValues, play, readMap, toPrompt, verify } =
  library;
const hard = readMap(hardMap);
const level = { rules: "sokoban", rows: ["#####", "@-$-.", "-----"], expect: { moves: 3 } };

test("following hints wins where no win is proved best", () => {
  let game = play(hard);
  const first = hint(game);
  assert.equal(first.isBest, false);
  let moves = "";
  while (game.standing === "playing") {
    const { nextMove } = hint(game);
    moves += nextMove;
    game = play(game, nextMove);
  }
  assert.equal(moves, first.best_found.solution);
});

test("a position stands for the moves that lead to it", () => {
  const moment = { level, position: { hero: 7, crates: [8] } };
  assert.deepEqual(hint(moment), hint(level, "RR"));
  assert.deepEqual(moveValues(moment), { D: 2, L: 2, R: 0 });
  assert.equal(decide(moment).solution, "R");
  assert.match(toPrompt(moment), /\n--@\$\.\n/);
  assert.equal(decide({ level, position: { crates: [12] } }).status, "unsolvable");
  assert.equal(decide(play({ rules: "curling", rows: ["23"] }, "U")).status, "unsolvable");
  assert.throws(
    () => hint({ level, position: { hero: 0 } }),
    /row 1, column 1 cannot hold a piece/,
  );
  assert.throws(() => hint({ level, position: { hero: 1.5 } }), /hero must be a cell's number/);
  assert.throws(() => hint({ level, position: { boxes: [] } }), /boxes/);
});

test("answers are graded, and twins are excluded", () => {
  const graded = verify(level, "right, left, right");
  assert.deepEqual([graded.first_wasted_move, graded.first_fatal_move], [2, null]);
  const order = { rules: "sokoban", size: [6, 6], tiles: { $: 1 }, count: 5, seed: 1 };
  const { levels } = generate(order);
  const all = [...levels, ...generate({ ...order, exclude: levels }).levels];
  assert.throws(() => generate({ exclude: ["test.toml"] }), /exclude must be/);
  assert.equal(new Set(all.map(canonicalKey)).size, 10);
});

test("a cancelled worker keeps its plans", async (context) => {
  const worker = library.startWorker();
  const { nextMove } = await worker.hint(hard);
  // The deadline for stopping is put off, so that only the flag can end the search.
  context.mock.method(globalThis, "setTimeout", () => undefined);
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(worker.solve(hard, options), { name: "AbortError" });
  assert.equal((await worker.hint(hard, { nodeLimit: 1 })).nextMove, nextMove ?? "none");
});

test("a page that only plays and hints downloads at most 420 kB", async () => {
  const small = await loadPlay();
  assert.deepEqual(small.play(level, "R"), play(level, "R"));
  assert.deepEqual(await small.startWorker().hint(level), hint(level));
  const wasm = import.meta.resolve("tilesolve/play/library.wasm");
  const sizes = ["library.wasm", "browser.js", "browser-worker.js"].map(
    (name) => gzipSync(readFileSync(new URL(name, wasm))).length,
  );
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 420_000, sizes.join());
});
