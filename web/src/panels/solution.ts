// Stepping through the best way to win from where the player stands, or watching it.
import type { App } from "../app";
import { stepIcon } from "../board/marks";
import type { Player } from "../board/player";
import { button, find, icon, onClick, setAvailable } from "../dom";
import { type Moves, startsWith } from "../moves";
import { describeMove } from "../words";
import type { FindBestFinish } from "./best-finish";

const pauseBetweenMoves = 260;
const mostStepsListed = 200;

/** A whole game: the moves that the player made, and then the best ones to win. */
interface Plan {
  moves: Moves;
  /** How many of them are the player's own. Nothing here takes those back. */
  played: number;
  isProvedBest: boolean;
}

export function setUpSolution(app: App, player: Player, findBestFinish: FindBestFinish): void {
  const steps = find("steps");
  let timer: number | undefined;
  /** Dropped as soon as the game leaves it. */
  let plan: Plan | undefined;

  /** Shows the move with this index, and returns the milliseconds that it takes. */
  const showStep = ({ moves }: Plan, index: number): number => {
    const move = moves[index];
    if (!move) return 0;
    if (player.moves.length !== index) player.goTo(moves.slice(0, index), true);
    return player.move(move, true);
  };

  const listSteps = (listed: Plan): void => {
    const rest = listed.moves.slice(listed.played, listed.played + mostStepsListed);
    const buttons = rest.map((move, offset) => {
      const index = listed.played + offset;
      const name = `Step ${index + 1}: ${describeMove(move)}`;
      const content = [
        move.piece > 0 ? String(move.piece) : "",
        stepIcon(move),
        move.legs > 1 ? `×${move.legs}` : "",
      ];
      return button(
        { "aria-label": name, title: name, "data-legs": move.legs },
        () => showStep(listed, index),
        ...content,
      );
    });
    steps.replaceChildren(...buttons);
  };

  const withPlan = (action: (known: Plan) => void): void => {
    if (plan) {
      action(plan);
      return;
    }
    findBestFinish((finish, isProvedBest) => {
      plan = { moves: [...player.moves, ...finish], played: player.moves.length, isProvedBest };
      listSteps(plan);
      refresh();
      action(plan);
    });
  };

  const setWatching = (next?: number): void => {
    clearTimeout(timer);
    timer = next;
    const isOn = next !== undefined;
    find("watch").replaceChildren(icon(isOn ? "pause" : "play"), isOn ? "Pause" : "Watch");
  };

  const watchFrom = (watched: Plan, index: number): void => {
    const time = showStep(watched, index);
    if (index + 1 >= watched.moves.length) return;
    setWatching(window.setTimeout(() => watchFrom(watched, index + 1), time + pauseBetweenMoves));
  };

  onClick("watch", () => {
    if (timer !== undefined) setWatching();
    else
      withPlan((known) =>
        watchFrom(
          known,
          known.moves.length === player.moves.length ? known.played : player.moves.length,
        ),
      );
  });
  onClick("next-step", () => withPlan((known) => showStep(known, player.moves.length)));
  onClick("previous-step", () => {
    if (plan && player.moves.length > plan.played) player.undo();
  });

  const refresh = (): void => {
    const { moves } = player;
    if (plan && (!startsWith(plan.moves, moves) || moves.length < plan.played)) plan = undefined;
    if (!plan) steps.replaceChildren();
    find("unproved").hidden = plan?.isProvedBest ?? true;
    const made = plan ? moves.length - plan.played : 0;
    for (const [index, step] of [...steps.children].entries())
      step.classList.toggle("made", index < made);
    const isPlaying = player.turn.value?.game.standing === "playing";
    setAvailable("watch", isPlaying || !!plan);
    setAvailable("next-step", isPlaying);
    setAvailable("previous-step", made > 0);
    // Any move stops the watching. After a move that was watched, `watchFrom` starts it again.
    setWatching();
  };
  player.turn.watch(refresh);
  app.workbench.puzzle.onChange(() => {
    plan = undefined;
    refresh();
  });
}
