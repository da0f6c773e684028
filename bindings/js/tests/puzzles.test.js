// Puzzles in the user's own code.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { InputError, load } from "tilesolve";

import { folderWith, source } from "./helpers.js";

const { play, solve, decide, hint, verify, analyze, check, toDot, startWorker } = await load();
const searches = [solve, decide, analyze, check, toDot];

/** Its code calls the library in the middle of a search. */
const throughTheDoor = (level) => ({
  start: play(level),
  key: ({ pieces, looks, lives, standing }) => JSON.stringify([pieces, looks, lives, standing]),
  isWon: (game) => game.standing === "won",
  moves: (game) =>
    [..."UDLR"]
      .map((way) => [way, play(level, game.played + way)])
      .filter(([, next]) => next.standing !== "lost" && !next.last.isBlocked),
});

test("a level played as a puzzle has the level's answers", () => {
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const statuses = { solved: 0, unsolvable: 0 };
  for (let round = 0; round < 100; ++round) {
    const [rules, tiles] = below(2) ? ["standard", "...##!"] : ["ice", "...##"];
    const cells = Array.from({ length: 14 }, () => tiles[below(tiles.length)]);
    for (const thing of "SG") cells.splice(below(cells.length), 0, thing);
    const level = { rules, rows: cells.join("").match(/..../g) };
    const puzzle = throughTheDoor(level);
    const [direct, found] = [analyze(level), analyze(puzzle)];
    const fields =
      "status moves solutions first_solutions can_get_stuck stuck_after reachable_states stuck_states";
    for (const field of fields.split(" "))
      assert.equal(
        String(found[field]).replaceAll(" ", ""),
        String(direct[field]),
        `${field} ${level.rows}`,
      );
    assert.deepEqual([decide(puzzle).status, decide(level).status], [direct.status, direct.status]);
    ++statuses[found.status];
  }
  assert.ok(Math.min(...Object.values(statuses)) > 15);
});

const ways = {
  home: [
    ["walk", "lane"],
    ["taxi", "town", 5],
    ["swim", "island", 0],
  ],
  lane: [
    ["walk", "town", 2],
    ["run", "town", 2],
  ],
  island: [],
};
const roads = { start: "home", moves: (place) => ways[place], isWon: (place) => place === "town" };

test("every job takes a puzzle with costs", () => {
  assert.deepEqual(solve({ ...roads, name: "roads" }), {
    name: "roads",
    status: "solved",
    moves: 2,
    cost: 3,
    solution: "walk walk",
  });
  assert.equal(hint(roads, "walk").nextMove, "walk");
  assert.equal(hint(roads, "swim").status, "unsolvable");
  assert.ok(verify(roads, decide(roads).solution).wins);
  assert.deepEqual(
    [verify(roads, "walk run").is_best, verify(roads, "run").failed_move],
    [true, 1],
  );
  assert.deepEqual(analyze(roads).fatal_moves, [{ after: 0, move: "swim" }]);
  assert.equal(check({ ...roads, expect: { cost: 3, solution: "walk run" } }).result, "passed");
  assert.deepEqual(check({ ...roads, expect: { cost: 5 } }).passing, { cost: 3 });
  assert.match(toDot(roads), /"island"/);
  assert.throws(() => solve(roads, { timelimit: 1 }), /unknown option/);
  assert.throws(
    () => solve({ start: 0, moves: roads.moves, is_won: roads.isWon }),
    /isWon must be a function/,
  );
});

const line = (atTwo) => ({
  start: 0,
  moves: (n) => (n === 2 ? atTwo() : [["a", n + 1]]),
  isWon: (n) => n === 5,
});

test("a mistake shows the moves that lead there", () => {
  for (const [moves, cause] of [
    [undefined, "must return an iterable"],
    [Promise.resolve([]), "must return an iterable"],
    [["ab"], "must be \\[name, state\\]"],
    [[[1, 3]], "name must be a string"],
    [[["a b", 3]], "has a space"],
    [
      [
        ["a", 3],
        ["a", 4],
      ],
      "twice",
    ],
    [[["a", [3]]], "without key"],
    [[["a", NaN]], "must be exact"],
    [[["a", 2 ** 60]], "must be exact"],
    [[["a", 3, -1]], "negative cost"],
    [[["a", 3, 1.5]], "whole number"],
  ]) {
    const message = new RegExp(`^after "a a": .*${cause}`);
    for (const search of searches)
      assert.throws(() => search(line(() => moves)), { name: "InputError", message });
  }
  let turns = 0;
  assert.throws(
    () => solve(line(() => (turns++ ? [["a", 3]] : []))),
    /other results the second time/,
  );
  assert.throws(() => solve({ ...roads, lowerBound: () => 9 }), /lower bound is 9/);
  assert.throws(() => solve({ ...roads, start: [{}], key: String }), /must spell out/);
  assert.throws(
    () => solve({ ...roads, start: [new Set()], key: JSON.stringify }),
    /must spell out/,
  );
  assert.throws(() => solve({ ...roads, isWon: () => roads.isWon }), /isWon must return a boolean/);
  assert.throws(() => check({ ...roads, expected: { moves: 9 } }), /unknown key "expected"/);
});

