import type { Cost, Fault, Rules } from "./library/protocol";

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A count of solutions can have thousands of digits. */
export function shortCount(count: number | string): string {
  const digits = String(count);
  if (digits.length <= 7) return Number(digits).toLocaleString("en");
  return `${digits.charAt(0)}.${digits.charAt(1)}e${digits.length - 1}`;
}

export function describeCost(cost: Cost, { minimize }: Rules): string {
  const moves = countOf(cost.moves, "move");
  return minimize === "moves" ? moves : `${moves} with ${minimize} ${cost[minimize]}`;
}

export function describeFault(
  { cause, line, column }: Fault,
  unit: "Line" | "Row" = "Line",
): string {
  if (line === 0) return capitalized(cause);
  return `${unit} ${line}${column > 0 ? `, column ${column}` : ""}: ${cause}`;
}

export function describeRules({ lives, maxMoves, edge, minimize }: Rules): string {
  return [
    lives === null ? "Unlimited lives" : countOf(lives, "life", "lives"),
    edge === "wall" ? "the edge is a wall" : "you can fall off the edge",
    ...(maxMoves === null ? [] : [`at most ${countOf(maxMoves, "move")}`]),
    minimize === "moves" ? "fewest moves is best" : `least ${minimize} is best`,
  ].join(" · ");
}
