// Moves a drawing to other rules. A tile that they lack turns into the one most like it, and the
// level remembers its board under each rule set, so that switching back restores it.
import type { Tilesolve } from "tilesolve";

import { type Rows, symbolsOf, withSymbols } from "./drawing";
import type { MapVersion } from "./pack";

function translated(library: Tilesolve, { rules, rows }: MapVersion, to: string): Rows {
  return withSymbols(rows, new Map(library.editor.standIns(rules, to)));
}

/** `earlier`, with the cells that have been painted since `arrived`, and at the present size. */
function updated(
  library: Tilesolve,
  earlier: MapVersion,
  arrived: Rows,
  now: MapVersion,
): MapVersion {
  const rows = translated(library, now, earlier.rules).map((row, y) => {
    const cellsOf = (board: Rows): string[] => symbolsOf(board[y] ?? "");
    const [old, then, present] = [cellsOf(earlier.rows), cellsOf(arrived), cellsOf(now.rows)];
    return symbolsOf(row)
      .map((symbol, x) => (present[x] === then[x] ? (old[x] ?? symbol) : symbol))
      .join("");
  });
  return { rules: earlier.rules, rows };
}

/** The board under the rules `to`, and the drawings to remember from then on. */
export function switchRules(
  library: Tilesolve,
  now: MapVersion,
  remembered: readonly MapVersion[],
  to: string,
): { rows: Rows; drawings: MapVersion[] } {
  const arrived = remembered.find(({ rules }) => rules === now.rules);
  const current = { rules: now.rules, rows: now.rows };
  const drawings = arrived
    ? remembered.map((one) =>
        one === arrived ? current : updated(library, one, arrived.rows, now),
      )
    : [current];
  const known = drawings.find(({ rules }) => rules === to);
  if (known) return { rows: known.rows, drawings };
  // The first drawing has been through no translation, so it has lost the least.
  const rows = translated(library, drawings[0] ?? current, to);
  return { rows, drawings: [...drawings, { rules: to, rows }] };
}
