// A pack is one entry of My levels. This is the form in which the browser stores it, so a change
// to these types needs a migration.
import { nanoid } from "nanoid";
import type { LevelText, PackText, Placed, Tilesolve } from "tilesolve";

import type { Rows } from "./drawing";

/** A level's rules and board, as they were when it was switched to or from those rules. */
export interface Variant extends Pick<LevelText, "brokenRules"> {
  readonly rules: string;
  readonly rows: Rows;
  /** Release 0.1.0 stored neither of these. */
  readonly placed?: readonly Placed[];
  readonly isShown?: boolean;
}

export interface PackLevel extends LevelText {
  /** The name in `text`, or the one that the level was given for lack of any. */
  readonly name: string;
  /** One for each rule set that it has had, so that going back loses nothing. */
  readonly drawings?: readonly Variant[] | undefined;
}

/** What a level was before an edit, or before the edit was undone. */
export interface UndoStep {
  readonly index: number;
  readonly level: PackLevel;
}

export interface Pack extends PackText {
  readonly id: string;
  readonly name: string;
  readonly levels: readonly [PackLevel, ...PackLevel[]];
  /** The contest problem whose input this was. */
  readonly problem?: string | undefined;
  /** In both, the next step to take is the last. */
  readonly past: readonly UndoStep[];
  readonly future: readonly UndoStep[];
}

export function newPack(
  name: string,
  { head, levels, unreadable }: PackText,
  problem?: string,
): Pack {
  return { id: nanoid(), name, head, levels, unreadable, problem, past: [], future: [] };
}

/** The level file of the whole pack, with the levels that could not be read in their old places. */
export function fileOf(library: Tilesolve, { head, levels, unreadable }: Pack): string {
  const all: LevelText[] = [...levels];
  for (const { index, text } of unreadable) all.splice(index, 0, { text });
  return library.editor.write(head, all);
}
