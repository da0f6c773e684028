// Stepping through the best solution, or watching it.
import type { App } from "../app";
import type { Player } from "../board/player";
import { directions, directionsIn } from "../directions";
import { button, find, icon, onClick, setAvailable } from "../dom";

const pauseBetweenMoves = 260;
const mostStepsListed = 200;

export function setUpSolution({ assessor }: App, player: Player): void {
  let timer: number | undefined;
  const solution = (): string => assessor.best?.solution ?? "";
  /** How many of its moves are made. A game that has left it starts again. */
  const progress = (): number => (solution().startsWith(player.moves) ? player.moves.length : 0);

  /** Shows the move with this index, and gives the milliseconds that it takes. */
  const showStep = (index: number): number => {
    const [direction] = directionsIn(solution().charAt(index));
    if (!direction) return 0;
    const before = solution().slice(0, index);
    if (player.moves !== before) player.goTo(before, true);
    return player.move(direction, true);
  };

  const setWatching = (next?: number): void => {
    clearTimeout(timer);
    timer = next;
    const isOn = next !== undefined;
    find("watch").replaceChildren(icon(isOn ? "pause" : "play"), isOn ? "Pause" : "Watch");
  };

  const watchFrom = (index: number): void => {
    const time = showStep(index);
    if (index + 1 >= solution().length) return;
    setWatching(window.setTimeout(() => watchFrom(index + 1), time + pauseBetweenMoves));
  };

  onClick("watch", () => {
    if (timer === undefined) watchFrom(progress() < solution().length ? progress() : 0);
    else setWatching();
  });
  onClick("next-step", () => showStep(progress()));
  onClick("previous-step", () => {
    if (progress() > 0) player.undo();
  });

  const steps = find("steps");
  const showProgress = (): void => {
    const made = progress();
    // The moves stay hidden from a player who has not asked for them.
    if (player.turn.value?.wasShown) steps.hidden = false;
    for (const [index, step] of [...steps.children].entries())
      step.classList.toggle("made", index < made);
    setAvailable("watch", solution() !== "");
    setAvailable("next-step", made < solution().length);
    setAvailable("previous-step", made > 0);
  };

  let listed: string | undefined;
  assessor.findings.watch(() => {
    if (listed === solution()) return;
    listed = solution();
    const buttons = directionsIn(listed.slice(0, mostStepsListed)).map((direction, index) => {
      const { name } = directions[direction];
      return button(
        { "aria-label": `Step ${index + 1}: ${name}` },
        () => showStep(index),
        icon(name),
      );
    });
    steps.replaceChildren(...buttons);
    steps.hidden = true;
    showProgress();
  });

  // Any move ends the watching, and one that is watched then carries it on.
  player.turn.watch(() => {
    setWatching();
    showProgress();
  });
}
