import createBridge from "@wasm/tilesolve.mjs";
import wasmAddress from "@wasm/tilesolve.wasm?url";

import type { App, Mode } from "./app";
import { Board } from "./board/board";
import { Player } from "./board/player";
import { find, say } from "./dom";
import { answerOf, connect, faultOf } from "./library/connect";
import { Searcher } from "./library/searcher";
import { Assessor } from "./model/assessor";
import { savedWork, saveWork, showInAddress } from "./model/saving";
import { Signal } from "./model/signal";
import { type Work, Workbench } from "./model/workbench";
import { readExample, setUpExamples } from "./panels/examples";
import { setUpGenerate } from "./panels/generate";
import { setUpImprove } from "./panels/improve";
import { setUpLevelControls } from "./panels/level-controls";
import { setUpModes } from "./panels/modes";
import { showNotice } from "./panels/notice";
import { Opener } from "./panels/open";
import { setUpPainting } from "./panels/painting";
import { setUpPalette } from "./panels/palette";
import { setUpPlay } from "./panels/play";
import { setUpResume } from "./panels/resume";
import { setUpRules } from "./panels/rules";
import { setUpShare } from "./panels/share";
import { setUpSolution } from "./panels/solution";
import { setUpTheme } from "./panels/theme";
import { setUpVerdict } from "./panels/verdict";

function setUpPanels(app: App, player: Player): void {
  setUpModes(app, player);
  setUpExamples(app);
  setUpVerdict(app);
  setUpLevelControls(app);
  setUpRules(app);
  setUpPainting(app, setUpPalette(app));
  setUpPlay(app, player);
  setUpSolution(app, player);
  setUpImprove(app, player);
  setUpGenerate(app);
  setUpShare(app);
}

/** Opens links, and keeps the address and the saved work up to date. */
function setUpAddress(app: App, isLinkOpen: boolean): void {
  const { assessor, library, workbench } = app;
  const opener = new Opener(app);
  const save = (): void => {
    showInAddress(library, workbench.draft);
    if (!saveWork(workbench.work.value))
      showNotice("This browser cannot keep your work. Use Share to save it.");
  };
  workbench.work.onChange(save);

  // The figures of the level behind a bad link's message must not pass for the link's.
  let isLinkBad = false;
  const followLink = (): void => {
    isLinkBad = opener.followLink() !== undefined;
    if (isLinkBad) assessor.forget(faultOf("the link could not be opened"));
    else assessor.start();
  };
  find("open-dialog").addEventListener("close", () => {
    if (!isLinkBad) return;
    isLinkBad = false;
    assessor.start();
    save();
  });
  addEventListener("hashchange", followLink);
  if (isLinkOpen) assessor.start();
  else followLink();
  // The first example is work too, once a game is begun on it.
  if (location.hash === "") saveWork(workbench.work.value);
}

async function start(): Promise<void> {
  const response = await fetch(wasmAddress);
  if (!response.ok) throw new Error(`its solver gave HTTP status ${response.status}`);
  // Streaming would need the host to know WebAssembly's media type.
  const code = await WebAssembly.compile(await response.arrayBuffer());
  const library = await connect(createBridge, code);

  const saved = savedWork(library);
  const work: Work = saved?.work ?? {
    past: [],
    present: { drafts: readExample(library), index: 0 },
    future: [],
  };
  const workbench = new Workbench(library, work);
  const newSearcher = (): Searcher => new Searcher(code);
  const app: App = {
    library,
    choices: answerOf(library("choices", null)),
    newSearcher,
    workbench,
    assessor: new Assessor(newSearcher(), workbench.puzzle),
    board: new Board(),
    mode: new Signal<Mode>("edit"),
  };
  const player = new Player(app);
  const isReload = saved?.isCurrent ?? false;
  setUpPanels(app, player);
  setUpResume(app, player, isReload);
  setUpAddress(app, isReload);
  document.body.classList.remove("loading");
}

setUpTheme();
start().catch((error: unknown) => {
  say(
    find("loading"),
    "bad",
    `The playground could not start: ${error instanceof Error ? error.message : String(error)}`,
  );
});
