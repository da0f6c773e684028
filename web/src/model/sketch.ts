// Paints on a drawing. To the user a cell is ground, with things on top and fences on its sides. A
// level file has only one character for the cell, and `place`. So each change looks for the tile
// that says the most about the cell, and leaves the other things to `place`. A fence cannot be
// placed, so if no tile has it, the rules gain one.
import type { Change, Direction, Placed, Thing, Tile } from "tilesolve";

import { allDirections, directions } from "../directions";
import { type Drawing, groundOf, type Point, type Rows, sizeOf, symbolsOf } from "./drawing";
import type { Tileset } from "./tileset";

/** One side of a cell. */
export interface Side extends Point {
  side: Direction;
}

/** What a thing takes the place of. A gem under the start would not count as taken. */
const displaces: Partial<Record<Thing, Thing[]>> = {
  start: ["helper", "crate", "gem"],
  helper: ["start", "crate"],
  crate: ["start", "helper"],
};

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

/** A fence between two cells can belong to either of them. */
function bothFaces({ x, y, side }: Side): Side[] {
  const { x: across, y: down, opposite } = directions[side];
  return [
    { x, y, side },
    { x: x + across, y: y + down, side: opposite },
  ];
}

function withSide(fence: string, side: Direction, isThere: boolean): string {
  return allDirections.filter((one) => (one === side ? isThere : fence.includes(one))).join("");
}

export class Sketch implements Drawing {
  tileset: Tileset;
  /** What erasing leaves behind. */
  readonly ground: string;
  private readonly cells: string[][];
  private readonly onTop = new Map<string, Placed[]>();

  constructor(private readonly original: Drawing) {
    this.tileset = original.tileset;
    this.ground = groundOf(original.rows, original.tileset.rules);
    this.cells = original.rows.map(symbolsOf);
    for (const one of original.placed) {
      if (this.contains(one)) this.onTop.set(keyOf(one), [...this.placedOn(one), one]);
    }
  }

  get rows(): Rows {
    return this.cells.map((row) => row.join(""));
  }

  get placed(): Placed[] {
    return [...this.onTop.values()].flat().sort((one, other) => one.y - other.y || one.x - other.x);
  }

  /** The edit that makes the level look like this. */
  get change(): Change {
    const { tileset, rows, placed } = this;
    const rules = tileset.textFor(rows);
    return { rows, placed, rules: rules === this.original.tileset.text ? undefined : rules };
  }

  symbolAt({ x, y }: Point): string | undefined {
    return this.cells[y]?.[x];
  }

  tileAt(point: Point): Tile | undefined {
    return this.tileset.find(this.symbolAt(point));
  }

  thingsAt(point: Point): Thing[] {
    const placed = this.placedOn(point).map(({ thing }) => thing);
    return [...new Set([...(this.tileAt(point)?.things ?? []), ...placed])];
  }

  hasFence(side: Side): boolean {
    return bothFaces(side).some((face) => this.tileAt(face)?.fence.includes(face.side));
  }

  /** Makes the cell this tile, and nothing more. */
  setTile(point: Point, symbol: string): void {
    if (!this.contains(point)) return;
    if (this.tileset.find(symbol)?.things.includes("start")) this.removeStart();
    this.write(point, symbol, []);
  }

  /** Like `setTile`, but the cell's fences stay where they can. */
  paintTile(point: Point, symbol: string): void {
    const fence = this.tileAt(point)?.fence;
    this.setTile(point, symbol);
    const tile = this.tileAt(point);
    if (fence && tile?.fence === "" && !tile.isSolid) this.refence(point, fence);
  }

  /** A board has one start, so adding a start moves it. */
  addThing(point: Point, thing: Thing): void {
    if (!this.contains(point) || this.thingsAt(point).includes(thing)) return;
    if (thing === "start") this.removeStart();
    if (this.tileAt(point)?.refuses.includes(thing) ?? true) this.paintTile(point, this.ground);
    const others = this.thingsAt(point).filter((other) => !displaces[thing]?.includes(other));
    const own = this.tileset.ownTileOf(thing);
    if (own && own.ground !== this.tileAt(point)?.ground) this.paintTile(point, own.symbol);
    this.setThings(point, [...others, thing]);
  }

