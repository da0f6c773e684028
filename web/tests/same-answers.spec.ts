// The WebAssembly build against the native program.
import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { expect, test } from "@playwright/test";

import { answerOf, connect } from "../src/library/connect";

const build = new URL("../../build/", import.meta.url);

async function startLibrary() {
  const { default: create } = await import(new URL("wasm/tilesolve.mjs", build).href);
  return connect(
    create,
    await WebAssembly.compile(await readFile(new URL("wasm/tilesolve.wasm", build))),
  );
}

function native(words: string[], input = "") {
  const program = fileURLToPath(new URL("tilesolve", build));
  const { stdout, stderr, status } = spawnSync(program, words, { input, encoding: "utf8" });
  expect([0, 1], stderr).toContain(status);
  return stdout;
}

/** Park and Miller's generator, so that every run tries the same levels. */
function randomFrom(seed: number) {
  return (count: number) => (seed = (seed * 48271) % 2147483647) % count;
}

// Wide boards cross the 32 and 64 bits of a row's mask.
const kinds = [
  {
    rules: "standard",
    ends: "SG",
    tiles: "......~~~~~~##B!!X+KD*%^v<>",
    sizes: [5, 4],
    portals: true,
  },
  { rules: "standard", ends: "SG", tiles: "......#!!+", sizes: [12, 12] },
  { rules: "forest", ends: "pa", tiles: "rrrrrrdk", sizes: [80, 6] },
  { rules: "curling", ends: "23", tiles: "001", sizes: [6, 5] },
  { rules: "ice", ends: "SG", tiles: ".....#", sizes: [70, 12] },
];

function randomLevel(kind, random: (count: number) => number) {
  const [width, height] = kind.sizes.map((most) => 2 + random(most - 1));
  const special = kind.ends + (kind.portals && random(3) === 0 ? "@@" : "");
  const cells = Array.from(
    { length: width * height - special.length },
    () => kind.tiles[random(kind.tiles.length)],
  );
  for (const symbol of special) cells.splice(random(cells.length + 1), 0, symbol);
  const rows = Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(""),
  );
  const minimize = ["moves", "moves", "distance", "damage"][random(4)];
  return `[[level]]\nminimize = "${minimize}"\nmap = '''\n${rows.join("\n")}\n'''\n`;
}

const compared = [
  "status",
  "moves",
  "distance",
  "damage",
  "solution",
  "solutions",
  "first_solutions",
  "can_get_stuck",
  "stuck_after",
];

function answersIn(report) {
  return Object.fromEntries(compared.map((field) => [field, report[field]]));
}

for (const [index, kind] of kinds.entries()) {
  test(`random ${kind.rules} levels of ${kind.tiles} get the same answers`, async () => {
    const library = await startLibrary();
    const random = randomFrom(index + 1);
    const levels = Array.from({ length: 100 }, () => randomLevel(kind, random));
    const text = `extends = "${kind.rules}"\n${levels.join("")}`;

    const lines = native(["analyze", "--json", "-"], text).trim().split("\n");
    const expected = lines.map((line) => answersIn(JSON.parse(line)));
    const { drafts } = answerOf(library("read", { text, file: "", format: { rules: "" } }));
    const found = drafts.map((draft) =>
      answersIn(answerOf(library("assess", { draft, seconds: 60 })).report),
    );

    expect(found).toHaveLength(levels.length);
    expect(found).toEqual(expected);
    expect(new Set(found.map(({ status }) => status))).toEqual(new Set(["solved", "unsolvable"]));
  });
}

test("an order gives the same level", async () => {
  const library = await startLibrary();
  const order = { rules: 'extends = "ice"', width: 8, height: 7, keep: null, tiles: [], seed: 5 };
  const { draft } = answerOf(
    library("generate", {
      ...order,
      moves: "7..9",
      unique: true,
      neverStuck: false,
      hardest: false,
      seconds: 60,
    }),
  );
  const file = native("generate --rules ice --size 8x7 --moves 7..9 --unique --seed 5".split(" "));
  expect(file).toContain(`'''\n${draft.rows.join("\n")}\n'''`);
});

test("letters beyond ASCII are read in either case", async () => {
  const library = await startLibrary();
  const text = 'tiles."é" = { damage = 1 }\nname = "a"\nmap = "SÉG"';
  const { drafts } = answerOf(library("read", { text, file: "", format: { rules: "" } }));
  expect(answerOf(library("write", { drafts }))).toBe(native(["convert", "-"], text));
});
