import type { Game, PossibleMove } from "tilesolve";

import { attempt } from "../library/results";
import type { App } from "../app";
import type { Point } from "../model/drawing";
import { Signal } from "../model/signal";
import { playable } from "../model/workbench";
import { isSameStep, kindOf, type Move, type Moves, startsWith, wait, writeMoves } from "../moves";
import { GameView } from "./game-view";

export interface Turn {
  moves: Moves;
  game: Game;
  /** Some of the moves were made for the player. */
  wasShown: boolean;
}

/** The game on the board. There is none outside play mode, nor while the level is not valid. */
export class Player {
  readonly turn = new Signal<Turn | undefined>(undefined);
  /** The piece that the arrows move. */
  readonly chosen = new Signal(0);
  /** The longest game that Undo has been stepping back through. */
  private beforeUndo: Moves = [];
  private view: GameView | undefined;

  constructor(private readonly app: App) {
    this.chosen.onChange((piece) => this.view?.markChosen(piece));
    app.workbench.puzzle.onChange(() => this.begin());
    app.mode.watch(() => this.begin());
  }

  get moves(): Moves {
    return this.turn.value?.moves ?? [];
  }

  get pieceCount(): number {
    return this.turn.value?.game.pieces.length ?? 0;
  }

  /** Ignores a number that no piece has. */
  choose(piece: number): void {
    if (piece >= 0 && piece < this.pieceCount) this.chosen.set(piece);
  }

  /** The moves that the chosen piece can make now. */
  get possibleMoves(): PossibleMove[] {
    const { library, workbench } = this.app;
    if (this.turn.value?.game.standing !== "playing") return [];
    const moves = writeMoves(this.moves);
    const { answer = [] } = attempt(() => library.possibleMoves(playable(workbench.level), moves));
    return answer.filter(({ piece }) => piece === this.chosen.value);
  }

  /** Makes the shortest move with this step, if the rules have one. Only the hero waits. */
  moveChosen(step: Point): void {
    const legs = kindOf(this.app.workbench.rules, step)?.range[0];
    const piece = isSameStep(step, wait) ? 0 : this.chosen.value;
    if (legs !== undefined) this.move({ x: step.x, y: step.y, piece, legs });
  }

  /** Returns the milliseconds that the move takes to show. */
  move(move: Move, isShown = false): number {
    const before = this.turn.value;
    if (before?.game.standing !== "playing") return 0;
    const moves = [...before.moves, move];
    const game = this.replay(moves);
    if (!game?.last) return 0;
    this.choose(move.piece);
    const time = this.view?.showMove(before.game, game, game.last) ?? 0;
    const wasShown = before.wasShown || isShown;
    this.turn.set({ moves: game.last.isBlocked ? before.moves : moves, game, wasShown });
    return time;
  }

  goTo(moves: Moves, isShown = this.turn.value?.wasShown ?? false): void {
    const game = this.view && this.replay(moves);
    if (game) this.view?.show(game);
    this.turn.set(game && { moves, game, wasShown: isShown && moves.length > 0 });
  }

  restart(): void {
    this.chosen.set(0);
    this.goTo([]);
  }

  undo(): void {
    if (!this.canRedo) this.beforeUndo = this.moves;
    this.goTo(this.moves.slice(0, -1));
  }

  get canRedo(): boolean {
    return this.beforeUndo.length > this.moves.length && startsWith(this.beforeUndo, this.moves);
  }

  redo(): void {
    if (this.canRedo) this.goTo(this.beforeUndo.slice(0, this.moves.length + 1));
  }

  /** Also chooses the piece, so that the player has only to follow the arrow. */
  pointOut(move: Move): void {
    this.choose(move.piece);
    if (this.turn.value) this.view?.showHint(this.turn.value.game, move);
  }

  private replay(moves: Moves): Game | undefined {
    const { level } = this.app.workbench;
    return attempt(() => this.app.library.play(playable(level), writeMoves(moves))).answer;
  }

  private begin(): void {
    const { board, library, mode, workbench } = this.app;
    this.beforeUndo = [];
    this.view?.close();
    const start = mode.value === "play" ? this.replay([]) : undefined;
    this.view = start && new GameView(library, board, workbench.drawing, start);
    this.view?.markChosen(0);
    if (!start) board.show(workbench.drawing);
    this.restart();
  }
}
