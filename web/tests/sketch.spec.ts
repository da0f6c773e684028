// Random painting of things and fences, through the level's text and back, against a plain model.
import { expect, test } from "@playwright/test";
import { load, things } from "tilesolve";

import { allDirections, directions } from "../src/directions";
import { newPack } from "../src/model/pack";
import { type Side, Sketch } from "../src/model/sketch";
import { Workbench } from "../src/model/workbench";
import { open, randomFrom } from "./library";

const boards = {
  standard: "S~!\n^%.\nK/G",
  ice: "S..\n...\n...",
  robots: "S|.\nJ.H\n._G",
  sokoban: "@- \n$*.\n___",
};

const cells = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => ({ x, y })));
const sides = cells.flatMap((cell) => allDirections.map((side) => ({ ...cell, side })));

/** The same for both faces of one fence. */
function lineOf({ x, y, side }: Side): string {
  return `${2 * x + directions[side].x},${2 * y + directions[side].y}`;
}

function groundsOf(sketch: Sketch) {
  return cells.map((cell) => sketch.tileAt(cell)?.ground);
}

for (const [rules, map] of Object.entries(boards)) {
  test(`under ${rules} rules, a thing or a fence changes nothing but itself`, async () => {
    const library = await load();
    const file = `extends = "${rules}"\nwin = ["gems"]\nplace.gem = [[1, 2]]\nmap = '''\n${map}\n'''\n`;
    const workbench = new Workbench(library, newPack("", open(library, file)), 0);
    const random = randomFrom(1);
    const pick = <Item>(items: readonly Item[]) => items[random(items.length)] as Item;
    let sketch = new Sketch(workbench.drawing);
    const grounds = groundsOf(sketch);
    const fences = new Set(sides.filter((side) => sketch.hasFence(side)).map(lineOf));
    const held = cells.map((cell) => new Set(sketch.thingsAt(cell)));

    for (let step = 0; step < 120; ++step) {
      const [side, thing] = [pick(sides), pick(things)];
      const here = held[side.y * 3 + side.x] ?? new Set();
      if (random(3) === 0) {
        if (fences.delete(lineOf(side))) {
          sketch.removeFence(side);
        } else {
          fences.add(lineOf(side));
          sketch.addFence(side);
        }
      } else if (here.delete(thing)) {
        sketch.removeThing(side, thing);
      } else {
        sketch.addThing(side, thing);
        const occupants = ["start", "helper", "crate"] as const;
        if (occupants.some((one) => one === thing)) occupants.forEach((one) => here.delete(one));
        if (thing === "start") held.forEach((other) => other.delete("start"));
        if (thing === "start") here.delete("gem");
        here.add(thing);
      }
      // Only on ice does a thing bring its own ground.
      if (rules === "ice")
        held.forEach((on, at) => (grounds[at] = on.has("goal") ? "" : "slippery = true"));
      expect(workbench.edit(sketch.change)).toBeUndefined();
      sketch = new Sketch(workbench.drawing);
      const found = {
        grounds: groundsOf(sketch),
        fences: new Set(sides.filter((one) => sketch.hasFence(one)).map(lineOf)),
        held: cells.map((cell) => new Set(sketch.thingsAt(cell))),
      };
      expect(found, workbench.level.file).toEqual({ grounds, fences, held });
    }
  });
}
