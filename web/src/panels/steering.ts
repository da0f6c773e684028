// Making a move: on the pad, by key, by a swipe, or by a tap on the cell where it ends.
import type { PossibleMove } from "tilesolve";

import type { App } from "../app";
import { endMark, frame, placed, stepIcon } from "../board/marks";
import type { Player } from "../board/player";
import { button, find, onSecondFinger, say } from "../dom";
import type { Point } from "../model/drawing";
import {
  hasOnlyArrows,
  isSameStep,
  kindOf,
  lengthOf,
  type Moves,
  movesTowards,
  readMoves,
  stepsOf,
  wait,
} from "../moves";
import { capitalized, describeMove, describeStep } from "../words";

const shortestSwipe = 24;
/** Longer steps would make a pad that is laid out like the board too large. */
const longestStepOnGrid = 2;

function setUpPad({ workbench }: App, player: Player): void {
  const pad = find("pad");
  let shown = "";
  workbench.puzzle.watch(() => {
    const { rules } = workbench;
    const steps = stepsOf(rules);
    find("aim-keys").hidden = hasOnlyArrows(rules);
    find("wait-key").hidden = !kindOf(rules, wait);
    if (shown === JSON.stringify(steps)) return;
    shown = JSON.stringify(steps);

    const reach = Math.max(1, ...steps.map(lengthOf));
    // The four arrows alone lie as they do on a keyboard.
    const isKeyboard = steps.every(({ x, y }) => Math.abs(x) + Math.abs(y) === 1);
    pad.dataset.reach = reach > longestStepOnGrid ? "far" : String(reach);
    const buttons = steps.map((step) => {
      const name = isSameStep(step, wait) ? "Wait" : `Move ${describeStep(step)}`;
      const attributes = { "aria-label": name, title: name };
      const key = button(attributes, () => player.moveChosen(step), stepIcon(step));
      const row = isKeyboard ? Math.min(step.y, 0) : step.y;
      if (reach > longestStepOnGrid) key.append(describeStep(step));
      else key.style.gridArea = `${row + reach + 1} / ${step.x + reach + 1}`;
      return key;
    });
    pad.replaceChildren(...buttons);
  });
}

export class Steering {
  /** What the arrow keys have added up to so far, from the chosen piece. */
  private aim: Point | undefined;

  constructor(
    private readonly app: App,
    private readonly player: Player,
  ) {
    setUpPad(app, player);
    this.watchPointer();
    const refresh = (): void => {
      this.setAim(undefined);
      const ends = this.marksEnds ? this.possibleEnds().map(({ to }) => to) : [];
      const marks = [...new Set(ends)].filter((cell) => cell !== this.chosenCell);
      app.board.layers.ends.replaceChildren(
        ...marks.map((cell) => placed(app.board.pointOf(cell), endMark())),
      );
    };
    player.turn.onChange(refresh);
    player.chosen.onChange(refresh);
    addEventListener("keyup", ({ key }) => {
      if (key === "Shift") this.moveAtAim();
      if (key === "Escape") this.setAim(undefined);
    });
    addEventListener("blur", () => this.setAim(undefined));
  }

  /**
   * An arrow that is a step of the rules makes that move. Others add up until they are one, as two
   * ups and a right are a knight's. With Shift held down, all add up until it is let go.
   */
  pressArrow({ x, y }: Point, isShiftHeld: boolean): void {
    const { rules } = this.app.workbench;
    if (this.player.turn.value?.game.standing !== "playing") return;
    if (!this.aim && kindOf(rules, { x, y }) && (!isShiftHeld || hasOnlyArrows(rules))) {
      this.player.moveChosen({ x, y });
      return;
    }
    const aim = { x: (this.aim?.x ?? 0) + x, y: (this.aim?.y ?? 0) + y };
    this.setAim(aim);
    if (isShiftHeld) return;
    const isOnTheWay = (part: number, whole: number): boolean => part === 0 || whole / part >= 1;
    const [step] = stepsOf(rules).filter((one) => isSameStep(one, aim) && lengthOf(aim) > 0);
    if (step) this.player.moveChosen(step);
    else if (!stepsOf(rules).some((one) => isOnTheWay(aim.x, one.x) && isOnTheWay(aim.y, one.y)))
      this.moveAtAim();
  }

