// What a game needs, each one call into WebAssembly.
import { afterMoves, contentOf, isObject, mustBe, refuseUnknown, textOf } from "./arguments.js";
import { type Call, callOn, type Reply, rulesRequest } from "./connection.js";
import type { Decision, Hint, MoveValues, Outcome } from "./reports.js";
import type {
  AfterMoves,
  Content,
  Game,
  Level,
  LevelLike,
  Limits,
  Moment,
  PossibleMove,
  SolveOptions,
  Subject,
} from "./types.js";

/** These may take long, and block the thread until they end. A worker has them too. */
export interface PlaySearches {
  /** Finds a best solution, or proves that there is none. */
  readonly solve: (subject: Subject, options?: SolveOptions) => Outcome;
  /** Learns whether there is any win, and one if so. That can be far quicker than the best. */
  readonly decide: AfterMoves<Subject, SolveOptions, Decision>;
  /** Finds a way on. It keeps its plan, so following hints is instant, and ends in a win. */
  readonly hint: AfterMoves<Subject, SolveOptions, Hint>;
  /** Returns the best total left after each move that would count. */
  readonly moveValues: AfterMoves<Subject, Limits, MoveValues>;
}

export interface Playing extends PlaySearches {
  /** Reads a plain map. `rules` is the name of a built-in rule set, or the text of a rule file. */
  readonly readMap: (text: Content, rules?: string) => Level;
  /** Returns the game after these moves, such as "LR", "L 1:R" or "[2UL] W Rx3". */
  readonly play: (subject: Subject, moves?: string) => Game;
  /** Lists the moves that would count after these, those that lose among them. */
  readonly possibleMoves: (subject: Subject, moves?: string) => PossibleMove[];
}

/** `split` calls into the engine's runtime, which shows on a small board. */
export function rowsOf(map: string): string[] {
  const rows = [];
  let start = 0;
  for (let end; (end = map.indexOf("\n", start)) >= 0; start = end + 1)
    rows.push(map.slice(start, end));
  rows.push(map.slice(start));
  return rows;
}

/** Naming a report here leaves the requests for a pack's levels the same, so C++ parses only one. */
export function named<Report extends { name: string }>(
  report: Report,
  { name }: LevelLike,
): Report {
  if (name !== undefined) report.name = name;
  return report;
}

const isMoment = (subject: Subject): subject is Moment => isObject(subject) && "level" in subject;
const levelOf = (subject: Subject): LevelLike => (isMoment(subject) ? subject.level : subject);

/** Makes a call about a level, or a position of one. */
export function callAt(
  call: Call,
  command: string,
  subject: Subject,
  options?: object,
  more?: object,
): Reply {
  if (!isMoment(subject)) return callOn(call, command, subject, options, more);
  if (!("standing" in subject)) refuseUnknown(subject, "key", ["level", "position"]);
  mustBe(isObject(subject.position), "a position", "an object, such as { hero: 7, crates: [8] }");
  return callOn(call, command, subject.level, options, { ...more, position: subject.position });
}

export function playOver(call: Call): Playing {
  const advise = (command: string, subject: Subject, rest: unknown[]): Reply => {
    const [moves, options] = afterMoves<object>(rest);
    return callAt(call, command, subject, options, moves ? { moves } : undefined);
  };
  const after = (command: string, subject: Subject, moves: string): unknown =>
    callAt(call, command, subject, undefined, { moves: textOf(moves, "moves") }).answer;

  return {
    readMap(text, rules = "standard") {
      const rows = rowsOf(call("readMap", rulesRequest(rules), { text: contentOf(text) }).text);
      return { name: "level", rules, rows, placed: [], expect: {}, notes: [] };
    },
    play: (subject, moves = "") => ({
      ...(after("play", subject, moves) as Game),
      level: levelOf(subject),
    }),
    possibleMoves: (subject, moves = "") =>
      after("possibleMoves", subject, moves) as PossibleMove[],
    solve: (subject, options) =>
      named(callAt(call, "solve", subject, options).answer as Outcome, levelOf(subject)),
    decide: (subject: Subject, ...rest: unknown[]) =>
      named(advise("decide", subject, rest).answer as Decision, levelOf(subject)),
    hint(subject: Subject, ...rest: unknown[]) {
      const { answer, text } = advise("hint", subject, rest);
      const outcome = named(answer as Outcome, levelOf(subject));
      return { ...outcome, ...(text && { nextMove: text }), isBest: outcome.status === "solved" };
    },
    moveValues: (subject: Subject, ...rest: unknown[]) =>
      advise("moveValues", subject, rest).answer as MoveValues,
  };
}
