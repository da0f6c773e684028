import { faultOf } from "./connect";
import type { Result, Searches } from "./protocol";

interface Job {
  call: { command: string; request: unknown };
  onResult: (result: Result<never>) => void;
  onNews: ((news: never) => void) | undefined;
}

/**
 * Runs one search at a time in a worker, and a newer one cancels it. A busy worker reads no
 * messages, so cancelling ends the worker; the next starts quickly from the same compiled code.
 */
export class Searcher {
  private worker: Worker | undefined;
  private isReady = false;
  private job: Job | undefined;

  constructor(private readonly code: WebAssembly.Module) {}

  /** Neither callback is called once the search is cancelled. */
  run<Name extends keyof Searches>(
    command: Name,
    request: Searches[Name]["request"],
    onResult: (result: Result<Searches[Name]["answer"]>) => void,
    onNews?: (news: Searches[Name]["news"]) => void,
  ): void {
    this.cancel();
    this.job = { call: { command, request }, onResult, onNews };
    this.worker ??= this.startWorker();
    if (this.isReady) this.worker.postMessage(this.job.call);
  }

  cancel(): void {
    if (this.job && this.isReady) this.endWorker();
    this.job = undefined;
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL("./search.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<"ready" | { news: never } | Result<never>>) => {
      if (data === "ready") {
        this.isReady = true;
        if (this.job) worker.postMessage(this.job.call);
      } else if ("news" in data) {
        this.job?.onNews?.(data.news);
      } else {
        this.finish(data);
      }
    };
    worker.onerror = (event) => {
      this.endWorker();
      this.finish({ fault: faultOf(`the search failed: ${event.message || "it could not load"}`) });
    };
    worker.postMessage(this.code);
    return worker;
  }

  private endWorker(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.isReady = false;
  }

  private finish(result: Result<never>): void {
    const job = this.job;
    this.job = undefined;
    job?.onResult(result);
  }
}
