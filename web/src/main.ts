// The playground. A Workbench holds the open pack and MyLevels saves it. Each panel watches their
// signals and asks the library, which is the only part that knows the rules of the game.
import { load } from "tilesolve";

import type { App, Mode } from "./app";
import { Board } from "./board/board";
import { Player } from "./board/player";
import { find, icon, say } from "./dom";
import { dropStrayClicks } from "./double-click";
import { Searcher } from "./library/searcher";
import { Assessor } from "./model/assessor";
import { Signal } from "./model/signal";
import { loadWork } from "./model/start-up";
import { setUpAnswers } from "./panels/answers";
import { bestFinishFinder } from "./panels/best-finish";
import { setUpExpectation } from "./panels/expectation";
import { setUpGenerate } from "./panels/generate";
import { setUpImprove } from "./panels/improve";
import { setUpLevelControls } from "./panels/level-controls";
import { setUpMeasures } from "./panels/measures";
import { setUpModes } from "./panels/modes";
import { setUpNavigation } from "./panels/navigation";
import { setUpNotice } from "./panels/notice";
import { Opener } from "./panels/open";
import { setUpPackList } from "./panels/pack-list";
import { setUpPainting } from "./panels/painting";
import { setUpPalette } from "./panels/palette";
import { setUpPieces } from "./panels/pieces";
import { setUpPlay } from "./panels/play";
import { setUpResume } from "./panels/resume";
import { setUpRules } from "./panels/rules";
import { setUpSaveStatus } from "./panels/save-status";
import { setUpShare } from "./panels/share";
import { setUpSolution } from "./panels/solution";
import { Steering } from "./panels/steering";
import { setUpTheme } from "./panels/theme";
import { setUpVerdict } from "./panels/verdict";

function setUpPanels(app: App, player: Player): void {
  const findBestFinish = bestFinishFinder(app, player);
  setUpModes(app, player, new Steering(app, player));
  setUpPackList(app);
  setUpSaveStatus(app);
  setUpNotice(app);
  setUpVerdict(app);
  setUpExpectation(app);
  setUpAnswers(app);
  setUpLevelControls(app, player);
  setUpRules(app);
  setUpPainting(app, setUpPalette(app));
  setUpPieces(app, player);
  setUpPlay(app, player, findBestFinish);
  setUpSolution(app, player, findBestFinish);
  setUpMeasures(app, player);
  setUpImprove(app, player);
  setUpGenerate(app);
  setUpShare(app);
}

async function start(): Promise<void> {
  const library = await load();
  const { workbench, myLevels, isResumed } = await loadWork(library);
  const newSearcher = (): Searcher => new Searcher(library.startWorker());
  const app: App = {
    library,
    choices: library.editor.choices(),
    newSearcher,
    workbench,
    myLevels,
    assessor: new Assessor(newSearcher(), workbench),
    board: new Board(),
    mode: new Signal<Mode>("edit"),
  };
  const player = new Player(app);
  setUpPanels(app, player);
  setUpResume(app, player, isResumed);
  setUpNavigation(app, new Opener(app), isResumed);
  document.body.classList.remove("loading");
}

for (const control of document.querySelectorAll<HTMLElement>("[data-icon]"))
  control.prepend(icon(control.dataset.icon ?? ""));
dropStrayClicks();
setUpTheme();
start().catch((error: unknown) => {
  say(
    find("loading"),
    "bad",
    `The playground could not start: ${error instanceof Error ? error.message : String(error)}`,
  );
});
