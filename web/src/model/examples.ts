import type { Tilesolve } from "tilesolve";

import curling from "../../../examples/curling.in?raw";
import forest from "../../../examples/forest.in?raw";
import moves from "../../../examples/moves.toml?raw";
import paint from "../../../examples/paint.toml?raw";
import robots from "../../../examples/robots.toml?raw";
import sokoban from "../../../examples/sokoban.toml?raw";
import time from "../../../examples/time.toml?raw";
import tour from "../../examples/tour.toml?raw";
import { newPack, type Pack } from "./pack";

export interface Example {
  title: string;
  /** A level file, or the input of `problem`. */
  text: string;
  problem?: string;
}

export const firstExample: Example = { title: "Tour", text: tour };

export const examples: Example[] = [
  firstExample,
  { title: "Magic Forest", text: forest, problem: "forest" },
  { title: "Curling 2.0", text: curling, problem: "curling" },
  { title: "Sokoban", text: sokoban },
  { title: "Robots", text: robots },
  { title: "Paint", text: paint },
  { title: "Moves", text: moves },
  { title: "Time", text: time },
];

export const blankLevel: Example = {
  title: "New level",
  text: `[[level]]\nname = "New level"\nmap = '''\nS.......\n${"........\n".repeat(4)}.......G\n'''\n`,
};

export function readExample(library: Tilesolve, { title, text, problem }: Example): Pack {
  const format = problem ? { problem } : { rules: "" };
  return newPack(title, library.editor.open(text, "", format), problem);
}
