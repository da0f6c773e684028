// A board as the editor has it, which need not be a valid level. sketch.ts paints on one.
import type { Layout, Placed, Rules, Tile } from "tilesolve";

import type { Tileset } from "./tileset";

export type Rows = readonly string[];

export interface Drawing {
  readonly tileset: Tileset;
  readonly rows: Rows;
  readonly placed: readonly Placed[];
}

/** A cell by column and row, from 0. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export function symbolsOf(row: string): string[] {
  return Array.from(row);
}

export function sizeOf(rows: Rows): Size {
  return { width: symbolsOf(rows[0] ?? "").length, height: rows.length };
}

export function symbolAt(rows: Rows, { x, y }: Point): string | undefined {
  return symbolsOf(rows[y] ?? "")[x];
}

/** What erasing leaves behind: the floor or ice that the board has most of. */
export function groundOf(rows: Rows, { tiles }: Rules): string {
  const all = rows.join("");
  const uses = (tile: Tile): number => all.split(tile.symbol).length;
  const [commonest] = tiles.filter((tile) => tile.isGround).sort((a, b) => uses(b) - uses(a));
  return (
    (commonest ?? tiles.find(({ things }) => !things.includes("start")) ?? tiles[0])?.symbol ?? "."
  );
}

export function withSymbols(rows: Rows, replacements: ReadonlyMap<string, string>): Rows {
  return rows.map((row) =>
    symbolsOf(row)
      .map((old) => replacements.get(old) ?? old)
      .join(""),
  );
}

/** Adds or cuts at the right and at the bottom. */
export function resized({ tileset, rows, placed }: Drawing, { width, height }: Size): Layout {
  const ground = groundOf(rows, tileset.rules);
  return {
    rows: Array.from({ length: height }, (_, y) => {
      const kept = symbolsOf(rows[y] ?? "").slice(0, width);
      return kept.join("") + ground.repeat(width - kept.length);
    }),
    placed: placed.filter(({ x, y }) => x < width && y < height),
  };
}

/** Every cell on the way, since a quick pointer skips some. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / steps),
  }));
}
