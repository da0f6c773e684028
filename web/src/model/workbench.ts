import { answerOf, type Library } from "../library/connect";
import type { Draft, QuickCommands, Rules } from "../library/protocol";
import { Signal } from "./signal";

export type QuickLibrary = Library<keyof QuickCommands>;

/** The levels that are open, and the one on the board. */
export interface Pack {
  readonly drafts: readonly [Draft, ...Draft[]];
  readonly index: number;
}

export interface Work {
  readonly past: readonly Pack[];
  readonly present: Pack;
  readonly future: readonly Pack[];
}

const mostUndoSteps = 200;

function draftOf({ drafts, index }: Pack): Draft {
  return drafts[index] ?? drafts[0];
}

function isSamePuzzle(one: Draft, other: Draft): boolean {
  return (
    one.rules === other.rules &&
    one.brokenRules === other.brokenRules &&
    one.rows.join("\n") === other.rows.join("\n")
  );
}

/** The user's work. Every change to it can be undone. */
export class Workbench {
  readonly work: Signal<Work>;
  /** The level on the board, for those who need not hear of a new name. */
  readonly puzzle: Signal<Draft>;
  private described: { text: string; rules: Rules } | undefined;
  private lastGesture: unknown;

  constructor(
    private readonly library: QuickLibrary,
    work: Work,
  ) {
    this.work = new Signal(work);
    this.puzzle = new Signal(this.draft);
    this.work.onChange(() => {
      if (!isSamePuzzle(this.puzzle.value, this.draft)) this.puzzle.set(this.draft);
    });
  }

  get pack(): Pack {
    return this.work.value.present;
  }

  get draft(): Draft {
    return draftOf(this.pack);
  }

  get rules(): Rules {
    const text = this.draft.rules;
    if (this.described?.text !== text) {
      this.described = { text, rules: answerOf(this.library("describeRules", { rules: text })) };
    }
    return this.described.rules;
  }

  /** Edits in a row with the same `gesture`, such as typing in one field, are undone together. */
  edit(change: Partial<Draft>, gesture?: unknown): void {
    let draft = { ...this.draft, ...change };
    // What was expected of the old puzzle says nothing of a new one.
    if (!isSamePuzzle(draft, this.draft)) draft = { ...draft, expect: change.expect ?? {} };
    else if (draft.name === this.draft.name) return;
    const { drafts, index } = this.pack;
    const edited: [Draft, ...Draft[]] = [...drafts];
    edited[index] = draft;
    this.commit({ drafts: edited, index }, gesture);
  }

  open(drafts: Pack["drafts"]): void {
    this.commit({ drafts, index: 0 });
    this.puzzle.set(this.draft);
  }

  select(index: number): void {
    this.lastGesture = undefined;
    this.work.set({ ...this.work.value, present: { ...this.pack, index } });
    this.puzzle.set(this.draft);
  }

  undo(): void {
    const { past, present, future } = this.work.value;
    const previous = past.at(-1);
    this.lastGesture = undefined;
    if (previous)
      this.work.set({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.work.value;
    const [next, ...later] = future;
    this.lastGesture = undefined;
    if (next) this.work.set({ past: [...past, present], present: next, future: later });
  }

  private commit(present: Pack, gesture?: unknown): void {
    const goesOn = gesture !== undefined && gesture === this.lastGesture;
    this.lastGesture = gesture;
    const { past } = this.work.value;
    this.work.set({
      past: goesOn ? past : [...past, this.pack].slice(-mostUndoSteps),
      present,
      future: [],
    });
  }
}