  private get chosenCell(): number {
    return this.player.turn.value?.game.pieces[this.player.chosen.value] ?? 0;
  }

  /** Where the arrows say it all, marks would only give the ends of slides away. */
  private get marksEnds(): boolean {
    return !hasOnlyArrows(this.app.workbench.rules);
  }

  /** A tap on the piece itself may only mean to choose it, so it must not throw it off the board. */
  private possibleEnds(): PossibleMove[] {
    const isMeant = ({ move, standing }: PossibleMove): boolean =>
      move === "W" || standing === "won" || (this.marksEnds && standing !== "lost");
    return this.player.possibleMoves.filter((one) => one.to !== this.chosenCell || isMeant(one));
  }

  private setAim(aim: Point | undefined): void {
    const { board } = this.app;
    const { x, y } = board.pointOf(this.chosenCell);
    this.aim = aim;
    const marks = aim ? [placed({ x: x + aim.x, y: y + aim.y }, frame("cursor"))] : [];
    board.layers.aim.replaceChildren(...marks);
  }

  private moveAtAim(): void {
    const { aim } = this;
    this.setAim(undefined);
    if (!aim || isSameStep(aim, wait)) return;
    const moves = movesTowards(this.app.workbench.rules, this.player.chosen.value, aim);
    if (moves.length > 0) this.offer(moves);
    else say(find("game-status"), "plain", `The rules have no move ${describeStep(aim)}.`);
  }

  /** Makes the one move, or asks which. */
  private offer(moves: Moves): void {
    const [only, another] = moves;
    if (only && !another) this.player.move(only);
    if (!another) return;
    const buttons = moves.map((move) => {
      const name = (lengthOf(move) > 1 ? "jump " : "") + describeMove(move);
      return button({ class: "small" }, () => this.player.move(move), capitalized(name));
    });
    say(find("game-status"), "plain", "Which move?", ...buttons);
  }

  /** Where no move ends on the cell, the tap means the one that aims at it. */
  private tap({ x, y }: Point): void {
    const { board, workbench } = this.app;
    const from = board.pointOf(this.chosenCell);
    const ending = this.possibleEnds().filter(({ to }) => isSameStep(board.pointOf(to), { x, y }));
    const aim = { x: x - from.x, y: y - from.y };
    this.offer(
      ending.length > 0
        ? ending.flatMap(({ move }) => readMoves(move))
        : movesTowards(workbench.rules, this.player.chosen.value, aim),
    );
  }

  /** Takes the step that is nearest in direction and, of those, the shortest. */
  private swipe(way: Point): void {
    const cosine = ({ x, y }: Point): number =>
      (x * way.x + y * way.y) / Math.hypot(x, y) / Math.hypot(way.x, way.y);
    const fitting = stepsOf(this.app.workbench.rules).filter((step) => cosine(step) > 0.7);
    const isJump = (step: Point): number => Number(lengthOf(step) > 1);
    const [step] = fitting.sort(
      (one, other) => isJump(one) - isJump(other) || cosine(other) - cosine(one),
    );
    if (step) this.player.moveChosen(step);
  }

  private watchPointer(): void {
    const { board, mode } = this.app;
    const { element } = board;
    let press: { event: PointerEvent; hasChosen: boolean } | undefined;
    board.onPress((event) => {
      if (mode.value !== "play") return;
      // A swipe that begins on a piece therefore moves that one.
      const { x, y } = board.pointUnder(event);
      const before = this.player.chosen.value;
      this.player.choose(
        this.player.turn.value?.game.pieces.indexOf(y * board.size.width + x) ?? -1,
      );
      press = { event, hasChosen: this.player.chosen.value !== before };
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (press?.event.pointerId !== pointerId) return;
      const way = { x: clientX - press.event.clientX, y: clientY - press.event.clientY };
      if (Math.hypot(way.x, way.y) < shortestSwipe) return;
      press = undefined;
      this.swipe(way);
    });
    element.addEventListener("pointerup", ({ pointerId, button }) => {
      if (press?.event.pointerId === pointerId && !press.hasChosen && button === 0)
        this.tap(board.pointUnder(press.event));
    });
    onSecondFinger(() => (press = undefined));
    element.addEventListener("lostpointercapture", () => (press = undefined));
  }
}
