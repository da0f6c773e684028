// The results of searches, which are the objects that `--json` prints. The build generates their
// fields from the Python package's _reports.py, and this file says which of them go together.
import type * as fields from "./reports.generated.js";

export type * from "./reports.generated.js";

export type OpenSearch<Win = fields.Win> = Required<
  Pick<fields.Answer, "reason" | "lower_bound">
> & {
  best_found?: Win;
};

type Without<Fields> = Partial<Record<keyof Fields, undefined>>;

/** "solved" is best, "unsolvable" is a proof, and "unknown" reached a limit. */
export type Outcome<Win = fields.Win> = { name: string } & (
  | ({ status: "solved" } & Win & Without<OpenSearch>)
  | ({ status: "unsolvable" } & Without<Win & OpenSearch>)
  | ({ status: "unknown" } & OpenSearch<Win> & Without<Win>)
);
export type PuzzleOutcome = Outcome<fields.PuzzleWin>;

/** The outcome from a moment of a game. `nextMove` starts the best win that is known, if any is. */
export type Hint<Win = fields.Win> = Outcome<Win> & { nextMove?: string; isBest: boolean };
export type PuzzleHint = Hint<fields.PuzzleWin>;

/** By move, the best total left after it. It is null if there is then no win. */
export type MoveValues = Record<string, number | null | "unknown">;

export type Analysis = Outcome & fields.Findings;
export type PuzzleAnalysis = PuzzleOutcome & fields.PuzzleFindings;

/** A row and a column, from 1. */
export type RowColumn = fields.CellChange["cell"];

export type Aim = Exclude<keyof fields.Suggestions, "edits" | "unsettled">;

export type Suggestions<Edit = fields.Suggestion> = Omit<fields.Suggestions, Aim> &
  Record<Aim, Edit[]>;
