// The buttons that choose the piece to move, on a level with helpers.
import type { App } from "../app";
import { pieceMark } from "../board/marks";
import type { Player } from "../board/player";
import { button, find, svg } from "../dom";

export function setUpPieces({ library }: App, player: Player): void {
  const list = find("pieces");

  const buttonFor = (helper: number): HTMLElement => {
    const name = helper === 0 ? "Hero" : `Helper ${helper}`;
    const picture = svg(
      "svg",
      { viewBox: "0 0 48 48", "aria-hidden": "true" },
      pieceMark(library, helper),
    );
    return button({ "aria-label": name, title: name }, () => player.choose(helper), picture);
  };

  const show = (): void => {
    const count = player.pieceCount > 1 ? player.pieceCount : 0;
    list.hidden = find("piece-keys").hidden = count === 0;
    if (list.children.length !== count)
      list.replaceChildren(...Array.from({ length: count }, (_, piece) => buttonFor(piece)));
    for (const [piece, choice] of [...list.children].entries())
      choice.ariaPressed = String(piece === player.chosen.value);
  };
  player.turn.watch(show);
  player.chosen.onChange(show);
}
