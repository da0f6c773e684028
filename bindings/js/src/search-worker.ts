// Searches on another thread. A busy worker reads no messages, so cancelling its search ends it. The
// next one starts quickly from the same compiled code.
import { checkListener, mustBe, optionsOf } from "./arguments.js";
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
import type { PuzzleModule, Watched } from "./types.js";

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

/** The library's and the editor's searches, run one at a time in the order of their calls. */
export type SearchWorker = {
  readonly [Name in keyof PuzzleSearches]: Asynchronous<Imported<PuzzleSearches[Name]>>;
} & {
  readonly [Name in keyof AllSearches]: Asynchronous<AllSearches[Name]>;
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
  private state: "starting" | "idle" | "searching" = "starting";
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
    if (job === this.jobs[0] && this.state === "searching") this.endThread();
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
      thread.post({ code: this.code });
      this.thread = thread;
    } else if (next && this.state === "idle") {
      this.state = "searching";
      this.thread?.post(next.message);
    }
    this.thread?.setBusy(!!next);
  }

  private receive(message: FromWorker): void {
    const [job] = this.jobs;
    if ("news" in message) {
      try {
        job?.onProgress?.(message.news as never);
      } catch (error) {
        if (job) this.drop(job, error);
      }
    } else if ("failure" in message) {
      if (job && this.state === "searching") this.drop(job, message.failure);
      else this.close(message.failure);
    } else {
      if ("answer" in message) this.jobs.shift()?.resolve(message.answer as never);
      if ("fault" in message) this.jobs.shift()?.reject(new InputError(message.fault));
      this.state = "idle";
      this.advance();
    }
  }

  private endThread(): void {
    this.thread?.end();
    this.thread = undefined;
    this.state = "starting";
  }
}

export function searchWorker(startThread: StartThread, code: WebAssembly.Module): SearchWorker {
  const queue = new JobQueue(startThread, code);
  return {
    solve: (subject: unknown, options?: Options) => queue.add("solve", [subject], options),
    decide: (subject: unknown, options?: Options) => queue.add("decide", [subject], options),
    hint: (subject: unknown, moves: string, options?: Options) =>
      queue.add("hint", [subject, moves], options),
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
