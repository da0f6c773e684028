// Shows a game on the board. It acts out the library's events, and knows no rules.
import type { Game, Look, MoveEvent, PlayedMove, Tilesolve } from "tilesolve";

import { svg } from "../dom";
import type { Drawing, Point } from "../model/drawing";
import { type Move, readStep } from "../moves";
import { Actors, translationTo } from "./actors";
import type { Board, Changes } from "./board";
import { Effects } from "./effects";
import { hintMark, placed } from "./marks";

const stepTime = 130;
const slideTimePerCell = 65;
const longestMoveTime = 1400;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** How a cell looks after an event on it. */
const lookAfter: Partial<Record<MoveEvent["kind"], Look>> = {
  broke: "changed",
  opened: "changed",
  crumbled: "changed",
  took: "taken",
  crateFilled: "filled",
};

/** The other events that get a flourish. */
const noticed: MoveEvent["kind"][] = [
  "hurt",
  "healed",
  "teleported",
  "switched",
  "crateLost",
  "caught",
];

/** The way of a piece or a crate through one move, in milliseconds from its beginning. */
class Journey {
  time = 0;
  private readonly stops: { time: number; frame: Keyframe }[] = [];

  constructor(public point: Point) {
    this.go(point, 0);
  }

  go(point: Point, duration: number, opacity = 1): void {
    this.point = point;
    this.time += duration;
    this.stops.push({ time: this.time, frame: { translate: translationTo(point), opacity } });
  }

  play(actor: Element | undefined): void {
    const frames = this.stops.map(({ time, frame }) => ({ ...frame, offset: time / this.time }));
    if (this.time > 0) actor?.animate(frames, { duration: this.time, fill: "forwards" });
  }
}

function timePerCell({ events }: PlayedMove): number {
  const count = (wanted: string): number => events.filter(({ kind }) => kind === wanted).length;
  const cells = Math.max(count("entered"), count("crateEntered"));
  return cells <= 1 ? stepTime : Math.min(slideTimePerCell, longestMoveTime / cells);
}

function changesIn({ looks, tiles, burning }: Game): Changes {
  return { looks: new Map(looks), symbols: new Map(tiles), burning: new Set(burning) };
}

/** A piece that falls or leaves goes over the edge, and one that is stopped or only pushes leans forward. */
function finishJourney(piece: Journey, move: PlayedMove): void {
  const { point } = piece;
  const step = readStep(move.heading);
  const heading = { x: Math.sign(step.x), y: Math.sign(step.y) };
  const onwards = (part: number): Point => ({
    x: point.x + heading.x * part,
    y: point.y + heading.y * part,
  });
  const lastKind = move.events.at(-1)?.kind;
  if (move.fellOff || lastKind === "exited") {
    piece.go(onwards(0.8), stepTime);
  } else if (!move.hasTravelled || lastKind === "bumped" || lastKind === "broke") {
    piece.go(onwards(0.17), 35);
    piece.go(point, 75);
  }
}

export class GameView {
  private readonly actors: Actors;
  private readonly effects = new Effects();
  private readonly hint = svg("g");
  private changes: Changes;
  private timers: number[] = [];

  constructor(
    library: Tilesolve,
    private readonly board: Board,
    private readonly drawing: Drawing,
    start: Game,
  ) {
    this.changes = changesIn(start);
    board.show(drawing, this.changes);
    this.actors = new Actors(library, board, drawing, start);
    board.layers.game.replaceChildren(this.actors.layer, this.effects.layer, this.hint);
  }

  close(): void {
    this.settle();
    this.board.layers.game.replaceChildren();
  }

  show(game: Game): void {
    this.settle();
    this.showGround(game);
    this.actors.show(game);
  }

  markChosen(piece: number): void {
    this.actors.markChosen(piece);
    this.hint.replaceChildren();
  }

  showHint(game: Game, move: Move): void {
    const point = this.board.pointOf(game.pieces[move.piece] ?? 0);
    this.hint.replaceChildren(placed(point, hintMark(move)));
  }

  /** Returns the milliseconds that the move takes. */
  showMove(before: Game, after: Game, move: PlayedMove): number {
    this.show(prefersStillness.matches ? after : before);
    if (prefersStillness.matches) return 0;
    const cellTime = timePerCell(move);
    const pushed = move.events.find(({ kind }) => kind === "pushed")?.cell;
    const piece = new Journey(this.board.pointOf(before.pieces[move.piece] ?? 0));
    const crate = new Journey(this.board.pointOf(pushed ?? 0));

    // A crate's whole journey comes before the pusher's, but on screen the two set off together.
    let latest = piece;
    for (const event of move.events) {
      const { kind } = event;
      const point = this.board.pointOf(event.cell);
      if (kind === "entered") (latest = piece).go(point, cellTime);
      else if (kind === "teleported") piece.go(point, 0);
      else if (kind === "crateEntered") (latest = crate).go(point, cellTime);
      this.later(latest.time, () => this.showEvent(event));
      if (kind === "crateLost" || kind === "crateFilled") crate.go(point, stepTime, 0);
    }
    finishJourney(piece, move);
    piece.play(this.actors.pieces[move.piece]);
    const crateActor = pushed === undefined ? undefined : this.actors.crateOn(pushed, before);
    crate.play(crateActor);

    const time = Math.max(piece.time, crate.time);
    const end = move.events.findLast(({ kind }) => kind === "crateEntered")?.cell;
    this.later(time, () => {
      const isOnTarget = after.crates.some((one) => one.cell === end && one.isOnTarget);
      crateActor?.classList.toggle("on-target", isOnTarget);
      this.showGround(after);
      this.actors.showResult(after);
      if (after.standing === "won") this.effects.celebrate(piece.point);
    });
    return time;
  }

  private showGround(game: Game): void {
    this.changes = changesIn(game);
    this.board.show(this.drawing, this.changes);
  }

  private showEvent(event: MoveEvent): void {
    const { kind, cell, symbol } = event;
    const look = symbol === undefined ? lookAfter[kind] : "ground";
    if (symbol !== undefined) this.changes.symbols.set(cell, symbol);
    if (look) {
      this.changes.looks.set(cell, look);
      this.board.show(this.drawing, this.changes);
    }
    if (kind === "gateOpened" || kind === "gateClosed")
      this.actors.setGate(cell, kind === "gateClosed");
    else if (lookAfter[kind] ?? noticed.includes(kind))
      this.effects.showEvent(this.board.pointOf(cell), event);
  }

  private later(time: number, action: () => void): void {
    this.timers.push(window.setTimeout(action, time));
  }

  /** Cuts short the move that is being shown, so that a quick player never waits. */
  private settle(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.hint.replaceChildren();
  }
}
