// Reading, limits, play and bad input.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { constants, deflateSync, gzipSync, zstdCompressSync } from "node:zlib";

import { InputError, load } from "tilesolve";

import { folderWith, hardMap, native, tiledMap, tileset } from "./helpers.js";

const { analyze, check, generate, hint, openLevels, play, readLevels, readMap, solve } =
  await load();
const hard = readMap(hardMap);

test("bad input has its place and reason", () => {
  const level = readMap("S.G");
  for (const [call, line, column, reason] of [
    [() => readMap("S.\n?G"), 2, 1, /unknown character/],
    [() => readMap(Uint8Array.of(0x53, 0xe9, 0x47)), 1, 2, /not UTF-8/],
    [() => readMap("S\ud800G"), 1, 2, /unknown character/],
    [() => readMap("S.G", "icy"), 0, 0, /did you mean "ice"/],
    [() => readMap("S.G", "lives = 2\nedge = 3"), 2, 8, /edge/],
    [() => solve({ ...level, rows: ["S.", "..G"] }), 2, 3, /this row has 3 cells/],
    [() => solve({ ...level, rows: [] }), 0, 0, /no cells/],
    [() => solve({ ...level, placed: [{ thing: "box", x: 0, y: 0 }] }), 0, 0, /choices/],
    [() => solve({ ...level, placed: [{ thing: "gem", x: 0.5, y: 0 }] }), 0, 0, /whole numbers/],
    [() => solve(level, { timeLimit: 0 }), 0, 0, /above 0/],
    [() => solve(level, { timeLimit: "1" }), 0, 0, /timeLimit must be a number/],
    [() => solve(level, { timeLimit: NaN }), 0, 0, /timeLimit must be a number/],
    [() => solve(level, { time_limit: 1 }), 0, 0, /unknown option "time_limit".*timeLimit/],
    [() => generate({ never_stuck: true }), 0, 0, /unknown option.*neverStuck/],
    [() => readLevels("S.G", { rule: "ice" }), 0, 0, /unknown option/],
    [() => check({ ...level, expect: { move: 2 } }), 0, 0, /did you mean "moves"/],
    [() => analyze(level, { parts: ["all"] }), 0, 0, /unknown part/],
    [() => hint(level, "L"), 0, 0, /move 1 is blocked/],
    [() => play(level, "RRR"), 0, 0, /the game is over/],
    [() => generate({ count: -1 }), 0, 0, /whole number/],
  ]) {
    assert.throws(call, InputError);
    assert.throws(call, { line, column, reason }, String(call));
  }
  for (const call of [
    () => solve("S.G"),
    () => solve({ rows: [["S", "G"]] }),
    () => solve({ ...level, placed: { thing: "gem", x: 1, y: 0 } }),
    () => readLevels("S.G", "ice"),
    () => readLevels({ layers: [] }),
    () => readLevels("S.G", { files: { "a.toml": null } }),
    () => generate("ice"),
  ])
    assert.throws(call, TypeError, String(call));
});

test("a bad level is never dropped unasked", () => {
  const text = "[[level]]\nmap = 'S?G'\n[[level]]\nmap = 'S.G'\n";
  assert.throws(() => readLevels(text, { file: "pack.toml" }), { message: /^pack.toml:2:9: / });
  const errors = [];
  const levels = readLevels(text, { file: "pack.toml", onError: (error) => errors.push(error) });
  assert.deepEqual([levels.map(({ name }) => name), errors.length], [["pack.toml#2"], 1]);
});

test("a limit gives unknown, and progress is told on the way", () => {
  for (const [limits, reason] of [
    [{ timeLimit: 0.01 }, "time limit"],
    [{ memoryLimit: 1, timeLimit: Infinity }, "memory limit"],
    [{ nodeLimit: 100 }, "node limit"],
  ])
    assert.equal(solve(hard, limits).reason, reason);

  const inner = [];
  const onProgress = () => inner.push(solve(readMap("S.G")).moves);
  assert.equal(solve(hard, { timeLimit: 0.5, onProgress }).status, "unknown");
  assert.deepEqual(new Set(inner), new Set([2]));
  const fail = () => assert.fail("mine");
  assert.throws(() => solve(hard, { onProgress: fail }), /mine/);
});

test("a blocked move does not count", () => {
  const level = readMap("SKDG");
  const game = play(level, "LRU");
  assert.deepEqual(
    [game.played, game.last.isBlocked, game.items],
    ["R", true, [{ name: "key", count: 1 }]],
  );
  assert.equal(hint(level, game.played).nextMove, "R");
});

test("a board of millions of cells, and a small one after the memory has grown", () => {
  const row = ".".repeat(3000);
  const text = [`S${row}`, ...Array(3000).fill(`.${row}`), `${row}G`].join("\r\n");
  assert.equal(solve(readMap(text, "ice")).moves, 2);
  assert.equal(solve(readMap("\uFEFFS.G\r\n")).moves, 2);
});