test("a state that is changed is never taken for a dead end", () => {
  const shallowCopy = (board) => {
    const next = [...board];
    next[0][0] += 1;
    return [["a", next]];
  };
  function* undone(board) {
    board[0][0] += 1;
    yield ["a", board];
    board[0][0] -= 1;
  }
  for (const moves of [shallowCopy, undone]) {
    for (const search of searches)
      assert.throws(
        () => search({ start: [[0]], key: String, moves, isWon: () => false }),
        /changed/,
      );
  }
  const swapping = (board) => [["a", board.reverse()]];
  assert.throws(
    () => solve({ start: [1, 2], key: String, moves: swapping, isWon: () => false }),
    /changed/,
  );
});

test("the user's own error comes through, and the library goes on working", () => {
  const mine = new RangeError("mine");
  for (const search of searches) {
    assert.throws(
      () =>
        search(
          line(() => {
            throw mine;
          }),
        ),
      (error) => error === mine,
    );
  }
  assert.equal(solve(roads).cost, 3);
});

const endless = (stateOf = (n) => [n]) => ({
  start: stateOf(1),
  key: ([n]) => n,
  moves: ([n]) => [
    ["a", stateOf(2 * n)],
    ["b", stateOf(2 * n + 1)],
  ],
  isWon: () => false,
});

test("a space without end stops at each limit", () => {
  assert.equal(solve(endless(), { timeLimit: 0.01 }).reason, "time limit");
  assert.equal(solve(endless(), { nodeLimit: 100 }).reason, "node limit");
  assert.throws(() => solve(endless(), { onProgress: () => assert.fail("enough") }), /enough/);
});

test("the memory limit counts what states own, and not what they share", () => {
  let made = 0;
  const heavy = endless((n) => [n, { cells: new Uint8Array(100_000), number: ++made }]);
  assert.equal(solve(heavy, { memoryLimit: 20 }).reason, "memory limit");
  assert.ok(made > 150 && made < 400, `${made}`);
  const walls = new Uint8Array(100_000);
  assert.equal(
    solve(
      endless((n) => [n, walls]),
      { memoryLimit: 20, nodeLimit: 5000 },
    ).reason,
    "node limit",
  );
});

test("a worker imports the user's module", async () => {
  const worker = startWorker();
  const tilt = pathToFileURL(join(source, "examples/puzzles/tilt.js"));
  assert.equal((await worker.solve({ module: tilt, args: [["g.O"]] })).solution, "right");

  const folder = folderWith({
    "game.js": `export const endless = { start: 0, moves: (n) => [["a", n + 1]], isWon: () => false };
      export const walled = (walls) => ({ ...endless, moves: (n) => (walls.has(n) ? [] : [["a", n + 1]]) });
      export const twice = { ...endless, moves: () => [["a", 1], ["a", 2]] };
      export const faulty = { ...endless, moves: function theirs() { throw new RangeError("mine"); } };`,
  });
  const named = (name) => ({ module: pathToFileURL(join(folder, "game.js")), export: name });
  const walled = await worker.solve({ ...named("walled"), args: [new Set([2])] });
  assert.equal(walled.status, "unsolvable");
  const controller = new AbortController();
  const watch = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  await assert.rejects(worker.solve(named("endless"), watch), (reason) => reason === "enough");
  await assert.rejects(worker.analyze(named("twice")), InputError);
  await assert.rejects(worker.check(named("faulty")), { message: "mine", stack: /theirs/ });
  await assert.rejects(worker.solve(named("none")), /must be a puzzle/);
  await assert.rejects(worker.solve({ module: "./game.js" }), /a whole URL/);
  await assert.rejects(worker.solve(roads), /in a module/);
  assert.equal((await worker.decide({ rows: ["S.G"] })).status, "solved");
});
