import type { Assessment, Draft, Fault } from "../library/protocol";
import type { Searcher } from "../library/searcher";
import { Signal } from "./signal";

/** What is known of the level on the board, and never of an earlier one. */
export interface Findings {
  isSearching: boolean;
  assessment?: Assessment;
  /** Why the draft is no level. */
  fault?: Fault;
}

const firstSeconds = 10;

export class Assessor {
  readonly findings = new Signal<Findings>({ isSearching: false });
  private seconds = firstSeconds;

  constructor(
    private readonly searcher: Searcher,
    private readonly puzzle: Signal<Draft>,
  ) {
    puzzle.onChange(() => this.start());
  }

  get best(): Extract<Assessment["report"], { status: "solved" }> | undefined {
    const report = this.findings.value.assessment?.report;
    return report?.status === "solved" ? report : undefined;
  }

  start(seconds = firstSeconds): void {
    const draft = this.puzzle.value;
    this.seconds = seconds;
    this.searcher.run(
      "assess",
      { draft, seconds },
      ({ answer, fault }) => this.findings.set({ isSearching: false, assessment: answer, fault }),
      (assessment) => this.findings.set({ isSearching: true, assessment }),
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
