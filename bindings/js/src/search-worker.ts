// Searches on another thread. Cancelling one raises its flag, so the thread and its plans for hints
// live on. A thread that does not heed the flag is ended, and the next starts from the same code.
import { afterMoves, checkListener, mustBe, optionsOf } from "./arguments.js";
import { writeRequest } from "./connection.js";
import { InputError } from "./errors.js";
import type {
  AllSearches,
  FromWorker,
  SearchMessage,
  SearchName,
  StartThread,
  Thread,
} from "./messages.js";
import { moduleOf } from "./puzzle-module.js";
import type { PuzzleSearches } from "./puzzles.js";
import type { Decision, Hint, MoveValues, PuzzleHint } from "./reports.js";
import { newStopFlag, raise, type StopFlag } from "./stop-flag.js";
import type { AfterMoves, Limits, PuzzleModule, SolveOptions, Subject, Watched } from "./types.js";

export interface Cancellable {
  /** Stops the search, whose promise is then rejected with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** The same search, with a promise for its answer, and a signal among its options. */
type Asynchronous<Search extends (...all: never) => unknown> =
  Required<Parameters<Search>> extends [...infer Subjects, infer Options]
    ? (...all: [...Subjects, options?: Options & Cancellable]) => Promise<ReturnType<Search>>
    : never;

/** The same search, of the puzzle that a module has. */
type Imported<Search extends (...all: never) => unknown> =
  Required<Parameters<Search>> extends [unknown, ...infer Rest]
    ? (puzzle: PuzzleModule, ...rest: Rest) => ReturnType<Search>
    : never;

type Later<Given, Options, Answer> = AfterMoves<Given, Options & Cancellable, Promise<Answer>>;

interface Advice {
  readonly hint: Later<PuzzleModule, SolveOptions, PuzzleHint> & Later<Subject, SolveOptions, Hint>;
  readonly decide: Later<Subject | PuzzleModule, SolveOptions, Decision>;
  readonly moveValues: Later<Subject | PuzzleModule, Limits, MoveValues>;
}

/** The library's and the editor's searches, run one at a time in the order of their calls. */
export type SearchWorker = Advice & {
  readonly [Name in Exclude<keyof PuzzleSearches, keyof Advice>]: Asynchronous<
    Imported<PuzzleSearches[Name]>
  >;
} & {
  readonly [Name in Exclude<keyof AllSearches, keyof Advice>]: Asynchronous<AllSearches[Name]>;
} & {
  /** Ends the thread, and rejects the searches that have not ended. A later one starts a new one. */
  readonly close: () => void;
};

type Options = Cancellable & Watched<never>;

interface Job {
  readonly message: SearchMessage;
  readonly onProgress: Options["onProgress"];
  readonly resolve: (answer: never) => void;
  readonly reject: (error: unknown) => void;
}

class JobQueue {
  private thread: Thread | undefined;
  private state: "starting" | "idle" | "searching" | "stopping" = "starting";
  /** That of the thread's latest message. */
  private flag: StopFlag | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;
  /** While the state is "searching", the first is the one that runs. */
  private jobs: Job[] = [];

  constructor(
    private readonly startThread: StartThread,
    private readonly code: WebAssembly.Module,
  ) {}

  add(name: SearchName, subjects: unknown[], given?: Options): Promise<never> {
    let unwatch = (): void => undefined;
    return new Promise<never>((resolve, reject) => {
      const { signal, onProgress, ...options } = optionsOf(given);
      checkListener(onProgress, "onProgress");
      mustBe(signal === undefined || signal instanceof AbortSignal, "signal", "an AbortSignal");
      signal?.throwIfAborted();
      // The copy is taken now, since the caller may change a level while its search waits.
      const puzzle = moduleOf(subjects[0]);
      const json = writeRequest([...(puzzle ? subjects.with(0, null) : subjects), options]);
      const message = { name, json, puzzle, isWatched: !!onProgress };
      const job = { message, onProgress, resolve, reject };
      const abort = (): void => this.drop(job, signal?.reason);
      signal?.addEventListener("abort", abort);
      unwatch = () => signal?.removeEventListener("abort", abort);
      this.jobs.push(job);
      this.advance();
    }).finally(() => unwatch());
  }

