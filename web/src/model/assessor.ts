import type { Assessment, Fault, Win } from "tilesolve";

import type { Searcher } from "../library/searcher";
import { Signal } from "./signal";
import { playable, type Workbench } from "./workbench";

/** What is known of the level on the board, and never of an earlier one. */
export interface Findings {
  isSearching: boolean;
  assessment?: Assessment;
  /** Why the drawing is not a valid level. */
  fault?: Fault;
}

const firstSeconds = 10;

/** Solves the level on the board again after every edit. */
export class Assessor {
  readonly findings = new Signal<Findings>({ isSearching: false });
  private seconds = firstSeconds;

  constructor(
    private readonly searcher: Searcher,
    private readonly workbench: Workbench,
  ) {
    workbench.puzzle.onChange(() => this.start());
  }

  get best(): Win | undefined {
    const report = this.findings.value.assessment?.report;
    return report?.status === "solved" ? report : undefined;
  }

  start(seconds = firstSeconds): void {
    const { level } = this.workbench;
    this.seconds = seconds;
    const onProgress = (assessment: Assessment): void =>
      this.findings.set({ isSearching: true, assessment });
    this.searcher.run(
      seconds,
      (worker, limits) => worker.assess(playable(level), { ...limits, onProgress }),
      ({ answer, fault }) => this.findings.set({ isSearching: false, assessment: answer, fault }),
    );
    this.findings.set({ isSearching: true });
  }

  searchLonger(): void {
    this.start(this.seconds * 6);
  }

  /** Keeps what was found so far. */
  stop(): void {
    this.searcher.cancel();
    this.findings.set({ ...this.findings.value, isSearching: false });
  }

  forget(fault: Fault): void {
    this.searcher.cancel();
    this.findings.set({ isSearching: false, fault });
  }
}
