import type { Cost, Fault, MoveKind, Rules } from "tilesolve";

import { directions } from "./directions";
import type { Point } from "./model/drawing";
import { hasOnlyArrows, lengthOf, type Move, partsOf } from "./moves";

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** A long list is cut short. */
export function listOf(names: readonly string[]): string {
  const rest = names.length > 8 ? ` and ${names.length - 8} more` : "";
  return names.slice(0, 8).join(", ") + rest;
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

/** An amount of one total, such as "3 pushes" or "damage 3". */
export function describeTotal(total: Rules["minimize"], amount: number): string {
  if (total === "moves") return countOf(amount, "move");
  return total === "pushes" ? countOf(amount, "push", "pushes") : `${total} ${amount}`;
}

/** The totals that matter beside the moves: the minimized one, and the pushes if there are any. */
export function otherTotals(cost: Cost, { minimize }: Rules): string[] {
  return [...new Set([minimize, "pushes"] as const)].flatMap((total) => {
    const amount = cost[total];
    return total === "moves" || amount === undefined ? [] : describeTotal(total, amount);
  });
}

export function describeCost(cost: Cost, rules: Rules): string {
  const [moves, others] = [countOf(cost.moves, "move"), otherTotals(cost, rules)];
  return others.length === 0 ? moves : `${moves} with ${others.join(" and ")}`;
}

/** Such as "left", "up-left", "2 up and 1 left" or "wait". */
export function describeStep(step: Point): string {
  const parts = partsOf(step).map(([letter, count]) => ({ count, ...directions[letter] }));
  if (lengthOf(step) > 1) return parts.map(({ count, name }) => `${count} ${name}`).join(" and ");
  return parts.map(({ name }) => name).join("-") || "wait";
}

/** Such as "left", "helper 2 up" or "right × 3". */
export function describeMove(move: Move): string {
  const { piece, legs } = move;
  return (
    (piece > 0 ? `helper ${piece} ` : "") + describeStep(move) + (legs > 1 ? ` × ${legs}` : "")
  );
}

function describeKind({ name, uses, range: [fewest, most] }: MoveKind): string {
  const legs = most === 1 ? "" : ` of ${fewest === most ? "" : `${fewest} to `}${most} legs`;
  return (uses === null ? `${name}s` : countOf(uses, name)) + legs;
}

const edgeNotes: Record<Rules["edge"], string> = {
  wall: "the edge is a wall",
  fall: "you can fall off the edge",
  exit: "leaving the board wins",
};

export function describeFault(
  { reason, line, column }: Fault,
  unit: "Line" | "Row" = "Line",
): string {
  if (line === 0) return capitalized(reason);
  return `${unit} ${line}${column > 0 ? `, column ${column}` : ""}: ${reason}`;
}

export function describeRules(rules: Rules): string {
  const { lives, maxMoves, edge, minimize, win, movement } = rules;
  const isUsual = hasOnlyArrows(rules) && movement.every(({ uses }) => uses === null);
  const needs = (["goal", "gems", "targets"] as const).filter((condition) => win[condition]);
  return [
    lives === null ? "Unlimited lives" : countOf(lives, "life", "lives"),
    edgeNotes[edge],
    ...(isUsual ? [] : [movement.map(describeKind).join(", ")]),
    ...(rules.hasTurns ? ["turning counts"] : []),
    ...(needs.length < 3 ? [`a win needs only the ${needs.join(" and ")}`] : []),
    ...(maxMoves === null ? [] : [`at most ${countOf(maxMoves, "move")}`]),
    `${minimize === "moves" || minimize === "pushes" ? "fewest" : "least"} ${minimize} is best`,
  ].join(" · ");
}
