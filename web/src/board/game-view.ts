// Shows a game on the board. It acts out the library's events, and knows no rules.
import { directions } from "../directions";
import { svg } from "../dom";
import type { Direction, Game, Move, MoveEvent, Rules } from "../library/protocol";
import type { Point, Rows } from "../model/drawing";
import { type Board, cellSide } from "./board";
import { badge, hintArrow, piece, placed } from "./marks";

const stepTime = 130;
const slideTimePerCell = 65;
const longestMoveTime = 1400;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

function at({ x, y }: Point): { translate: string } {
  return { translate: `${x * cellSide}px ${y * cellSide}px` };
}

export class GameView {
  private readonly piece = piece();
  private readonly effects = svg("g");
  private readonly hint = svg("g");
  private timers: number[] = [];

  constructor(
    private readonly board: Board,
    private readonly rows: Rows,
    private readonly rules: Rules,
  ) {
    board.layers.game.replaceChildren(this.piece, this.effects, this.hint);
  }

  close(): void {
    this.settle();
    this.board.layers.game.replaceChildren();
  }

  show(game: Game): void {
    this.settle();
    this.board.show(this.rows, this.rules, new Set(game.changed));
    this.piece.style.translate = at(this.board.pointOf(game.cell)).translate;
    this.piece.dataset.standing = game.standing;
  }

  showHint(game: Game, direction: Direction): void {
    this.hint.replaceChildren(
      placed(this.board.pointOf(game.cell), hintArrow(directions[direction])),
    );
  }

  /** Gives the milliseconds that the move takes. */
  showMove(before: Game, after: Game, move: Move): number {
    if (prefersStillness.matches) {
      this.show(after);
      return 0;
    }
    this.show(before);
    const cells = move.events.filter(({ kind }) => kind === "entered").length;
    const cellTime = cells <= 1 ? stepTime : Math.min(slideTimePerCell, longestMoveTime / cells);
    const changed = new Set(before.changed);
    const changesLater = new Set(after.changed);
    let point = this.board.pointOf(before.cell);
    let time = 0;
    const stops = [{ time, point }];

    for (const event of move.events) {
      if (event.kind === "entered") time += cellTime;
      if (event.kind === "entered" || event.kind === "teleported") {
        point = this.board.pointOf(event.cell);
        stops.push({ time, point });
      }
      if (event.kind === "entered" || event.kind === "bumped") continue;
      this.later(time, () => {
        this.showEffect(event);
        if (changesLater.has(event.cell))
          this.board.show(this.rows, this.rules, changed.add(event.cell));
      });
    }

    const heading = directions[move.heading];
    const onwards = (part: number): Point => ({
      x: point.x + heading.x * part,
      y: point.y + heading.y * part,
    });
    const lastKind = move.events.at(-1)?.kind;
    if (move.fellOff) {
      stops.push({ time: (time += stepTime), point: onwards(0.8) });
    } else if (move.isBlocked || lastKind === "bumped" || lastKind === "broke") {
      stops.push({ time: time + 35, point: onwards(0.17) }, { time: (time += 110), point });
    }
    this.piece.animate(
      stops.map((stop) => ({ ...at(stop.point), offset: stop.time / time })),
      { duration: time, fill: "forwards" },
    );
    this.later(time, () => {
      this.piece.dataset.standing = after.standing;
      if (after.standing === "won") this.burst(point, "confetti", 22, 95);
    });
    return time;
  }

  private showEffect({ kind, cell, amount }: MoveEvent): void {
    const point = this.board.pointOf(cell);
    if (kind !== "hurt" && kind !== "healed") {
      this.burst(point, kind, 9, kind === "broke" ? 42 : 28);
      return;
    }
    const label = badge(kind, 24, 4, `${kind === "hurt" ? "−" : "+"}${amount}`);
    this.fade(point, label, { translate: "0 -20px" });
  }

  private burst(point: Point, style: string, count: number, reach: number): void {
    for (let index = 0; index < count; ++index) {
      const angle = (2 * Math.PI * index) / count;
      const distance = reach * (0.6 + 0.4 * Math.random());
      const shard = svg("rect", {
        class: `shard ${style}`,
        x: 19,
        y: 19,
        width: 10,
        height: 10,
        rx: 2,
      });
      const translate = `${Math.cos(angle) * distance}px ${Math.sin(angle) * distance}px`;
      this.fade(point, shard, { translate, rotate: `${index * 50}deg`, scale: 0.5 });
    }
  }

  private fade(point: Point, shape: SVGElement, end: Keyframe): void {
    const holder = placed(point, shape);
    this.effects.append(holder);
    const frames = [
      { opacity: 1, offset: 0.7 },
      { ...end, opacity: 0 },
    ];
    shape.animate(frames, { duration: 650, easing: "ease-out" }).onfinish = () => holder.remove();
  }

  private later(time: number, action: () => void): void {
    this.timers.push(window.setTimeout(action, time));
  }

  /** Cuts short the move that is being shown, so that a quick player never waits. */
  private settle(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    for (const animation of this.piece.getAnimations()) animation.cancel();
    this.hint.replaceChildren();
  }
}
