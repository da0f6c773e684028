// Other moves, fire and changing tiles, in a game and in the editor.
import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "tilesolve";

const { editor, play, possibleMoves, solve, verify } = await load();

test("any move is listed and played", () => {
  const rules = `minimize = "cost"
    movement = [{ steps = "straight", range = [1, 2] }, { steps = "knight", uses = 1, cost = 0 }]`;
  const level = { rules, rows: ["S.X.", "#..G"] };
  assert.deepEqual(possibleMoves(level), [
    { move: "R", piece: 0, to: 1, standing: "playing" },
    { move: "Rx2", piece: 0, to: 2, standing: "lost" },
    { move: "[D2R]", piece: 0, to: 6, standing: "playing" },
  ]);
  const game = play(level, "[D2R] [U2L]");
  assert.deepEqual([game.usesLeft, game.played], [[null, 0], "[D2R]"]);
  assert.deepEqual([game.last.heading, game.last.events[0].kind], ["[U2L]", "outOfUses"]);
  assert.deepEqual(possibleMoves(level, "[D2R] R"), []);
  assert.deepEqual([solve(level).cost, verify(level, "R D Rx2").cost], [1, 3]);
});

test("a game tells its facing, tiles and fire", () => {
  const rules = `edge = "exit"
    turns = { back = "never" }
    tiles.F = { fire = true }
    tiles.a = { becomes = { leave = "#" } }`;
  const level = { rules, rows: ["F.Sa."] };
  const { facing, tiles, burning, hasLeft, last } = play(level, "RR");
  assert.deepEqual([facing, tiles, burning, hasLeft], ["R", [[3, "#"]], [0, 1, 2], false]);
  assert.equal(last.events.find(({ kind }) => kind === "became").symbol, "#");
  assert.equal(play(level).facing, null);
  assert.equal(play(level, "RRR").hasLeft, true);
});

test("every addition joins every built-in rule set, once", () => {
  const { ruleSets, additions } = editor.choices();
  for (const { name, text } of ruleSets) {
    for (const title of [...additions.tiles, ...additions.moves]) {
      const added = editor.addToRules(text, title);
      assert.ok(added.startsWith(`extends = "${name}"\n`), added);
      const [before, after] = [text, added].map((rules) => editor.describeRules(rules));
      assert.notEqual(after.written, before.written);
      assert.deepEqual(after.tiles.slice(0, before.tiles.length), before.tiles);
      assert.equal(editor.addToRules(added, title), added);
    }
  }
});

test("an addition keeps the text that was typed", () => {
  const typed = `# Mine\nmovement = [{ steps = "diagonal" }]\nlives = 2 # two\n[tiles]\nF = { heal = 2 }\n`;
  const added = editor.addToRules(editor.addToRules(typed, "Fire"), "Waiting");
  assert.match(added, /# Mine\nlives = 2 # two\n\[tiles\]\nF = { heal = 2 }\n/);
  const { tiles, movement } = editor.describeRules(added);
  assert.equal(tiles.find(({ name }) => name === "fire").symbol, "a");
  assert.deepEqual(
    movement.map(({ name }) => name),
    ["diagonal move", "wait"],
  );
  const twice = ["Waiting", "Diagonal moves"].reduce(
    (text, title) => editor.addToRules(text, title),
    'extends = "ice"\r\n',
  );
  assert.match(twice, /^extends = "ice"\s+movement = [^#]*wait[^#]*diagonal[^#]*$/);
  const inline = editor.addToRules("tiles = { q = { heal = 2 } }", "Fire");
  assert.deepEqual(
    editor
      .describeRules(inline)
      .tiles.slice(-3)
      .map(({ symbol }) => symbol),
    ["q", "F", "P"],
  );
  assert.throws(() => editor.addToRules(typed, "Turns that cost"), /turns needs every step/);
});
