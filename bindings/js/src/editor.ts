// What a level editor needs beside the library. It works on levels that are not valid yet, and edits
// the text of their files in place, so that comments and layout stay. `rules` is the text of a rule
// file.
import { contentOf } from "./arguments.js";
import { type Call, callOn } from "./connection.js";
import type {
  Assessment,
  CellToDraw,
  Change,
  Choices,
  Converted,
  Format,
  ImproveOptions,
  LevelText,
  LevelView,
  Offer,
  Opened,
  Rules,
} from "./editor-types.js";
import type { Suggestions } from "./reports.js";
import type { Content, LevelLike, Limits, Watched } from "./types.js";

/** These may take long. A worker has them too. */
export interface EditorSearches {
  /** Solves a level and finds its qualities, and tells each as soon as it is known. */
  readonly assess: (level: LevelLike, options?: Limits & Watched<Assessment>) => Assessment;
  /** Surveys the cells, and then looks for edits. */
  readonly improve: (level: LevelLike, options?: ImproveOptions) => Suggestions<Offer>;
  /** Returns what `tilesolve judge` prints for this data set, or null if a limit was reached. */
  readonly judge: (
    level: LevelLike,
    dataSet: { problem: string; number: number },
    options?: Limits,
  ) => string | null;
}

export interface Editor extends EditorSearches {
  readonly choices: () => Choices;
  readonly describeRules: (rules: string) => Rules;
  /** Returns the rules with one of the `additions` that `choices` lists, such as "Fire". */
  readonly addToRules: (rules: string, title: string) => string;
  /** Returns each old character, and that of the new tile which is most like it but for fences. */
  readonly standIns: (from: string, to: string) => [string, string][];

  /** These three return SVG, with no title or legend. */
  readonly drawCell: (rules: string, cell: CellToDraw) => string;
  readonly drawOccupant: (occupant: { helper: number } | { isOnTarget: boolean }) => string;
  readonly drawBoard: (level: LevelLike) => string;

  /** Cuts a text into the levels of a pack. `file` is its name, or empty. */
  readonly open: (text: Content, file: string, format: Format) => Opened;
  /** Whether `readLevels` would take the text for one of Tiled's files. */
  readonly isTiledFile: (text: Content, file: string) => boolean;
  /** Returns the contest problems that the text is an input of, and whether they read all of it. */
  readonly findProblems: (text: Content) => { name: string; isWhole: boolean }[];
  readonly describeLevel: (head: string, level: LevelText) => LevelView;
  readonly editLevel: (head: string, level: LevelText, change: Change) => LevelText;
  /** Joins a pack into one level file. */
  readonly write: (head: string, levels: readonly LevelText[]) => string;
  /** Returns what `tilesolve convert` writes of a level file to a Sokoban or Tiled `output`. */
  readonly convert: (text: string, output: string) => Converted;
}

export function editorOver(call: Call): Editor {
  // The interface above states each answer's type.
  const ask = (command: string, request: object, text: Content = ""): never =>
    call(command, request, { text: contentOf(text) }).answer as never;
  const askOn = (command: string, level: LevelLike, options?: object, more?: object): never =>
    callOn(call, command, level, options, more).answer as never;

  return {
    choices: () => ask("choices", {}),
    describeRules: (rules) => ask("describeRules", { rules }),
    addToRules: (rules, title) => ask("addToRules", { rules, title }),
    standIns: (from, to) => ask("standIns", { from, to }),
    drawCell: (rules, cell) => ask("drawCell", { rules, ...cell }),
    drawOccupant: (occupant) => ask("drawOccupant", occupant),
    drawBoard: (level) => askOn("drawBoard", level),
    open: (text, file, format) => ask("open", { file, format }, text),
    isTiledFile: (text, file) => ask("isTiledFile", { file }, text),
    findProblems: (text) => ask("findProblems", {}, text),
    describeLevel: (head, level) => ask("describeLevel", { head, level }),
    editLevel: (head, level, change) => ask("editLevel", { head, level, change }),
    write: (head, levels) => ask("write", { head, levels }),
    convert: (text, output) => ask("convert", { output }, text),
    assess: (level, options) => askOn("assess", level, options),
    improve: (level, options) => askOn("improve", level, options),
    judge: (level, dataSet, options) => askOn("judge", level, options, dataSet),
  };
}
