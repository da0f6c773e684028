// The library beside the native program.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { load } from "tilesolve";

import { native, source } from "./helpers.js";

const library = await load();
const { analyze, check, editor, generate, openLevels, play, readLevels, render, solve } = library;
const { verify, writeLevels } = library;

// Wide boards cross the 32 and 64 bits of a row's mask.
const kinds = [
  { rules: "standard", ends: "SG@@", tiles: "......~~~~~~##B!!X+KD*%^v<>", sizes: [5, 4] },
  { rules: "standard", ends: "SG", tiles: "......#!!+", sizes: [12, 12] },
  { rules: "forest", ends: "pa", tiles: "rrrrrrdk", sizes: [80, 6] },
  { rules: "curling", ends: "23", tiles: "001", sizes: [6, 5] },
  { rules: "ice", ends: "SG", tiles: ".....#", sizes: [70, 12] },
  { rules: "standard", ends: "SG", tiles: "........~~#$$(|_[]/=", sizes: [4, 4] },
  { rules: "robots", ends: "SGH", tiles: ".....|_J", sizes: [6, 6] },
];

/** Park and Miller's generator, so that every run tries the same levels. */
function randomFrom(seed) {
  return (count) => (seed = (seed * 48271) % 2147483647) % count;
}

function randomLevel({ ends, tiles, sizes }, random) {
  const [width, height] = sizes.map((most) => 2 + random(most - 1));
  const cells = Array.from(
    { length: width * height - ends.length },
    () => tiles[random(tiles.length)],
  );
  for (const symbol of ends) cells.splice(random(cells.length + 1), 0, symbol);
  const rows = Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(""),
  );
  const minimize = ["moves", "moves", "distance", "damage"][random(4)];
  return `[[level]]\nminimize = "${minimize}"\nmap = '''\n${rows.join("\n")}\n'''\n`;
}

function reports(command, input, ...words) {
  const lines = native([command, "--json", "-", ...words], { input })
    .stdout.trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

for (const [index, kind] of kinds.entries()) {
  test(`random ${kind.rules} levels of ${kind.tiles}`, () => {
    const random = randomFrom(index + 1);
    const text = `extends = "${kind.rules}"\n${Array.from({ length: 100 }, () => randomLevel(kind, random)).join("")}`;
    const levels = readLevels(text, { file: "stdin" });

    const outcomes = levels.map((level) => solve(level));
    assert.deepEqual(outcomes, reports("solve", text));
    assert.deepEqual(
      new Set(outcomes.map(({ status }) => status)),
      new Set(["solved", "unsolvable"]),
    );
    assert.deepEqual(
      levels.map((level) => analyze(level, { timeLimit: 60 })),
      reports("analyze", text),
    );
    assert.deepEqual(
      levels.map((level) => check(level)),
      reports("check", text),
    );
    assert.deepEqual([verify(levels[0], "RD")], reports("verify", text, "RD", "--level", "1"));
    for (const [place, level] of levels.entries()) {
      const { solution } = outcomes[place];
      assert.equal(editor.assess(level).report.solution, solution);
      if (solution) assert.equal(play(level, solution).standing, "won");
    }
  });
}

for (const rules of ["ice", "sokoban", "robots", "paint"]) {
  test(`an order for ${rules}`, () => {
    const { levels } = generate({
      rules,
      size: [6, 7],
      count: 2,
      moves: [5, 9],
      decisions: "1..4",
      seed: 5,
    });
    const order = `generate --rules ${rules} --size 6x7 --count 2 --moves 5..9 --decisions 1..4 --seed 5`;
    assert.equal(
      `# Generated with --seed 5\n${writeLevels(levels)}`,
      native(order.split(" ")).stdout,
    );
  });
}

test("a rising pack", () => {
  const { levels } = generate({ pack: ["ice", "hole"], size: [6, 6], count: 3, seed: 5 });
  const order = "generate --pack ice,hole --size 6x6 --count 3 --seed 5";
  assert.equal(
    `# Generated with --seed 5\n${writeLevels(levels)}`,
    native(order.split(" ")).stdout,
  );
});

test("pictures", () => {
  const path = join(source, "examples/tiled/pond.tmx");
  const [pond] = openLevels(path);
  assert.equal(render(pond), native(["render", path]).stdout);
  assert.equal(render(pond, { animate: true }), native(["render", path, "--animate"]).stdout);
  assert.equal(render([pond], { analysis: true }), native(["render", path, "--analysis"]).stdout);
});

test("letters beyond ASCII, in either case", () => {
  const input = 'tiles."é" = { damage = 1 }\nname = "a"\nmap = "SÉG"';
  assert.equal(writeLevels(readLevels(input)), native(["convert", "-"], { input }).stdout);
});

test("every contest problem's sample", () => {
  const { problems } = editor.choices();
  assert.ok(problems.length > 2);
  for (const { name: problem } of problems) {
    const [, , input] = /^input = ('''|'|")\n?([^]*?)\1$/m.exec(
      readFileSync(join(source, `problems/${problem}.toml`), "utf8"),
    );
    const { head, levels } = editor.open(input, "", { problem });
    const answers = levels.map(
      (level, index) =>
        `${editor.judge(editor.describeLevel(head, level), { problem, number: index + 1 })}\n`,
    );
    assert.equal(answers.join(""), native(["judge", problem], { input }).stdout, problem);
  }
});
