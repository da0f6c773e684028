// Levels, puzzles, options and games. All but a puzzle are plain data, which can be stored, copied and sent to a worker.
import type { InputError } from "./errors.js";
import type { Cost, Part } from "./reports.js";

export type Direction = "U" | "D" | "L" | "R";

/** What can be placed on top of a map. */
export const things = ["start", "helper", "crate", "goal", "target", "gem"] as const;
export type Thing = (typeof things)[number];

/** The column and the row count from 0. */
export interface Placed {
  readonly thing: Thing;
  readonly x: number;
  readonly y: number;
}

/** A map, and the things on top of it. */
export interface Layout {
  /** One character for each cell. */
  readonly rows: readonly string[];
  readonly placed: readonly Placed[];
}

/** Fields of the reports, with the values that `check` expects of them. */
export type Expect = Readonly<Record<string, unknown>>;

export interface Level extends Layout {
  readonly name: string;
  /** The name of a built-in rule set, or the text of a rule file. */
  readonly rules: string;
  readonly expect: Expect;
  /** How the reader understood a Tiled map. */
  readonly notes: readonly string[];
}

/** The least that makes a level. Its rules are "standard" unless given. It is checked at each use. */
export type LevelLike = Pick<Level, "rows"> & Partial<Level>;

/** A moment of a game. What is left out is as at the start. */
export interface Position {
  readonly hero?: Cell;
  readonly helpers?: readonly Cell[];
  readonly crates?: readonly Cell[];
  /** The cells that were taken, opened or broken, or have crumbled. */
  readonly changed?: readonly Cell[];
  /** The holes that crates have filled. */
  readonly filled?: readonly Cell[];
  readonly lives?: number;
  /** It tells the time for fire and ticking tiles, and counts against `max_moves`. */
  readonly movesMade?: number;
  /** The signals that switches have flipped. */
  readonly switched?: readonly string[];
  readonly facing?: Direction;
  readonly usesLeft?: readonly (number | null)[];
  /** The cells that leaving has given another tile, each with that tile's character. */
  readonly tiles?: readonly (readonly [Cell, string])[];
  readonly hasLeft?: boolean;
  readonly hasLost?: boolean;
}

/** A level and a position in it. A `Game` is one. */
export interface Moment {
  readonly level: LevelLike;
  readonly position: Position;
}

export type Subject = LevelLike | Moment;

/** A search from where some moves lead. They may be left out. */
export interface AfterMoves<Given, Options, Answer> {
  (subject: Given, options?: Options): Answer;
  (subject: Given, moves: string | undefined, options?: Options): Answer;
}

/** A game in your own code. The searches take it where they take a level. */
export interface Puzzle<State> {
  readonly start: State;
  /** The moves that do not lose. A name has no space, and a cost is a whole number from 0. */
  moves(state: State): Iterable<readonly [name: string, state: State, cost?: number]>;
  isWon(state: State): boolean;
  /** States with one key are one state. A string or a number needs none. */
  key?(state: State): string | number | bigint;
  /** Your promise that no win from there costs less. */
  lowerBound?(state: State): number;
  /** A guess at that cost, which may be wrong. */
  estimate?(state: State): number;
  /** A state's label in `toDot`. */
  describe?(state: State): string;
  readonly name?: string;
  readonly expect?: Expect;
}

/** Where a worker finds a puzzle, since functions cannot be sent to it. */
export interface PuzzleModule {
  /** A whole URL, such as `new URL("./game.js", import.meta.url)`. */
  readonly module: string | URL;
  /** "default" unless given. It is a puzzle, or a function that returns or promises one. */
  readonly export?: string;
  /** For that function. They are copied as `structuredClone` does. */
  readonly args?: readonly unknown[];
}

/** Text, or its bytes in UTF-8. */
export type Content = string | Uint8Array | ArrayBuffer;

export interface OpenOptions {
  /** For a file that names no rules: a built-in name, a rule file's path, or its text. */
  readonly rules?: string | undefined;
  /** Takes each bad level, and the good ones are returned. Without it, the first is thrown. */
  readonly onError?: (error: InputError) => void;
}

export interface ReadOptions extends OpenOptions {
  /** The text's own name, which can tell its kind. Paths in the text start from its folder. */
  readonly file?: string;
  /**
   * The files that the text may name, such as tilesets, by their paths. One with no folder is found
   * by its name alone. No other file is ever read.
   */
  readonly files?: Readonly<Record<string, Content>>;
}

/** A search that reaches a limit has the status "unknown". */
export interface Limits {
  /** In seconds. */
  readonly timeLimit?: number;
  /** In MiB. */
  readonly memoryLimit?: number;
  /** In positions. Unlike time, it stops a search at the same point on every run. */
  readonly nodeLimit?: number;
}

export interface Watched<News> {
  readonly onProgress?: (news: News) => void;
}

export interface Progress {
  readonly nodes: number;
  /** No solution is better than this, in the total that is minimized. */
  readonly lowerBound: number;
  readonly seconds: number;
}

export type SolveOptions = Limits & Watched<Progress>;

/** The time limit is for the whole analysis, and has the default of `tilesolve analyze`. */
export interface AnalyzeOptions extends Limits {
  /** What to work out beside the best solution. The fields of other parts are null. */
  readonly parts?: readonly Part[];
  /** Works out every part, and also tries edits. */
  readonly suggest?: boolean;
  /** Tiles that edits may add, by character or name. */
  readonly tiles?: readonly string[];
  /** Cells that edits leave alone, as reports have them: row and column from 1. */
  readonly lock?: readonly (readonly [number, number])[];
}

