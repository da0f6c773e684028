import {
  type Change,
  type Fault,
  InputError,
  type LevelLike,
  type LevelView,
  type Rules,
  type Tilesolve,
} from "tilesolve";

import { attempt, faultOf, type Result } from "../library/results";
import type { Drawing } from "./drawing";
import type { Pack, PackLevel, UndoStep } from "./pack";
import { Signal } from "./signal";
import { Tileset } from "./tileset";

/** The open pack, and the level of it that is on the board. */
export interface Place {
  readonly pack: Pack;
  readonly index: number;
}

export type OpenLevel = LevelView & Pick<PackLevel, "name" | "brokenRules">;

export type Edit = Change & Pick<PackLevel, "brokenRules" | "drawings">;

const mostUndoSteps = 200;
/** Undo steps are saved with their pack, so their text is limited too, in characters. */
const roomForUndo = 2_000_000;

export function openLevel(library: Tilesolve, head: string, level: PackLevel): OpenLevel {
  const { name, brokenRules } = level;
  return { ...library.editor.describeLevel(head, level), name, brokenRules };
}

/** Returns the level to search or play. Throws InputError if it is not finished. */
export function playable({
  name,
  rules,
  rows,
  placed,
  expect,
  brokenRules,
  fault,
}: OpenLevel): LevelLike {
  if (brokenRules !== undefined) throw new InputError(faultOf("the rules have an error"));
  if (fault) throw new InputError(fault);
  return { name, rules, rows, placed, expect };
}

function isSamePuzzle(one: OpenLevel, other: OpenLevel): boolean {
  return (
    one.rules === other.rules &&
    one.brokenRules === other.brokenRules &&
    one.rows.join("\n") === other.rows.join("\n") &&
    JSON.stringify(one.placed) === JSON.stringify(other.placed)
  );
}

function newestThatFit(steps: readonly UndoStep[]): UndoStep[] {
  let room = roomForUndo;
  const tooOld = steps.findLastIndex(({ level }) => (room -= level.text.length) < 0);
  return steps.slice(tooOld + 1).slice(-mostUndoSteps);
}

/** Edits the open pack. Every edit can be undone. */
export class Workbench {
  readonly place: Signal<Place>;
  /** Changes with the board or the rules, but not with the name or the expectation. */
  readonly puzzle: Signal<OpenLevel>;
  private opened: { from: PackLevel; level: OpenLevel } | undefined;
  private lastTileset: Tileset | undefined;
  private lastGesture: unknown;

  constructor(
    private readonly library: Tilesolve,
    pack: Pack,
    index: number,
  ) {
    this.place = new Signal({ pack, index: index < pack.levels.length ? index : 0 });
    this.puzzle = new Signal(this.level);
    this.place.onChange(() => {
      if (!isSamePuzzle(this.puzzle.value, this.level)) this.puzzle.set(this.level);
    });
  }

  get pack(): Pack {
    return this.place.value.pack;
  }

  get index(): number {
    return this.place.value.index;
  }

  /** The level on the board, as it is stored. */
  get stored(): PackLevel {
    return this.pack.levels[this.index] ?? this.pack.levels[0];
  }

  /** The level on the board, as the library reads it. */
  get level(): OpenLevel {
    const from = this.stored;
    if (this.opened?.from !== from)
      this.opened = { from, level: openLevel(this.library, this.pack.head, from) };
    return this.opened.level;
  }

  get tileset(): Tileset {
    const text = this.level.rules;
    if (this.lastTileset?.text !== text) this.lastTileset = new Tileset(this.library, text);
    return this.lastTileset;
  }

  get rules(): Rules {
    return this.tileset.rules;
  }

  get drawing(): Drawing {
    const { rows, placed } = this.level;
    return { tileset: this.tileset, rows, placed };
  }

  /** Also starts the level afresh if it looks like the one before. */
  open(pack: Pack, index: number): void {
    this.lastGesture = undefined;
    this.place.set({ pack, index: index < pack.levels.length ? index : 0 });
    this.puzzle.set(this.level);
  }

  /** Takes a newer state of the open pack. */
  replace(pack: Pack): void {
    if (pack === this.pack) return;
    this.lastGesture = undefined;
    this.place.set({ pack, index: this.index });
  }

  select(index: number): void {
    this.open(this.pack, index);
  }

  /** The level that an edit would leave, or why the level's text cannot take the edit. */
  tryEdit(edit: Edit): Result<PackLevel> {
    const {
      pack: { head },
      stored,
    } = this;
    const { name, rules, rows, placed, expect, ...besideText } = edit;
    const isRedrawn = rules !== undefined || rows?.join("\n") !== this.level.rows.join("\n");
    const change = { name, rules, rows: isRedrawn ? rows : undefined, placed, expect };
    const { answer, fault } = attempt(() => this.library.editor.editLevel(head, stored, change));
    if (fault) return { fault };
    const { text, rules: ownRules } = answer;
    return {
      answer: { ...stored, ...besideText, name: name ?? stored.name, text, rules: ownRules },
    };
  }

  /** Edits in a row with the same `gesture`, such as typing in one field, are undone together. */
  edit(edit: Edit, gesture?: unknown): Fault | undefined {
    const { pack, index, stored } = this;
    const { answer: level, fault } = this.tryEdit(edit);
    const fields = ["text", "rules", "brokenRules"] as const;
    if (fault || fields.every((field) => level[field] === stored[field])) return fault;

    const goesOn = gesture !== undefined && gesture === this.lastGesture;
    const past = goesOn ? pack.past : newestThatFit([...pack.past, { index, level: stored }]);
    this.put({ index, level }, { past, future: [] });
    this.lastGesture = gesture;
    return undefined;
  }

  undo(): void {
    const { past, future } = this.pack;
    const step = past.at(-1);
    if (step) this.put(step, { past: past.slice(0, -1), future: [...future, this.reverse(step)] });
  }

  redo(): void {
    const { past, future } = this.pack;
    const step = future.at(-1);
    if (step) this.put(step, { past: [...past, this.reverse(step)], future: future.slice(0, -1) });
  }

  private reverse({ index, level }: UndoStep): UndoStep {
    return { index, level: this.pack.levels[index] ?? level };
  }

  private put({ index, level }: UndoStep, history: Pick<Pack, "past" | "future">): void {
    const levels: [PackLevel, ...PackLevel[]] = [...this.pack.levels];
    levels[index] = level;
    this.lastGesture = undefined;
    this.place.set({ pack: { ...this.pack, ...history, levels }, index });
  }
}
