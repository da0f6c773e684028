import type { Outcome } from "tilesolve";

import type { App } from "../app";
import type { Player } from "../board/player";
import { find, say } from "../dom";
import { playable } from "../model/workbench";
import { type Moves, readMoves, startsWith, writeMoves } from "../moves";

const seconds = 15;

/** A whole game that wins, of which a search found all but the first `played` moves. */
interface KnownWin {
  moves: Moves;
  played: number;
  isProvedBest: boolean;
}

function winAfter(played: Moves, outcome: Outcome | undefined): KnownWin[] {
  const solution = outcome?.solution ?? outcome?.best_found?.solution;
  if (!solution) return [];
  const moves = [...played, ...readMoves(solution)];
  return [{ moves, played: played.length, isProvedBest: outcome?.status === "solved" }];
}

/** Calls back with the best moves known to finish the game, or else tells the player why not. */
export type FindBestFinish = (onFound: (moves: Moves, isProvedBest: boolean) => void) => void;

export function bestFinishFinder(app: App, player: Player): FindBestFinish {
  const searcher = app.newSearcher();
  const message = find("game-status");
  /** What earlier hints found. A player who follows one needs no new search. */
  let hinted: KnownWin[] = [];
  player.turn.onChange(() => searcher.cancel());
  app.workbench.puzzle.onChange(() => (hinted = []));

  return (onFound) => {
    const { moves } = player;
    if (player.turn.value?.game.standing !== "playing") return;
    const report = app.assessor.findings.value.assessment?.report;
    const tellKnown = (): boolean => {
      const fitting = [...hinted, ...winAfter([], report)].filter(
        (win) => win.played <= moves.length && startsWith(win.moves, moves),
      );
      const win = fitting.find(({ isProvedBest }) => isProvedBest) ?? fitting[0];
      if (win) onFound(win.moves.slice(moves.length), win.isProvedBest);
      return !!win;
    };
    if (tellKnown()) return;
    say(message, "busy", "Looking for the best way on…");
    searcher.run(
      seconds,
      (worker, limits) => worker.hint(playable(app.workbench.level), writeMoves(moves), limits),
      ({ answer }) => {
        hinted = [...winAfter(moves, answer), ...hinted];
        if (tellKnown()) return;
        const advice = moves.length > 0 ? " Undo, or start again." : "";
        if (answer?.status === "unsolvable")
          say(message, "bad", `There is no way to win from here.${advice}`);
        else say(message, "plain", "The search ended before it had an answer.");
      },
    );
  };
}
