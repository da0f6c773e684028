// Editing the text of a level file, in every layout that TOML allows.
import { expect, test } from "@playwright/test";
import { type Change, load, type Tilesolve } from "tilesolve";

import { native, open } from "./library";

let library: Tilesolve;
test.beforeAll(async () => {
  library = await load();
});

/** The whole file, after a change to its first level. */
function edited(text: string, change: Change): string {
  const { head, levels } = open(library, text);
  const [first, ...others] = levels;
  const level = library.editor.editLevel(head, first, change);
  return library.editor.write(head, [level, ...others]);
}

function builtIn(wanted: string): string | undefined {
  return library.editor.choices().ruleSets.find(({ name }) => name === wanted)?.text;
}

function pars(file: string): (number | undefined)[] {
  const lines = native(["solve", "--json", "-"], file).trim().split("\n");
  return lines.map((line) => JSON.parse(line).moves);
}

const layouts = {
  "a top-level map":
    "# one\nname = 'a' # two\nmap = '''\nS.!.G\n'''\n\n[expect] # three\nmoves = 4\n\n[tiles]\nx = {} # four\n",
  "level tables":
    "# one\nlives = 2\n\n# two\n[[level]]\nmap = '''\nS.!.G\n''' # three\n[level.tiles.x]\nsolid = true\n[level.tiles.y] # four\n\n[[level]]\nlives = 1\nmap = 'S!G'\n",
  "Windows line ends":
    "# one\r\n[[level]] # two\r\nitems.key = 1 # three\r\nitems.gem = 2\r\nmap = '''\r\nS.!.G\r\n''' # four\r\n",
  "tiles after the levels":
    "# one\n[[level]] # two\nmap = 'S.!.G' # three\n[[level]]\nmap = 'SxG'\n# four\n[tiles]\nx = {}",
  "an inline list":
    "# one\nlevel = [ # two\n  { map = 'S.!.G', expect.moves = 4, tiles = { x = {} } }, # three\n  { map = 'SG' },\n] # four\n",
};

for (const [layout, text] of Object.entries(layouts)) {
  test(`a file with ${layout} keeps its comments and its other levels`, () => {
    const others = pars(text).slice(1);
    const changes: [Change, number | undefined][] = [
      [{ name: 'new "name"', expect: { moves: 2 }, rows: ["S.G", "..."] }, 2],
      [{ rules: builtIn("forest"), rows: ["pdda"] }, undefined],
      [{ rules: builtIn("ice"), rows: ["S...G"] }, 1],
    ];
    for (const [change, par] of changes) {
      const file = edited(text, change);
      expect(pars(file), file).toEqual([par, ...others]);
      for (const word of ["one", "two", "three", "four"]) expect(file).toContain(`# ${word}`);
    }
  });
}

test("painting changes one character of a file, and nothing else", () => {
  for (const text of [
    layouts["a top-level map"],
    layouts["level tables"],
    layouts["Windows line ends"],
  ])
    expect(edited(text, { rows: ["S#!.G"] })).toBe(text.replace("S.!", "S#!"));
  const spaced = "extends = 'curling'\nmap = '''\n  2, 0, 3\n  0, 0, 0\n'''\n";
  expect(edited(spaced, { rows: ["203", "010"] })).toBe(spaced.replace("0, 0, 0", "0, 1, 0"));
});

test("rules are edited as they were written", () => {
  const rules = "lives = 2 # hard\n[tiles]\nx = {}\n\n";
  const text = `# About the file\n${rules}[[level]]\nmap = 'SxG'\n`;
  const { head, levels } = open(library, text);
  expect(library.editor.describeLevel(head, levels[0]).rules).toBe(rules);
  expect(edited(text, { rules: rules.replace("2", "5") })).toBe(text.replace("2", "5"));
});

const placeLayouts = {
  "an inline table": "place = { start = [[1, 1]], goal = [[1, 3]] } # one\nmap = '....'\n",
  "a header": "map = '....'\n[place] # one\nstart = [[1, 1]]\ngoal = [\n  [1, 3],\n]\n",
  "dotted keys": "[[level]]\nplace.start = [[1, 1]] # one\nplace.goal = [[1, 3]]\nmap = '....'\n",
  "the head":
    "place.start = [[1, 1]] # one\nplace.goal = [[1, 3]]\n[[level]]\nmap = '....'\n[[level]]\nmap = '...'\n",
};

for (const [layout, text] of Object.entries(placeLayouts)) {
  test(`a place in ${layout} can be edited, and outlives other rules`, () => {
    const changes: [Change, number][] = [
      [{ rows: ["...G"], placed: [{ thing: "start", x: 0, y: 0 }] }, 3],
      [{ rows: ["SG.."], placed: [] }, 1],
      [{ rules: "lives = 1" }, 2],
      [{ rules: 'extends = "forest"', rows: ["rrr"] }, 2],
    ];
    for (const [change, par] of changes) {
      const file = edited(text, change);
      expect(pars(file), file).toEqual([par, ...pars(text).slice(1)]);
      expect(file).toContain("# one");
    }
  });
}

test("a map with short and empty rows of spaces has a whole grid to edit", () => {
  const { head, levels } = open(library, "extends = 'sokoban'\nmap = '''\n@$.\n\n#\n'''");
  const { rows } = library.editor.describeLevel(head, levels[0]);
  expect(rows).toEqual(["@$.", "   ", "#  "]);
});

test("rules that would break the map's grid are refused", () => {
  const { head, levels } = open(library, "map = '''\nS,.,G,\n.,.,.\n'''");
  const change = { rules: 'tiles."," = {}' };
  expect(() => library.editor.editLevel(head, levels[0], change)).toThrow(
    "the map cannot be read under these rules",
  );
});
