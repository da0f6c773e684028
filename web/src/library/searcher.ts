import type { Cancellable, Limits, SearchWorker } from "tilesolve";

import { faultIn, type Result } from "./results";

/** What a browser tab can spare, in MiB. */
const memoryLimit = 512;

/** Runs one search at a time in a worker, and a newer one cancels it. */
export class Searcher {
  private running: AbortController | undefined;

  constructor(private readonly worker: SearchWorker) {}

  /** `onResult` is not called once the search is cancelled. */
  run<Answer>(
    timeLimit: number,
    search: (worker: SearchWorker, limits: Limits & Cancellable) => Promise<Answer>,
    onResult: (result: Result<Answer>) => void,
  ): void {
    this.cancel();
    const { signal } = (this.running = new AbortController());
    const finish = (result: Result<Answer>): void => {
      if (!signal.aborted) onResult(result);
    };
    const start = async (): Promise<Answer> =>
      search(this.worker, { timeLimit, memoryLimit, signal });
    start().then(
      (answer) => finish({ answer }),
      (error: unknown) => finish({ fault: faultIn(error) }),
    );
  }

  cancel(): void {
    this.running?.abort();
  }
}
