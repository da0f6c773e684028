import type { Board } from "./board/board";
import type { Choices } from "./library/protocol";
import type { Searcher } from "./library/searcher";
import type { Assessor } from "./model/assessor";
import type { Signal } from "./model/signal";
import type { QuickLibrary, Workbench } from "./model/workbench";

export const modes = ["edit", "play", "improve"] as const;
export type Mode = (typeof modes)[number];

/** All that the panels share. */
export interface App {
  library: QuickLibrary;
  choices: Choices;
  newSearcher: () => Searcher;
  workbench: Workbench;
  assessor: Assessor;
  board: Board;
  mode: Signal<Mode>;
}
