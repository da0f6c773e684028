import type { Assessment, Fault, Rules, Win } from "tilesolve";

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

/** All that two searches of one level found. The later may have been cut short. */
function combined(
  earlier: Assessment | undefined,
  later: Assessment,
  { minimize }: Rules,
): Assessment {
  const [old, report] = [earlier?.report, later.report];
  if (!earlier || !old) return later;
  if (old.status !== "unknown") {
    const settled = Object.entries(report).filter(([, value]) => value !== null);
    return report.status === "unknown"
      ? earlier
      : { ...earlier, ...later, report: Object.assign({ ...old }, Object.fromEntries(settled)) };
  }
  if (report.status !== "unknown") return later;
  const [known, found] = [old.best_found, report.best_found];
  const isBetter =
    !known ||
    (found && ((found[minimize] ?? 0) - (known[minimize] ?? 0) || found.moves - known.moves) < 0);
  const bound = Math.max(old.lower_bound, report.lower_bound);
  return {
    ...(isBetter ? later : earlier),
    report: { ...(isBetter ? report : old), lower_bound: bound },
  };
}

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

  /** `known` is what an earlier search of this level found. */
  start(seconds = firstSeconds, known?: Assessment): void {
    const { level, rules } = this.workbench;
    this.seconds = seconds;
    const tell = (isSearching: boolean, found?: Assessment, fault?: Fault): void => {
      if (found) known = combined(known, found, rules);
      this.findings.set({ isSearching, assessment: known, fault: known ? undefined : fault });
    };
    const onProgress = (found: Assessment): void => tell(true, found);
    this.searcher.run(
      seconds,
      (worker, limits) => worker.assess(playable(level), { ...limits, onProgress }),
      ({ answer, fault }) => tell(false, answer, fault),
    );
    tell(true);
  }

  searchLonger(): void {
    this.start(this.seconds * 6, this.findings.value.assessment);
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
