// What makes the level a puzzle: its decisions, tempting moves and needed mechanics.
import type { Findings, TemptingMove } from "tilesolve";

import type { App } from "../app";
import type { Player } from "../board/player";
import { button, find, say } from "../dom";
import { playable } from "../model/workbench";
import { readMoves } from "../moves";
import { capitalized, countOf, describeMove } from "../words";

const seconds = 10;
const mostTemptingListed = 100;

function countTempting(moves: TemptingMove[]): string {
  if (moves.length === 0) return "none";
  const traps = moves.filter(({ kind }) => kind === "trap").length;
  return `${countOf(traps, "trap")}, ${countOf(moves.length - traps, "detour")}`;
}

/** A button that plays the route as far as the tempting move, and then that move. */
function offerTempting(app: App, player: Player, route: string, move: TemptingMove): HTMLElement {
  const name = `${capitalized(move.kind)} at move ${move.after + 1}`;
  const moves = readMoves(move.moves);
  const way = moves.map(describeMove).join(", ");
  const play = (): void => {
    app.mode.set("play");
    player.goTo([...readMoves(route).slice(0, move.after), ...moves], true);
    const result = move.kind === "trap" ? "there is no way to win" : "no win is a best one";
    say(find("game-status"), "bad", `${name}: after ${way}, ${result}.`);
    app.board.element.focus();
  };
  return button({ class: "small", title: capitalized(way) }, play, name);
}

export function setUpMeasures(app: App, player: Player): void {
  const { mode, workbench } = app;
  const searcher = app.newSearcher();
  const status = find("measures-status");

  const show = (measures: Findings): void => {
    const {
      decisions,
      difficulty,
      route,
      tempting_moves: tempting,
      needed_mechanics: needed,
      every_win_uses: used,
    } = measures;
    const figures = {
      decisions,
      difficulty,
      needed: needed && (needed.join(", ") || "none"),
      used: used && (used.join(", ") || "none"),
      tempting: tempting && countTempting(tempting),
    };
    for (const [id, figure] of Object.entries(figures))
      find(id).textContent = String(figure ?? "?");
    const listed = tempting?.slice(0, mostTemptingListed) ?? [];
    find("tempting-moves").replaceChildren(
      ...listed.map((move) => offerTempting(app, player, route ?? "", move)),
    );
    say(status, "plain");
    find("measures").hidden = false;
    find("tempting-moves").hidden = listed.length === 0;
  };

  const refresh = (): void => {
    searcher.cancel();
    find("measures").hidden = find("tempting-moves").hidden = true;
    if (mode.value !== "improve") return;
    say(status, "busy", "Measuring…");
    const parts = ["challenge", "needed_mechanics", "used_mechanics"] as const;
    searcher.run(
      seconds,
      (worker, limits) => worker.analyze(playable(workbench.level), { ...limits, parts }),
      ({ answer }) => {
        if (answer?.status === "solved") show(answer);
        else say(status, "plain", "Only a level with a known best solution can be measured.");
      },
    );
  };
  workbench.puzzle.onChange(refresh);
  mode.watch(refresh);
}
