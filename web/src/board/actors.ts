// All that moves in a game: the pieces, the crates and the bars of gates. They are elements over
// the board's canvas, so that the browser can animate them.
import type { Game, Tilesolve } from "tilesolve";

import { directions } from "../directions";
import { svg } from "../dom";
import { type Drawing, type Point, symbolAt } from "../model/drawing";
import { plainCell } from "../model/tileset";
import { type Board, cellSide } from "./board";
import { degreesOf, pieceMark, placed, tileImage } from "./marks";

export function translationTo({ x, y }: Point): string {
  return `${x * cellSide}px ${y * cellSide}px`;
}

export class Actors {
  readonly layer = svg("g");
  /** The hero comes first. */
  readonly pieces: SVGGElement[];
  private readonly crates: SVGGElement[];
  private readonly gates = new Map<number, SVGElement>();

  /** `start` is the game before its first move. */
  constructor(
    library: Tilesolve,
    private readonly board: Board,
    { tileset, rows }: Drawing,
    start: Game,
  ) {
    this.pieces = start.pieces.map((_, helper) => {
      const body = pieceMark(library, helper);
      const ring = svg("circle", { class: "ring", cx: 24, cy: 24, r: 21 });
      return svg(
        "g",
        { class: "piece", id: helper === 0 ? "piece" : `helper-${helper}` },
        ring,
        body,
      );
    });
    const cratePictures = [false, true].map((isOnTarget) =>
      library.editor.drawOccupant({ isOnTarget }),
    );
    this.crates = start.crates.map(() =>
      svg("g", { class: "crate" }, ...cratePictures.map(tileImage)),
    );
    for (const { cell } of start.gates) {
      const point = board.pointOf(cell);
      const picture = tileset.pictureOf({
        ...plainCell(symbolAt(rows, point) ?? ""),
        look: "bars",
      });
      const bars = svg("g", { class: "gate" }, tileImage(picture));
      this.gates.set(cell, bars);
      this.layer.append(placed(point, bars));
    }
    for (const actor of [...this.crates, ...this.pieces]) this.layer.append(actor);
  }

  /** Puts everything where it is in this game, and ends all journeys. */
  show(game: Game): void {
    const put = (actor: SVGGElement, cell: number | undefined): void => {
      for (const animation of actor.getAnimations()) animation.cancel();
      actor.classList.toggle("gone", cell === undefined);
      actor.style.translate = translationTo(this.board.pointOf(cell ?? 0));
    };
    this.pieces.forEach((piece, index) => put(piece, game.pieces[index]));
    this.crates.forEach((crate, index) => {
      put(crate, game.crates[index]?.cell);
      crate.classList.toggle("on-target", game.crates[index]?.isOnTarget ?? false);
    });
    this.showResult(game);
  }

  /** What a move leaves behind, but for where things stand. */
  showResult({ gates, standing, facing }: Game): void {
    for (const { cell, isClosed } of gates) this.setGate(cell, isClosed);
    const [hero] = this.pieces;
    hero?.setAttribute("data-standing", standing);
    hero?.classList.toggle("faces", facing !== null);
    if (facing) hero?.style.setProperty("--facing", `${degreesOf(directions[facing])}deg`);
  }

  setGate(cell: number, isClosed: boolean): void {
    this.gates.get(cell)?.classList.toggle("open", !isClosed);
  }

  /** A lone hero needs no mark. */
  markChosen(chosen: number): void {
    for (const [index, piece] of this.pieces.entries())
      piece.classList.toggle("chosen", index === chosen && this.pieces.length > 1);
  }

  /** `shown` is the game that `show` was last given. */
  crateOn(cell: number, shown: Game): SVGGElement | undefined {
    return this.crates[shown.crates.findIndex((crate) => crate.cell === cell)];
  }
}
