// Changes to rows of symbols. Each gives new rows, so that undo can keep the old ones.
import type { Rules, Tile } from "../library/protocol";

export type Rows = readonly string[];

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

export function findTile(rules: Rules, symbol: string | undefined): Tile | undefined {
  return rules.tiles.find((tile) => tile.symbol === symbol);
}

/** What erasing leaves behind: the floor or ice that the board has most of. */
export function groundOf(rows: Rows, { tiles }: Rules): string {
  const all = rows.join("");
  const uses = (tile: Tile): number => all.split(tile.symbol).length;
  const [commonest] = tiles.filter((tile) => tile.isGround).sort((a, b) => uses(b) - uses(a));
  return (commonest ?? tiles.find((tile) => !tile.isStart) ?? tiles[0])?.symbol ?? ".";
}

export function withSymbols(rows: Rows, replacements: ReadonlyMap<string, string>): Rows {
  return rows.map((row) =>
    symbolsOf(row)
      .map((old) => replacements.get(old) ?? old)
      .join(""),
  );
}

/** A board has one start, so painting a start moves it. */
export function painted(rows: Rows, rules: Rules, point: Point, symbol: string): Rows {
  const old = symbolAt(rows, point);
  if (old === undefined || old === symbol) return rows;
  if (findTile(rules, symbol)?.isStart) {
    const ground = groundOf(rows, rules);
    const starts = rules.tiles.filter((tile) => tile.isStart);
    rows = withSymbols(rows, new Map(starts.map((start) => [start.symbol, ground])));
  }
  return rows.with(
    point.y,
    symbolsOf(rows[point.y] ?? "")
      .with(point.x, symbol)
      .join(""),
  );
}

/** Adds or cuts at the right and at the bottom. */
export function resized(rows: Rows, rules: Rules, { width, height }: Size): Rows {
  const ground = groundOf(rows, rules);
  return Array.from({ length: height }, (_, y) => {
    const kept = symbolsOf(rows[y] ?? "").slice(0, width);
    return kept.join("") + ground.repeat(width - kept.length);
  });
}

/** Only ground, with a start and a goal in opposite corners. */
export function cleared(rows: Rows, rules: Rules): Rows {
  const { width, height } = sizeOf(rows);
  let blank: Rows = new Array<string>(height).fill(groundOf(rows, rules).repeat(width));
  const goal = rules.tiles.find((tile) => tile.isGoal);
  const start = rules.tiles.find((tile) => tile.isStart);
  if (goal) blank = painted(blank, rules, { x: width - 1, y: height - 1 }, goal.symbol);
  return start ? painted(blank, rules, { x: 0, y: 0 }, start.symbol) : blank;
}

/** Every cell on the way, since a quick pointer skips some. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / steps),
  }));
}
