import type { Direction } from "./library/protocol";

export const directions = {
  U: { name: "up", key: "ArrowUp", x: 0, y: -1 },
  D: { name: "down", key: "ArrowDown", x: 0, y: 1 },
  L: { name: "left", key: "ArrowLeft", x: -1, y: 0 },
  R: { name: "right", key: "ArrowRight", x: 1, y: 0 },
} as const;

export const allDirections = Object.keys(directions) as Direction[];

export function directionsIn(moves: string): Direction[] {
  return Array.from(moves) as Direction[];
}

export function directionOfKey({ key }: KeyboardEvent): Direction | undefined {
  return allDirections.find((direction) => directions[direction].key === key);
}
