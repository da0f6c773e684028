// The values of `Editor`'s calls.
import type { Fault } from "./errors.js";
import type { Findings, Outcome, Suggestion } from "./reports.js";
import type { Cell, Expect, Layout, Limits, Placed, Thing, Watched } from "./types.js";

/** One level of a pack, which need not be a valid level. */
export interface LevelText {
  /** Its part of the level file, as it was written. */
  readonly text: string;
  /** A valid rule file that replaces the rules of the pack and of `text`. */
  readonly rules?: string | undefined;
  /** What was typed in place of the rules, for as long as it has an error. */
  readonly brokenRules?: string | undefined;
}

type NamedText = LevelText & { readonly name: string };

/** A level file, cut into its levels. */
export interface PackText {
  /** The part that belongs to no level. */
  readonly head: string;
  readonly levels: readonly [NamedText, ...NamedText[]];
  /** The levels that have no board to show, by their place in the file, from 0. */
  readonly unreadable: readonly { index: number; text: string }[];
}

export interface Opened extends PackText {
  /** One for each level that is unreadable or unfinished. */
  faults: Fault[];
  /** The line on which a contest input goes on after its last data set. */
  unreadLine?: number;
}

export interface Converted {
  /** The text of each file, by its name. A Tiled map comes before the picture of its tiles. */
  files: Record<string, string>;
  /** The names of the levels that are not valid. */
  leftOut: string[];
}

/** A level as it is drawn. Unless it has a `fault`, it can be searched and played. */
export interface LevelView extends Layout {
  /** A level file with this level alone. */
  readonly file: string;
  /** Its rules, as a rule file. */
  readonly rules: string;
  readonly expect: Expect;
  /** Its line and column are a row and column of the board. */
  readonly fault?: Fault;
}

export interface Change {
  name?: string | undefined;
  rules?: string | undefined;
  rows?: readonly string[] | undefined;
  placed?: readonly Placed[] | undefined;
  expect?: Expect | undefined;
}

export interface Tile {
  symbol: string;
  name: string;
  properties: string[];
  /** The same for tiles that differ only in their names, things and fences. */
  ground: string;
  things: Thing[];
  /** The sides that have one, in the order "UDLR". */
  fence: string;
  /** The things that cannot be painted on this ground. */
  refuses: Thing[];
  /** Floor or ice, and nothing more. */
  isGround: boolean;
  /** It does something, so a level can need it. */
  isMechanic: boolean;
  isSolid: boolean;
  /** A portal's ends must stay alike, and a tile that changes cannot have one. */
  takesFence: boolean;
}

/**
 * "drawn" is a cell in the editor, and "signalled" a gate there whose signal is on. A game shows
 * only a cell's "ground", until its pick-up is "taken", its hole is "filled", or it has otherwise
 * "changed". "bars" lie over a closed gate.
 */
export type Look = "drawn" | "signalled" | "ground" | "taken" | "filled" | "changed" | "bars";

export interface CellToDraw {
  symbol: string;
  /** Placed on the tile. */
  things: Thing[];
  look: Look;
  /** The number on its helper, or 0 for none. */
  helper: number;
  /** Fire has spread to it. */
  isBurning?: boolean;
}

/** One entry of the rules' `movement`. */
export interface MoveKind {
  /** Such as "knight move" or "wait". */
  name: string;
  /** In columns to the right and rows down. A wait has 0 of both. */
  steps: { x: number; y: number }[];
  cost: number;
  uses: number | null;
  /** The fewest and the most legs. */
  range: [number, number];
}

export interface Rules {
  lives: number | null;
  maxMoves: number | null;
  edge: "wall" | "fall" | "exit";
  minimize: "moves" | "distance" | "damage" | "pushes" | "cost";
  movement: MoveKind[];
  hasTurns: boolean;
  win: { goal: boolean; gems: boolean; targets: boolean };
  tiles: Tile[];
  /** As the library writes these rules. */
  written: string;
}

export interface Assessment {
  report: Outcome & Partial<Findings>;
  /** An SVG to lay over the board. */
  route?: string | null;
  /** What would make an unsolvable level solvable, if only its limit or its lives are in the way. */
  movesNeeded?: number;
  damageNeeded?: number;
}

/** What it is like to rest on each cell. */
export interface Survey {
  stuck: Cell[];
  distances: { cell: Cell; moves: number }[];
  isComplete: boolean;
}

/** A suggestion, with the level that it leaves. */
export interface Offer extends Suggestion {
  layout: Layout;
}

export interface ImproveOptions extends Limits, Watched<Survey> {
  /** Without it, edits keep to the tiles on the board, its ground and its wall. */
  readonly allowsNewTiles?: boolean;
}

/**
 * A contest problem's input, or else a level file or a plain map under these rules. Only built-in
 * rules stand in for a level file's missing `extends`.
 */
export type Format = { problem: string } | { rules: string; builtIn?: string };

export interface Choices {
  ruleSets: { name: string; text: string }[];
  problems: { name: string; title: string }[];
  /** The titles of what `addToRules` can add. */
  additions: { tiles: string[]; moves: string[] };
  mostCells: number;
}
