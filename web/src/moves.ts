import type { Direction } from "tilesolve";

export interface Move {
  /** 0 is the hero, and helpers count from 1. */
  readonly piece: number;
  readonly direction: Direction;
}

export type Moves = readonly Move[];

/** Reads moves as the library's reports write them, such as "RRD" or "R 1:U". */
export function readMoves(text: string): Moves {
  return Array.from(text.matchAll(/(?:(\d+):)?([UDLR])/g), ([, piece = 0, direction]) => ({
    piece: Number(piece),
    direction: direction as Direction,
  }));
}

export function writeMoves(moves: Moves): string {
  return moves.map(({ piece, direction }) => (piece > 0 ? `${piece}:` : "") + direction).join("");
}

export function startsWith(moves: Moves, opening: Moves): boolean {
  return opening.every(
    ({ piece, direction }, index) =>
      piece === moves[index]?.piece && direction === moves[index].direction,
  );
}
