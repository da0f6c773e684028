import { type App, modes } from "../app";
import type { Player } from "../board/player";

const key = "tilesolve.game";

/** Brings the mode and the game through a reload. `isSameLevel` says that the level came through. */
export function setUpResume({ mode }: App, player: Player, isSameLevel: boolean): void {
  let storage: Storage;
  try {
    storage = sessionStorage;
  } catch {
    return; // Storage is switched off.
  }
  const [savedMode, moves = ""] = isSameLevel ? (storage.getItem(key) ?? "").split(" ") : [];
  mode.set(modes.find((name) => name === savedMode) ?? mode.value);
  player.goTo(moves);
  addEventListener("pagehide", () => storage.setItem(key, `${mode.value} ${player.moves}`));
}
