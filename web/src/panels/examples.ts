import curling from "../../../examples/curling.in?raw";
import forest from "../../../examples/forest.in?raw";
import tour from "../../examples/tour.toml?raw";
import type { App } from "../app";
import { button, find } from "../dom";
import { answerOf } from "../library/connect";
import type { Format } from "../library/protocol";
import type { Pack, QuickLibrary } from "../model/workbench";

interface Example {
  title: string;
  text: string;
  format: Format;
}

const first: Example = { title: "Tour", text: tour, format: { rules: "" } };
const examples: Example[] = [
  first,
  { title: "Magic Forest", text: forest, format: { problem: "forest" } },
  { title: "Curling 2.0", text: curling, format: { problem: "curling" } },
];

export function readExample(library: QuickLibrary, { text, format } = first): Pack["drafts"] {
  return answerOf(library("read", { text, format, file: "" })).drafts;
}

export function setUpExamples({ library, workbench }: App): void {
  for (const example of examples) {
    const open = (): void => workbench.open(readExample(library, example));
    find("examples").append(button({}, open, example.title));
  }
}