  close(reason: unknown): void {
    this.endThread();
    for (const job of this.jobs.splice(0)) job.reject(reason);
  }

  private drop(job: Job, reason: unknown): void {
    if (job === this.jobs[0] && this.state === "searching") this.stopSearch();
    this.jobs = this.jobs.filter((other) => other !== job);
    job.reject(reason);
    this.advance();
  }

  private advance(): void {
    const [next] = this.jobs;
    if (next && !this.thread) {
      const thread = this.startThread((message) => {
        if (thread === this.thread) this.receive(message);
      });
      thread.post({ code: this.code, flag: (this.flag = newStopFlag()) });
      this.thread = thread;
    } else if (next && this.state === "idle") {
      this.state = "searching";
      this.thread?.post({ ...next.message, flag: (this.flag = newStopFlag()) });
    }
    this.thread?.setBusy(!!next);
  }

  private receive(message: FromWorker): void {
    const job = this.state === "searching" ? this.jobs[0] : undefined;
    if ("news" in message) {
      try {
        job?.onProgress?.(message.news as never);
      } catch (error) {
        if (job) this.drop(job, error);
      }
    } else if ("failure" in message && this.state === "starting") {
      this.close(message.failure);
    } else if ("failure" in message) {
      this.endThread();
      if (job) this.drop(job, message.failure);
      else this.advance();
    } else {
      if (job) this.jobs.shift();
      if ("answer" in message) job?.resolve(message.answer as never);
      if ("fault" in message) job?.reject(new InputError(message.fault));
      this.enter("idle");
      this.advance();
    }
  }

  private stopSearch(): void {
    const millisecondsToStop = 250;
    this.enter("stopping");
    this.deadline = setTimeout(() => {
      this.endThread();
      this.advance();
    }, millisecondsToStop);
  }

  private endThread(): void {
    this.thread?.end();
    this.thread = undefined;
    this.enter("starting");
  }

  /** For a state in which no search is to go on. */
  private enter(state: "starting" | "idle" | "stopping"): void {
    if (this.flag) raise(this.flag);
    this.flag = undefined;
    clearTimeout(this.deadline);
    this.state = state;
  }
}

export function searchWorker(startThread: StartThread, code: WebAssembly.Module): SearchWorker {
  const queue = new JobQueue(startThread, code);
  const advise =
    (name: keyof Advice) =>
    async (subject: unknown, ...rest: unknown[]): Promise<never> => {
      const [moves, options] = afterMoves<Options>(rest);
      return queue.add(name, [subject, moves], options);
    };
  return {
    solve: (subject: unknown, options?: Options) => queue.add("solve", [subject], options),
    decide: advise("decide"),
    hint: advise("hint"),
    moveValues: advise("moveValues"),
    verify: (subject: unknown, moves: string, options?: Options) =>
      queue.add("verify", [subject, moves], options),
    analyze: (subject: unknown, options?: Options) => queue.add("analyze", [subject], options),
    check: (subject: unknown, options?: Options) => queue.add("check", [subject], options),
    toDot: (puzzle, options) => queue.add("toDot", [puzzle], options),
    generate: (order) => queue.add("generate", [], order),
    render: (levels, options) => queue.add("render", [levels], options),
    assess: (level, options) => queue.add("assess", [level], options),
    improve: (level, options) => queue.add("improve", [level], options),
    judge: (level, dataSet, options) => queue.add("judge", [level, dataSet], options),
    close: () => queue.close(new DOMException("the worker was closed", "AbortError")),
  };
}