test("readLevels reads only the files that it is given, and names one that it lacks", () => {
  const folder = folderWith({
    "rules.toml": "lives = 2",
    "a.toml": 'extends = "rules.toml"\nmap = "S!G"',
  });
  const file = join(folder, "a.toml");
  const text = 'extends = "rules.toml"\nmap = "S!G"';
  assert.equal(solve(openLevels(file)[0]).moves, 2);
  assert.throws(() => readLevels(text, { file }), { missingFile: join(folder, "rules.toml") });
  // A message shows an unprintable character otherwise than the file's name has it.
  assert.throws(() => readLevels('extends = "a\\tb.toml"'), { missingFile: "a\tb.toml" });
  assert.throws(() => readLevels(tiledMap({ tiles: "sets/t.tsx" })), { missingFile: "sets/t.tsx" });
  assert.equal(
    solve(readLevels(text, { files: { "rules.toml": "lives = 1" } })[0]).status,
    "unsolvable",
  );
  assert.equal(solve(readLevels("S!G", { rules: "lives = 2" })[0]).moves, 2);
});

test("paths may be written as on Windows, and content may be any form of bytes", () => {
  const bytes = (text) => new TextEncoder().encode(text).buffer;
  const files = { "pack\\b.toml": bytes("lives = 2"), "b.toml": "lives = 1" };
  const [level] = readLevels(bytes("extends = 'b.toml'\nmap = 'S!G'"), {
    file: "pack\\a.toml",
    files,
  });
  assert.equal(solve(level).moves, 2);
});

test("a file with no folder is found by its name, unless two paths end in that", () => {
  const files = { "T.tsx": tileset };
  assert.deepEqual(readLevels(tiledMap({ tiles: "..\\art\\t.tsx" }), { files })[0].rows, ["S.G"]);
  const more = '<tileset firstgid="9" source="other/t.tsx"/>';
  assert.throws(() => readLevels(tiledMap({ more }), { files }), {
    reason: /same name as other\/t.tsx/,
  });
});

test("a Tiled project is found among the files, and above the map on the disk", () => {
  const members = [{ name: "solid", type: "bool", value: true }];
  const files = {
    "game.tiled-project": JSON.stringify({
      propertyTypes: [{ name: "Tree", type: "class", useAs: ["tile"], members }],
    }),
    "maps/t.tsx": tileset.replace("floor", "Tree"),
    "maps/a.tmx": tiledMap(),
  };
  assert.deepEqual(readLevels(tiledMap(), { file: "maps/a.tmx", files })[0].rows, ["S#G"]);
  assert.deepEqual(openLevels(join(folderWith(files), "maps/a.tmx"))[0].rows, ["S#G"]);
});

test("compressed layers, whole or damaged, are read as the native program reads them", () => {
  const cells = (...ids) => Buffer.from(Uint32Array.from(ids).buffer);
  const outcomes = new Set();
  for (const [compression, pack] of Object.entries({
    zlib: deflateSync,
    gzip: gzipSync,
    zstd: zstdCompressSync,
  })) {
    const whole = pack(cells(1, 2, 3));
    const flipped = whole.map((byte, index) => (index === whole.length - 6 ? byte ^ 1 : byte));
    for (const packed of [
      whole,
      flipped,
      whole.subarray(0, -5),
      pack(cells(1, 2, 3, 2)),
      pack(cells(1, 3)),
      cells(1, 2),
    ]) {
      const map = tiledMap({
        data: `<data encoding="base64" compression="${compression}">${packed.toString("base64")}</data>`,
      });
      const cwd = folderWith({ "a.tmx": map, "t.tsx": tileset });
      let found;
      try {
        found = `a.tmx: ${readLevels(map, { file: "a.tmx", files: { "t.tsx": tileset } })[0].notes[0]}`;
      } catch (error) {
        found = error.message;
      }
      assert.equal(`${found}\n`, native(["solve", "a.tmx"], { cwd }).stderr);
      outcomes.add(found);
    }
  }
  assert.ok(outcomes.size >= 5);

  const checked = zstdCompressSync(cells(1, 2, 3), {
    params: { [constants.ZSTD_c_checksumFlag]: 1 },
  });
  const read = (packed) => {
    const data = `<data encoding="base64" compression="zstd">${packed.toString("base64")}</data>`;
    return readLevels(tiledMap({ data }), { files: { "t.tsx": tileset } })[0].rows;
  };
  assert.deepEqual(read(checked), ["S.G"]);
  checked[checked.length - 1] ^= 1;
  assert.throws(() => read(checked), /does not decompress/);
});
