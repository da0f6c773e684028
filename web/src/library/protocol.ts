// The requests that web/bridge takes, and its answers. A cell is row * width + column, from 0.

export type Direction = "U" | "D" | "L" | "R";

/** A level as it is drawn, which need not be a valid one. */
export interface Draft {
  readonly name: string;
  /** The text of a valid rule file. */
  readonly rules: string;
  /** What was typed in place of `rules`, for as long as it has an error. */
  readonly brokenRules?: string | undefined;
  /** One code point a cell. */
  readonly rows: readonly string[];
  readonly expect: Readonly<Record<string, string>>;
}

/** Bad input. The place counts from 1 and is 0 if unknown; for a draft it is a row and column. */
export interface Fault {
  cause: string;
  line: number;
  column: number;
}

export interface Tile {
  symbol: string;
  name: string;
  properties: string[];
  isStart: boolean;
  isGoal: boolean;
  isGround: boolean;
  /** As SVG. */
  pictures: { drawn: string; inPlay: string; changed: string };
}

export interface Rules {
  lives: number | null;
  maxMoves: number | null;
  edge: "wall" | "fall";
  minimize: "moves" | "distance" | "damage";
  tiles: Tile[];
}

export interface Cost {
  moves: number;
  distance: number;
  damage: number;
}

export type Outcome =
  | ({ status: "solved"; solution: string } & Cost)
  | { status: "unsolvable" }
  | { status: "unknown"; reason: string; lower_bound: number };

/** As `analyze --json` prints them: null where a limit left one open. */
export interface Qualities {
  solutions?: number | string | null;
  can_get_stuck?: boolean | null;
  stuck_after?: string | null;
}

export interface Assessment {
  report: Outcome & Qualities;
  /** An SVG to lay over the board. */
  route?: string | null;
  movesNeeded?: number;
  damageNeeded?: number;
}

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
    | "teleported";
  cell: number;
  amount: number;
}

export interface Move {
  events: MoveEvent[];
  /** Where the piece was heading at the end. */
  heading: Direction;
  isBlocked: boolean;
  fellOff: boolean;
  text: string;
}

export interface Game extends Cost {
  standing: "playing" | "won" | "lost" | "outOfMoves";
  cell: number;
  changed: number[];
  lives: number;
  canBeHurt: boolean;
  items: { name: string; count: number }[];
  gems: number;
  gemsLeft: number;
  costText: string;
  last: Move | null;
}

export interface Survey {
  stuck: number[];
  distances: { cell: number; moves: number }[];
  isComplete: boolean;
}

export interface Suggestion extends Cost, Qualities {
  /** Row and column, from 1. */
  cell: [number, number];
  from: string;
  to: string;
}

export type Aim = "make_solvable" | "make_unique" | "remove_dead_ends" | "lengthen";
export type Suggestions = Record<Aim, Suggestion[]> & { edits: number; unsettled: number };

export interface Order {
  rules: string;
  width: number;
  height: number;
  /** Rows of a drawing whose tiles, other than ground, are to stay. */
  keep: readonly string[] | null;
  /** As typed, such as "8..12", or empty for any. */
  moves: string;
  unique: boolean;
  neverStuck: boolean;
  hardest: boolean;
  tiles: { symbol: string; count: string }[];
  seed: number;
}

/**
 * A contest problem's input, or else a level file or a plain map under these rules. Only built-in
 * rules stand in for a level file's missing `extends`.
 */
export type Format = { problem: string } | { rules: string; builtIn?: string };

export interface Choices {
  ruleSets: { name: string; text: string }[];
  problems: { name: string; title: string }[];
  mostCells: number;
}

interface Command<Request, Answer, News = never> {
  request: Request;
  answer: Answer;
  news: News;
}

/** These never search, so the page may call them directly. */
export interface QuickCommands {
  choices: Command<null, Choices>;
  describeRules: Command<{ rules: string }, Rules>;
  /** Each old symbol, and that of the new tile which is most like it. */
  changeRules: Command<{ from: string; to: string }, [string, string][]>;
  read: Command<
    { text: string; file: string; format: Format },
    { drafts: [Draft, ...Draft[]]; skipped: Fault[] }
  >;
  write: Command<{ drafts: readonly Draft[] }, string>;
  play: Command<{ draft: Draft; moves: string }, Game>;
}

/** These belong in a worker. */
export interface Searches {
  assess: Command<{ draft: Draft; seconds: number }, Assessment, Assessment>;
  hint: Command<{ draft: Draft; moves: string; seconds: number }, Outcome>;
  improve: Command<{ draft: Draft; seconds: number }, Suggestions, Survey>;
  picture: Command<{ draft: Draft; animate: boolean; seconds: number }, string>;
  generate: Command<
    Order & { seconds: number },
    { draft: Draft | null; nearest: Draft | null },
    { longest: number }
  >;
}

export type Commands = QuickCommands & Searches;

export type Result<Answer> = { answer: Answer; fault?: never } | { fault: Fault; answer?: never };
