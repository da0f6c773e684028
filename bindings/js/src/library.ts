// The library's functions, each one call into WebAssembly.
import {
  checkListener,
  contentOf,
  isObject,
  mapOf,
  mustBe,
  optionsOf,
  refuseUnknown,
  textOf,
} from "./arguments.js";
import { type Call, callOn, callWith } from "./connection.js";
import { type Fault, InputError } from "./errors.js";
import { filesIn, type FileSource } from "./files.js";
import { callAt, named, type Playing, playOver, type PlaySearches, rowsOf } from "./playing.js";
import { isPuzzle, type PuzzleSearches, puzzlesOver } from "./puzzles.js";
import type { Analysis, Check, Verification } from "./reports.js";
import type {
  AnalyzeOptions,
  Content,
  Generated,
  Level,
  LevelLike,
  Limits,
  OpenOptions,
  Order,
  ReadOptions,
  RenderOptions,
  Subject,
} from "./types.js";

/** These may take long, and block the thread until they end. A worker has them too. */
export interface Searches extends PlaySearches {
  /** Replays the moves, and compares them with a best solution. */
  readonly verify: (level: LevelLike, moves: string, options?: Limits) => Verification;
  /** Counts the best solutions and the decisions, and finds dead ends. */
  readonly analyze: (level: LevelLike, options?: AnalyzeOptions) => Analysis;
  /** Compares a level with its `expect`. One that expects nothing must be solvable. */
  readonly check: (level: LevelLike, options?: Limits) => Check;
  /** Makes new levels, as `tilesolve generate` does with the same seed. */
  readonly generate: (order?: Order) => Generated;
  /** Returns an SVG of a level and its best solution, or a contact sheet of several levels. */
  readonly render: (levels: LevelLike | readonly LevelLike[], options?: RenderOptions) => string;
}

/** Bad input throws InputError. */
export type Library = PuzzleSearches & LevelLibrary;

interface LevelLibrary extends Playing, Searches {
  /** Reads a level file, plain maps, a Sokoban collection or a Tiled map. */
  readonly readLevels: (text: Content, options?: ReadOptions) => Level[];
  /** Reads such a file from the disk, with the files that it names. Browsers have no disk. */
  readonly openLevels: (path: string | URL, options?: OpenOptions) => Level[];
  /** Returns the text of a level file that holds the levels, and needs no other file. */
  readonly writeLevels: (levels: readonly LevelLike[]) => string;
  /** Returns a text that twins share: levels that differ only by rotation, mirroring and what cannot be reached. */
  readonly canonicalKey: (level: LevelLike) => string;
  /** Returns the position and its rules in plain words. `verify` reads the answer. */
  readonly toPrompt: (subject: Subject, moves?: string) => string;
}

/** The machine's own files. */
export interface Disk extends FileSource {
  /** Returns the path with "/" between its parts. */
  portablePath(path: string | URL): string;
}

/** Levels in a list cross over with their rows as one text. */
type Sent = Omit<Level, "rows"> & { map: string };
type SentBatch = Pick<Generated, "seed" | "reason"> & { levels: Sent[]; nearestMiss?: Sent };

function send(level: LevelLike): object {
  const map = mapOf(level);
  const { name, rules = "standard", placed, expect } = level;
  return { name, rules, map, placed, expect };
}

function receive({ name, rules, map, ...rest }: Sent): Level {
  return { name, rules, rows: rowsOf(map), ...rest };
}

/** With no text, it reads the file itself from `files`. */
function readSet(
  call: Call,
  text: string | Uint8Array | undefined,
  file: string,
  files: FileSource,
  { onError, rules }: OpenOptions,
): Level[] {
  checkListener(onError, "onError");
  const options = rules === undefined ? {} : { rules: textOf(rules, "rules") };
  const request = { file, options, isOpened: text === undefined };
  const { answer } = call("readLevels", request, { text, files });
  const set = answer as { levels: Sent[]; errors: Fault[] };
  for (const fault of set.errors) {
    if (!onError) throw new InputError(fault);
    onError(new InputError(fault));
  }
  return set.levels.map(receive);
}

function levelsOver(call: Call, disk?: Disk): LevelLibrary {
  // The interface above states each report's type.
  const report = (level: LevelLike, options: object | undefined, request: object): never =>
    named(callOn(call, "report", level, options, request).answer as never, level);
  const canonicalKey = (level: LevelLike): string => callOn(call, "canonicalKey", level).text;

  return {
    ...playOver(call),
    readLevels(text, given) {
      const options = optionsOf(given);
      refuseUnknown(options, "option", ["rules", "onError", "file", "files"]);
      const { file = "", files = {} } = options;
      mustBe(isObject(files), "files", "an object with each file's content under its path");
      const path = textOf(file, "file").replaceAll("\\", "/");
      return readSet(call, contentOf(text), path, filesIn(files), options);
    },
    openLevels(path, given) {
      if (!disk) throw new TypeError("there is no disk here: give the file's text to readLevels");
      const options = optionsOf(given);
      refuseUnknown(options, "option", ["rules", "onError"]);
      mustBe(typeof path === "string" || path instanceof URL, "a path", "a string or a URL");
      return readSet(call, undefined, disk.portablePath(path), disk, options);
    },
    writeLevels: (levels) => call("writeLevels", { levels: [levels].flat().map(send) }).text,
    canonicalKey,
    toPrompt: (subject, moves = "") =>
      callAt(call, "toPrompt", subject, undefined, { moves: textOf(moves, "moves") }).text,

    verify: (level, moves, options) =>
      report(level, options, { job: "verify", moves: textOf(moves, "moves") }),
    analyze: (level, options) => report(level, options, { job: "analyze" }),
    check: (level, options) =>
      report(level, options, { job: "check", expect: isObject(level) ? level.expect : undefined }),
    generate(order) {
      const { keep, exclude = [], ...options } = optionsOf(order);
      mustBe(Array.isArray(exclude), "exclude", "an array of levels, or of their canonical keys");
      const keys = exclude.map((one) => (typeof one === "string" ? one : canonicalKey(one)));
      const kept =
        keep === undefined
          ? undefined
          : {
              map: mapOf(keep, ["rows", "placed", "blank"]),
              placed: keep.placed,
              blank: textOf(keep.blank, "blank"),
            };
      const { answer } = callWith(call, "generate", {}, { ...options, keep: kept, exclude: keys });
      const { levels, nearestMiss, ...rest } = answer as SentBatch;
      const generated = { levels: levels.map(receive), ...rest };
      return nearestMiss ? { ...generated, nearestMiss: receive(nearestMiss) } : generated;
    },
    render: (levels, options) =>
      callWith(call, "render", { levels: [levels].flat().map(send) }, options).text,
  };
}

export function libraryOver(call: Call, disk?: Disk): Library {
  const levels = levelsOver(call, disk);
  const puzzles = puzzlesOver(call);
  const either = <Name extends keyof PuzzleSearches & keyof Searches>(name: Name): Library[Name] =>
    ((...all: unknown[]): unknown =>
      Reflect.apply((isPuzzle(all[0]) ? puzzles : levels)[name], undefined, all)) as never;
  return {
    ...levels,
    solve: either("solve"),
    decide: either("decide"),
    hint: either("hint"),
    moveValues: either("moveValues"),
    verify: either("verify"),
    analyze: either("analyze"),
    check: either("check"),
    toDot: puzzles.toDot,
  };
}