export interface RenderOptions extends Limits {
  /** False draws one level alone, with no search. */
  readonly solution?: boolean;
  /** Plays the solution. */
  readonly animate?: boolean;
  /** Shows the moves to win from each cell, and where one can be stuck. */
  readonly analysis?: boolean;
}

/** A number, or the least and the most, or either as the program takes it: "8..12". */
export type Amount = number | readonly [number, number] | string;

/** The options of `tilesolve generate`. The time limit is for the whole run. */
export interface Order
  extends Omit<Limits, "nodeLimit">, Watched<{ readonly found: number; readonly longest: number }> {
  /** The name of a built-in rule set, or the text of a rule file. */
  readonly rules?: string;
  /** The width, then the height. */
  readonly size?: readonly [number, number] | string;
  readonly moves?: Amount | undefined;
  readonly decisions?: Amount | undefined;
  readonly difficulty?: Amount | undefined;
  readonly pushes?: Amount | undefined;
  /** Mechanics that every win must use, by character or name. */
  readonly needs?: readonly string[];
  /** The mechanics of a rising pack, which teaches each alone and then combines them. */
  readonly pack?: readonly string[];
  /** How many there are of each tile. */
  readonly tiles?: Readonly<Record<string, Amount>>;
  /** A plain map, or its rows, with "?" in the cells to fill in. */
  readonly template?: string | readonly string[];
  /** A drawing that stays as it is, but for the cells that have the tile `blank`. */
  readonly keep?: (Layout & { readonly blank: string }) | undefined;
  readonly unique?: boolean;
  readonly neverStuck?: boolean;
  readonly hardest?: boolean;
  /** Levels, or their `canonicalKey`, whose twins are not wanted. */
  readonly exclude?: readonly (LevelLike | string)[];
  readonly count?: number;
  readonly seed?: number;
  readonly attempts?: number;
}

export interface Generated {
  /** The easiest first. What was proved of each is its `expect`. */
  levels: Level[];
  seed: number;
  /** If there are too few levels: the limit that was reached, and the board that came nearest. */
  reason?: string;
  nearestMiss?: Level;
}

/** A cell of a game is row * width + column, from 0. */
export type Cell = number;

export interface MoveEvent {
  kind:
    | "entered"
    | "bumped"
    | "broke"
    | "opened"
    | "crumbled"
    | "hurt"
    | "healed"
    | "took"
    | "teleported"
    | "switched"
    | "pushed"
    | "crateEntered"
    | "crateBumped"
    | "crateLost"
    | "crateFilled"
    | "gateOpened"
    | "gateClosed"
    | "waited"
    | "became"
    | "exited"
    | "caught"
    | "outOfUses"
    | "cannotTurn";
  cell: Cell;
  /** Who acted: the move's piece, or the crate that it pushed. */
  isCrate: boolean;
  /** Where that one was before. */
  from: Cell;
  /** Of damage or healing. */
  amount?: number;
  /** The character of the tile that the cell "became" as a piece left it. */
  symbol?: string;
}

export interface PlayedMove {
  /** 0 is the hero, and helpers count from 1. */
  piece: number;
  /** Such as "the piece" or "helper 2". */
  pieceName: string;
  /** All that happened, in order. For what the tick changed, see the game's `tiles` and `burning`. */
  events: MoveEvent[];
  /** Where the piece was heading at the end, written as a move: "R", "[UL]", or "W" for a wait. */
  heading: string;
  /** It changed nothing, and does not count. */
  isBlocked: boolean;
  hasTravelled: boolean;
  fellOff: boolean;
  /** The move in words. */
  text: string;
}

export type Standing = "playing" | "won" | "lost" | "out of moves";

export interface PossibleMove {
  /** As `play` takes it. */
  move: string;
  piece: number;
  /** Where that piece ends or, if it goes over the edge, was last. */
  to: Cell;
  /** Of the game after it. */
  standing: Standing;
}

export interface Game extends Cost, Moment {
  standing: Standing;
  /** The moves that counted, since the level's start or the position that `play` was given. */
  played: string;
  /** The hero's cell first. */
  pieces: Cell[];
  /** The hero has left the board, from its cell. */
  hasLeft: boolean;
  /** It is null unless the rules have `turns`, and while the hero may face any way. */
  facing: Direction | null;
  /** For each kind of move in the rules' `movement`. It is null where there is no limit. */
  usesLeft: (number | null)[];
  crates: { cell: Cell; isOnTarget: boolean }[];
  gates: { cell: Cell; isClosed: boolean }[];
  /**
   * The cells that no longer look as they did. A pick-up is "taken" from under a piece, a crate has
   * "filled" a hole, or the cell has otherwise "changed".
   */
  looks: [Cell, "taken" | "filled" | "changed"][];
  /** The cells that have become another tile, each with that tile's character. */
  tiles: [Cell, string][];
  burning: Cell[];
  lives: number;
  canBeHurt: boolean;
  items: { name: string; count: number }[];
  /** Gems and targets count only if a win needs them. */
  gems: number;
  gemsLeft: number;
  targets: number;
  targetsLeft: number;
  last: PlayedMove | null;
}