  removeThing(point: Point, thing: Thing): void {
    const things = this.thingsAt(point);
    if (!things.includes(thing)) return;
    const own = this.tileset.ownTileOf(thing);
    if (own && own.ground === this.tileAt(point)?.ground) this.paintTile(point, this.ground);
    this.setThings(
      point,
      things.filter((other) => other !== thing),
    );
  }

  addFence(side: Side): void {
    if (!this.contains(side) || this.hasFence(side)) return;
    const options = bothFaces(side).flatMap((face) => {
      const tile = this.tileAt(face);
      if (!tile?.takesFence) return [];
      const fence = withSide(tile.fence, face.side, true);
      const isKnown = this.bestTile(tile, this.thingsAt(face), fence) !== undefined;
      // Few new tiles are needed if fences keep to open ground, and to its right and lower sides.
      const merit = (isKnown ? 4 : 0) + (tile.isSolid ? 0 : 2) + Number("RD".includes(face.side));
      return [{ face, fence, merit }];
    });
    const [best] = options.sort((one, other) => other.merit - one.merit);
    if (best) this.refence(best.face, best.fence);
  }

  removeFence(side: Side): void {
    for (const face of bothFaces(side)) {
      const fence = this.tileAt(face)?.fence;
      if (fence?.includes(face.side)) this.refence(face, withSide(fence, face.side, false));
    }
  }

  private contains(point: Point): boolean {
    return this.symbolAt(point) !== undefined;
  }

  private placedOn(point: Point): Placed[] {
    return this.onTop.get(keyOf(point)) ?? [];
  }

  private removeStart(): void {
    const placed = this.placed.filter(({ thing }) => thing === "start");
    for (const point of placed) this.removeThing(point, "start");
    this.cells.forEach((row, y) =>
      row.forEach((symbol, x) => {
        if (this.tileset.find(symbol)?.things.includes("start"))
          this.removeThing({ x, y }, "start");
      }),
    );
  }

  /** Of the tiles with the ground of `old` and this fence, the one that has most of `things`. */
  private bestTile(old: Tile, things: Thing[], fence: string): Tile | undefined {
    const fitting = [old, ...this.tileset.rules.tiles].filter(
      (tile) =>
        tile.ground === old.ground &&
        tile.fence === fence &&
        tile.things.every((thing) => things.includes(thing)),
    );
    // Grass that plays like floor must still be grass once its crate is gone.
    if (fitting[0] === old && this.tileset.originalOf(old).name !== old.name) return old;
    return fitting.sort((one, other) => other.things.length - one.things.length)[0];
  }

  private setThings(point: Point, things: Thing[]): void {
    const old = this.tileAt(point);
    const tile = old && this.bestTile(old, things, old.fence);
    // Some grounds come only with a thing on them, as the gems in `paint` do.
    if (!tile) this.paintTile(point, this.ground);
    this.write(point, (tile ?? this.tileAt(point))?.symbol ?? this.ground, things);
  }

  private refence(point: Point, fence: string): void {
    const old = this.tileAt(point);
    if (!old?.takesFence) return;
    const things = this.thingsAt(point);
    if (!this.bestTile(old, things, fence))
      this.tileset = this.tileset.withFencedTile(old, fence, this.rows) ?? this.tileset;
    this.write(point, (this.bestTile(old, things, fence) ?? old).symbol, things);
  }

  private write({ x, y }: Point, symbol: string, things: Thing[]): void {
    this.cells[y]?.splice(x, 1, symbol);
    const inTile = this.tileset.find(symbol)?.things ?? [];
    const placed = things.filter((thing) => !inTile.includes(thing));
    this.onTop.set(
      keyOf({ x, y }),
      placed.map((thing) => ({ thing, x, y })),
    );
  }
}

/** Only ground, with a start and, if a win needs one, a goal in opposite corners. */
export function cleared({ tileset, rows }: Drawing): Change {
  const ground = groundOf(rows, tileset.rules);
  const blank = rows.map((row) => ground.repeat(symbolsOf(row).length));
  const sketch = new Sketch({ tileset, rows: blank, placed: [] });
  const add = (point: Point, thing: Thing): void => {
    const tile = tileset.rules.tiles.find(({ things }) => things.includes(thing));
    if (tile) sketch.setTile(point, tile.symbol);
    else sketch.addThing(point, thing);
  };
  const { width, height } = sizeOf(rows);
  if (tileset.rules.win.goal) add({ x: width - 1, y: height - 1 }, "goal");
  add({ x: 0, y: 0 }, "start");
  return sketch.change;
}
