// Answers a search's questions with a puzzle's own code. wasm/library/puzzles.cpp asks them.
import { Mistake, PuzzleStates, refuse } from "./puzzle-states.js";
import type { Puzzle } from "./types.js";

/** As in puzzles.cpp. */
const enum Question {
  Start,
  Moves,
  IsWon,
  LowerBound,
  Estimate,
  Describe,
  Name,
  Bytes,
}

/** C++ refuses more moves from one state than this, and a generator may have no end. */
const mostMoves = 2 ** 20;
const beyondAnyCost = 1e18;

function costOf(cost: unknown): number {
  if (typeof cost !== "number" || !(cost < 0 || cost === Math.floor(cost)))
    refuse("a cost must be a whole number (count in smaller units)", cost);
  return Math.max(-beyondAnyCost, Math.min(Math.floor(cost), beyondAnyCost));
}

function numberOf(value: unknown, name: string): number {
  if (typeof value !== "number" || Number.isNaN(value))
    refuse(`${name} must return a number`, value);
  return value;
}

export class PuzzlePlayer {
  /** The latest moves, as three numbers each: the name, the state and the cost. */
  readonly moves: number[] = [];
  /** A name, a description or a mistake. */
  text = "";
  /** What the user's code threw. It is thrown again once WebAssembly has returned. */
  readonly thrown: unknown[] = [];
  private kept = new PuzzleStates(undefined);
  private readonly names: string[] = [];
  private readonly nameNumbers = new Map<unknown, number>();

  constructor(private readonly puzzle: Puzzle<unknown>) {}

  /** Returns NaN instead of throwing. */
  answer(question: Question, subject: number): number {
    try {
      return this.ask(question, subject);
    } catch (error) {
      this.text = error instanceof Mistake ? error.message : "";
      if (!(error instanceof Mistake)) this.thrown.push(error);
      return NaN;
    }
  }

  private ask(question: Question, subject: number): number {
    const { puzzle } = this;
    const state = this.kept.states[subject];
    switch (question) {
      case Question.Start:
        this.kept = new PuzzleStates(puzzle.key?.bind(puzzle));
        return this.kept.numberOf(puzzle.start);
      case Question.Moves:
        return this.listMoves(subject);
      case Question.IsWon:
        return this.isWon(subject);
      case Question.LowerBound:
        return numberOf(puzzle.lowerBound?.(state), "lowerBound");
      case Question.Estimate:
        return numberOf(puzzle.estimate?.(state), "estimate");
      case Question.Describe:
        this.text = String(puzzle.describe?.(state) ?? puzzle.key?.(state) ?? state);
        return 0;
      case Question.Name:
        this.text = this.names[subject] ?? "";
        return 0;
      case Question.Bytes:
        return this.kept.bytesHeld() + 100 * this.names.length;
    }
  }

  /** Each state is checked for changes once: when it has won, or after its moves. */
  private isWon(number: number): number {
    const isWon: unknown = this.puzzle.isWon(this.kept.states[number]);
    if (!isWon) return 0;
    // A method that was not called, or a promise, would win at once.
    if (isWon !== true && typeof isWon !== "number") refuse("isWon must return a boolean", isWon);
    this.checkUnchanged(number);
    return 1;
  }

  private listMoves(number: number): number {
    const { kept, moves } = this;
    const given = this.puzzle.moves(kept.states[number]) as Partial<Iterable<unknown>> | undefined;
    if (!given?.[Symbol.iterator]) refuse("moves must return an iterable", given);
    let count = 0;
    for (const move of given as Iterable<unknown>) {
      if (!Array.isArray(move) || move.length < 2 || move.length > 3)
        refuse("a move must be [name, state] or [name, state, cost]", move);
      moves[count++] = this.nameNumbers.get(move[0]) ?? this.addName(move[0]);
      moves[count++] = kept.numberOf(move[1]);
      moves[count++] = move[2] === undefined ? 1 : costOf(move[2]);
      if (count > 3 * mostMoves) break;
    }
    this.checkUnchanged(number);
    return count;
  }

  private addName(name: unknown): number {
    if (typeof name !== "string" || !name.isWellFormed())
      refuse("a move's name must be a string", name);
    this.nameNumbers.set(name, this.names.length);
    return this.names.push(name) - 1;
  }

  private checkUnchanged(number: number): void {
    if (!this.kept.hasChanged(number)) return;
    throw new Mistake(
      "moves changed its argument, or this state was changed after it was made. " +
        "Each move needs a new state, with a copy of every part that it changes",
    );
  }
}
