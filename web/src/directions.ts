import type { Direction } from "tilesolve";

export const directions = {
  U: { name: "up", key: "ArrowUp", x: 0, y: -1, opposite: "D" },
  D: { name: "down", key: "ArrowDown", x: 0, y: 1, opposite: "U" },
  L: { name: "left", key: "ArrowLeft", x: -1, y: 0, opposite: "R" },
  R: { name: "right", key: "ArrowRight", x: 1, y: 0, opposite: "L" },
} as const;

export const allDirections = Object.keys(directions) as Direction[];

export function directionOfKey({ key }: KeyboardEvent): Direction | undefined {
  return allDirections.find((direction) => directions[direction].key === key);
}
