// The game's controls, and how it stands.
import type { Game, Rules } from "tilesolve";

import type { App } from "../app";
import type { Player, Turn } from "../board/player";
import { directions } from "../directions";
import { find, html, icon, onClick, say, setAvailable, type Tone } from "../dom";
import { hasOnlyArrows, isSameStep, type Moves, wait } from "../moves";
import { capitalized, countOf, describeCost, describeMove, otherTotals } from "../words";
import type { FindBestFinish } from "./best-finish";

const mostHeartsDrawn = 8;

function statusChips(game: Game, rules: Rules): HTMLElement[] {
  const chip = (...content: (Node | string)[]): HTMLElement =>
    html("span", { class: "chip" }, ...content);
  const chips = game.items.map(({ name, count }) => chip(`${name} × ${count}`));
  if (game.gems > 0)
    chips.push(chip(`${game.gems - game.gemsLeft} of ${countOf(game.gems, "gem")}`));
  if (game.targets > 0)
    chips.push(chip(`${game.targets - game.targetsLeft} of ${countOf(game.targets, "target")}`));
  if (rules.maxMoves !== null)
    chips.push(chip(`${countOf(rules.maxMoves - game.moves, "move")} left`));
  rules.movement.forEach(({ name }, kind) => {
    const left = game.usesLeft[kind] ?? null;
    if (left !== null) chips.push(chip(`${countOf(left, name)} left`));
  });
  if (game.facing) chips.push(chip(`facing ${directions[game.facing].name}`));
  chips.push(...otherTotals(game, rules).map((total) => chip(total)));
  if (rules.lives === null || !game.canBeHurt) return chips;

  const drawn = rules.lives <= mostHeartsDrawn ? rules.lives : 1;
  const hearts = Array.from({ length: drawn }, (_, index) =>
    icon(index < game.lives ? "heart" : "lost-heart"),
  );
  return [
    html("span", { class: "chip", id: "lives" }, ...hearts, countOf(game.lives, "life", "lives")),
    ...chips,
  ];
}

function describeAim({ gems, targets, pieces }: Game, rules: Rules): string {
  const [alone, helped] =
    rules.edge === "exit"
      ? ["leave the board", "bring the hero off the board"]
      : ["reach the goal", "bring the hero to the goal"];
  const aims = [
    ...(gems > 0 ? ["take every gem"] : []),
    ...(targets > 0 ? ["push a crate onto every target"] : []),
    ...(rules.win.goal ? [pieces.length > 1 ? helped : alone] : []),
  ];
  const controls = hasOnlyArrows(rules)
    ? "use the arrow keys, or swipe on the board"
    : "tap where a move ends, or use the keys";
  return `${capitalized(aims.join(" and "))}: ${pieces.length > 1 ? "tap a piece, then " : ""}${controls}.`;
}

function describeTurn(
  { assessor, workbench: { rules } }: App,
  { game, wasShown }: Turn,
): [Tone, string] {
  const { best } = assessor;
  if (game.standing === "won") {
    const won = `${wasShown ? "Solved" : "You won"} in ${describeCost(game, rules)}`;
    if (!best) return ["good", `${won}!`];
    const isBest = game.moves === best.moves && game[rules.minimize] === best[rules.minimize];
    return [
      "good",
      isBest ? `${won}: right on par!` : `${won}. Par is ${describeCost(best, rules)}.`,
    ];
  }
  if (game.standing === "out of moves") return ["bad", "Out of moves. Undo, or start again."];
  if (!game.last) return ["plain", describeAim(game, rules)];
  const { pieceName, text } = game.last;
  const sentence = `${pieceName} ${text.replace(/^to /, "goes to ")}.`;
  return game.standing === "lost" ? ["bad", `Lost: ${sentence}`] : ["plain", capitalized(sentence)];
}

function showHint(player: Player, finish: Moves): void {
  const [next] = finish;
  if (!next) return;
  player.pointOut(next);
  const left = countOf(finish.length, "more move");
  const verb = next.piece > 0 ? "Move" : player.pieceCount > 1 ? "Move the hero" : "Go";
  const advice = isSameStep(next, wait) ? "Wait" : `${verb} ${describeMove(next)}`;
  say(find("game-status"), "plain", `${advice}. You can win in ${left}.`);
}

export function setUpPlay(app: App, player: Player, findBestFinish: FindBestFinish): void {
  onClick("undo-move", () => player.undo());
  onClick("restart", () => player.restart());
  onClick("next-level", () => {
    app.workbench.select(app.workbench.index + 1);
    app.board.element.focus();
  });
  onClick("hint", () => findBestFinish((finish) => showHint(player, finish)));

  const show = (): void => {
    const turn = player.turn.value;
    find("moves").textContent = String(player.moves.length);
    find("belongings").replaceChildren(
      ...(turn ? statusChips(turn.game, app.workbench.rules) : []),
    );
    if (turn) say(find("game-status"), ...describeTurn(app, turn));
    else say(find("game-status"), "plain");
    const { pack, index } = app.workbench;
    find("next-level").hidden = turn?.game.standing !== "won" || index + 1 === pack.levels.length;
    setAvailable("undo-move", player.moves.length > 0);
    setAvailable("restart", player.moves.length > 0 || player.chosen.value > 0);
    setAvailable("hint", turn?.game.standing === "playing");
  };
  player.turn.watch(show);
  player.chosen.onChange((piece) => setAvailable("restart", player.moves.length > 0 || piece > 0));
  // Par can arrive after the win.
  app.assessor.findings.onChange(() => {
    if (player.turn.value?.game.standing === "won") show();
  });
}
