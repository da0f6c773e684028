import type { Direction, MoveKind, Rules } from "tilesolve";

import { directions } from "./directions";
import type { Point } from "./model/drawing";

/** `x` and `y` are the step of one leg. A wait has 0 of both. */
export interface Move extends Readonly<Point> {
  /** 0 is the hero, and helpers count from 1. */
  readonly piece: number;
  readonly legs: number;
}

export type Moves = readonly Move[];

export const wait: Point = { x: 0, y: 0 };

export function isSameStep(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

/** In cells along the longer side. */
export function lengthOf({ x, y }: Point): number {
  return Math.max(Math.abs(x), Math.abs(y));
}

/** Reads a step as the library writes it: "R", "[2UL]" or "W". */
export function readStep(text: string): Point {
  const step = { ...wait };
  for (const [, count = 1, letter] of text.matchAll(/(\d+)?([UDLR])/g)) {
    const { x, y } = directions[letter as Direction];
    step.x += x * Number(count);
    step.y += y * Number(count);
  }
  return step;
}

/** Reads moves as the library's reports write them, such as "RRD" or "Rx3 1:[UL] W". */
export function readMoves(text: string): Moves {
  return Array.from(
    text.matchAll(/(?:(\d+):)?([UDLRW]|\[\w+\])(?:x(\d+))?/g),
    ([, piece = 0, step = "", legs = 1]) => ({
      ...readStep(step),
      piece: Number(piece),
      legs: Number(legs),
    }),
  );
}

/** How far a step goes in each direction, the vertical one first. */
export function partsOf({ x, y }: Point): [Direction, number][] {
  const parts: [Direction, number][] = [
    [y < 0 ? "U" : "D", Math.abs(y)],
    [x < 0 ? "L" : "R", Math.abs(x)],
  ];
  return parts.filter(([, count]) => count > 0);
}

function writeMove(move: Move): string {
  const parts = partsOf(move).map(([letter, count]) => (count > 1 ? `${count}${letter}` : letter));
  const step = parts.join("") || "W";
  const piece = move.piece > 0 ? `${move.piece}:` : "";
  return piece + (step.length > 1 ? `[${step}]` : step) + (move.legs > 1 ? `x${move.legs}` : "");
}

export function writeMoves(moves: Moves): string {
  return moves.map(writeMove).join();
}

export function startsWith(moves: Moves, opening: Moves): boolean {
  return opening.every((move, index) => {
    const other = moves[index];
    return other?.piece === move.piece && other.legs === move.legs && isSameStep(other, move);
  });
}

export function stepsOf({ movement }: Rules): Point[] {
  return movement.flatMap(({ steps }) => steps);
}

export function kindOf({ movement }: Rules, step: Point): MoveKind | undefined {
  return movement.find(({ steps }) => steps.some((one) => isSameStep(one, step)));
}

/** Whether the four arrows are all the moves that there are. */
export function hasOnlyArrows(rules: Rules): boolean {
  const isArrow = (step: Point): boolean => kindOf(rules, step)?.range[1] === 1;
  return stepsOf(rules).length === 4 && Object.values(directions).every(isArrow);
}

/** The moves of a piece whose legs add up to `aim`, which is not its own cell. */
export function movesTowards({ movement }: Rules, piece: number, aim: Point): Move[] {
  return movement.flatMap(({ steps, range: [fewest, most] }) =>
    steps.flatMap(({ x, y }) => {
      const legs = lengthOf(aim) / lengthOf({ x, y });
      const fits = Number.isInteger(legs) && legs >= fewest && legs <= most;
      return fits && isSameStep({ x: x * legs, y: y * legs }, aim) ? { x, y, piece, legs } : [];
    }),
  );
}
