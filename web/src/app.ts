import type { Choices, Tilesolve } from "tilesolve";

import type { Board } from "./board/board";
import type { Searcher } from "./library/searcher";
import type { Assessor } from "./model/assessor";
import type { MyLevels } from "./model/my-levels";
import type { Signal } from "./model/signal";
import type { Workbench } from "./model/workbench";

export const modes = ["edit", "play", "improve"] as const;
export type Mode = (typeof modes)[number];

/** All that the panels share. */
export interface App {
  library: Tilesolve;
  choices: Choices;
  newSearcher: () => Searcher;
  workbench: Workbench;
  myLevels: MyLevels;
  assessor: Assessor;
  board: Board;
  mode: Signal<Mode>;
}
