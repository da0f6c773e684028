// The results of searches, which are the objects that `--json` prints. The build generates their
// fields from the Python package's _reports.py, and this file says which of them go together.
import type * as fields from "./reports.generated.js";

export type * from "./reports.generated.js";

export type OpenSearch = Required<Pick<fields.Search, "reason" | "lower_bound">> &
  Pick<fields.Search, "best_found">;

type Without<Fields> = Partial<Record<keyof Fields, undefined>>;

/** "solved" is best, "unsolvable" is a proof, and "unknown" reached a limit. */
export type Outcome = { name: string } & (
  | ({ status: "solved" } & fields.Win & Without<OpenSearch>)
  | ({ status: "unsolvable" } & Without<fields.Win & OpenSearch>)
  | ({ status: "unknown" } & OpenSearch & Without<fields.Win>)
);

/** The outcome from a moment of a game. `nextMove` starts its solution. */
export type Hint = Outcome & { nextMove?: string };

export type Analysis = Outcome & fields.Findings;

/** A row and a column, from 1. */
export type RowColumn = fields.CellChange["cell"];

export type Aim = Exclude<keyof fields.Suggestions, "edits" | "unsettled">;

export type Suggestions<Edit = fields.Suggestion> = Omit<fields.Suggestions, Aim> &
  Record<Aim, Edit[]>;
