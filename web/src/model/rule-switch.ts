// Moves a level to other rules. The level has one variant for each rule set that it has had, with
// all that was typed and drawn there. A switch paints into the others what was painted since the last
// one, and so a tile that the rules on the board cannot show is still there on the way back.
import type { Tile, Tilesolve } from "tilesolve";

import { allDirections } from "../directions";
import { type Point, resized, sizeOf, symbolsOf } from "./drawing";
import type { Variant } from "./pack";
import { Sketch } from "./sketch";
import { Tileset } from "./tileset";
import type { Edit, Workbench } from "./workbench";

/** The one that is shown is as it is now. `arrived` is how it was after the last switch. */
export function variantsOf({ stored, level }: Workbench): { all: Variant[]; arrived?: Variant } {
  const { rules, brokenRules, rows, placed } = level;
  const now = { rules, brokenRules, rows, placed, isShown: true };
  const known = (stored.drawings ?? []).map((one) => ({ placed, ...one }));
  const arrived =
    known.find(({ isShown }) => isShown) ??
    known.find((one) => one.rules === rules) ??
    known.at(-1);
  return { all: arrived ? known.map((one) => (one === arrived ? now : one)) : [now], arrived };
}

function sketchOf(library: Tilesolve, { rules, rows, placed = [] }: Variant): Sketch {
  return new Sketch({ tileset: new Tileset(library, rules), rows, placed });
}

/** A thing or a fence changes a cell's symbol too, but leaves what the cell stands in for. */
function isRepainted(before: Sketch, after: Sketch, point: Point): boolean {
  const [old, tile] = [before.tileAt(point), after.tileAt(point)];
  const hasMore = ({ things, fence }: Tile): boolean => things.length > 0 || fence !== "";
  return old && tile && (hasMore(old) || hasMore(tile))
    ? old.ground !== tile.ground
    : before.symbolAt(point) !== after.symbolAt(point);
}

/** Does to `variant` what turned `before` into `after`. */
function repeat(library: Tilesolve, before: Sketch, after: Sketch, variant: Variant): Variant {
  const { rows } = after;
  const old = sketchOf(library, variant);
  const sketch = new Sketch({ tileset: old.tileset, ...resized(old, sizeOf(rows)) });
  const standIns = new Map(library.editor.standIns(after.tileset.text, variant.rules));
  const known = new Set(old.tileset.rules.tiles.flatMap(({ things }) => things));
  const cells = rows.flatMap((row, y) => symbolsOf(row).map((symbol, x) => ({ x, y, symbol })));

  for (const cell of cells) {
    const [had, has] = [before.thingsAt(cell), after.thingsAt(cell)];
    if (isRepainted(before, after, cell)) {
      sketch.paintTile(cell, standIns.get(cell.symbol) ?? cell.symbol);
      for (const thing of has)
        if (known.has(thing) || !after.tileAt(cell)?.things.includes(thing))
          sketch.addThing(cell, thing);
    } else {
      for (const thing of had) if (!has.includes(thing)) sketch.removeThing(cell, thing);
      for (const thing of has) if (!had.includes(thing)) sketch.addThing(cell, thing);
    }
  }
  const isFenced = (cell: Point): boolean => [before, after].some((one) => one.tileAt(cell)?.fence);
  for (const cell of cells.filter(isFenced)) {
    for (const side of allDirections.map((direction) => ({ ...cell, side: direction }))) {
      if (after.hasFence(side)) sketch.addFence(side);
      else if (before.hasFence(side)) sketch.removeFence(side);
    }
  }
  const { rules = variant.rules } = sketch.change;
  return { ...variant, rules, rows: sketch.rows, placed: sketch.placed };
}

/** `to` is the place of a variant in `variantsOf`, or else rules that the level has not had. */
export function switchRules(library: Tilesolve, workbench: Workbench, to: number | string): Edit {
  const { all, arrived } = variantsOf(workbench);
  const now = new Sketch(workbench.drawing);
  const before = arrived ? sketchOf(library, arrived) : now;
  const updated = all.map((one) => (one.isShown ? one : repeat(library, before, now, one)));
  if (typeof to === "string") {
    // The first variant has been through no switch, so it has lost the least.
    const first = updated[0] ? sketchOf(library, updated[0]) : now;
    const nothing = new Sketch({ tileset: first.tileset, rows: [], placed: [] });
    updated.push(repeat(library, nothing, first, { rules: to, rows: [] }));
  }
  const shown = updated.at(typeof to === "string" ? -1 : to);
  const drawings = updated.map((one) => ({ ...one, isShown: one === shown }));
  const { rules, brokenRules, rows, placed } = shown ?? workbench.level;
  return { rules, brokenRules, rows, placed, drawings };
}
