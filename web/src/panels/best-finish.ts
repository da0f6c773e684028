import type { Outcome, Win } from "tilesolve";

import type { App } from "../app";
import type { Player } from "../board/player";
import { find, say } from "../dom";
import { playable } from "../model/workbench";
import { type Moves, readMoves, startsWith, writeMoves } from "../moves";

const seconds = 15;

function winOf(outcome: Outcome | undefined): Win | undefined {
  if (outcome?.status === "unknown") return outcome.best_found;
  return outcome?.status === "solved" ? outcome : undefined;
}

/** Calls back with the best moves known to finish the game, or else tells the player why not. */
export type FindBestFinish = (onFound: (moves: Moves, isProvedBest: boolean) => void) => void;

export function bestFinishFinder(app: App, player: Player): FindBestFinish {
  const searcher = app.newSearcher();
  const message = find("game-status");
  player.turn.onChange(() => searcher.cancel());

  return (onFound) => {
    const { moves } = player;
    if (player.turn.value?.game.standing !== "playing") return;
    const report = app.assessor.findings.value.assessment?.report;
    const known = readMoves(winOf(report)?.solution ?? "");
    if (known.length > 0 && startsWith(known, moves)) {
      onFound(known.slice(moves.length), report?.status === "solved");
      return;
    }
    say(message, "busy", "Looking for the best way on…");
    searcher.run(
      seconds,
      (worker, limits) => worker.hint(playable(app.workbench.level), writeMoves(moves), limits),
      ({ answer }) => {
        const win = winOf(answer);
        const advice = moves.length > 0 ? " Undo, or start again." : "";
        if (win) onFound(readMoves(win.solution), answer?.status === "solved");
        else if (answer?.status === "unsolvable")
          say(message, "bad", `There is no way to win from here.${advice}`);
        else say(message, "plain", "The search ended before it had an answer.");
      },
    );
  };
}
