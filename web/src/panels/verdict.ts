// The par, the number of solutions and getting stuck, with a line that says more.
import type { Assessment, Rules, Win } from "tilesolve";

import type { App } from "../app";
import { frame, placed } from "../board/marks";
import { button, find, imageAddress, say, svg, type Tone } from "../dom";
import type { Findings } from "../model/assessor";
import { countOf, describeCost, describeFault, describeTotal, shortCount } from "../words";

function whyUnsolvable({ movesNeeded, damageNeeded }: Assessment): string {
  if (movesNeeded !== undefined) return `the moves run out, as a win takes ${movesNeeded}`;
  if (damageNeeded !== undefined)
    return `the lives run out, as the safest way takes ${damageNeeded} damage`;
  return "no moves win this level";
}

function describeBound(bound: number, { minimize }: Rules): string {
  return bound === 0 ? "" : ` Any solution takes at least ${describeTotal(minimize, bound)}.`;
}

/** For a search that found some win, but did not prove one best. */
function describeRange(bound: number, found: Win, { minimize }: Rules): string {
  const total = found[minimize] ?? 0;
  if (minimize !== "moves" && total === bound)
    return `the best has ${describeTotal(minimize, total)}, and at most ${countOf(found.moves, "move")}`;
  const unit = minimize === "moves" || minimize === "pushes" ? minimize : `in ${minimize}`;
  return `the best is between ${bound} and ${total} ${unit}`;
}

function summary({ isSearching, assessment, fault }: Findings, rules: Rules): [Tone, string] {
  if (fault) return ["bad", `${describeFault(fault, "Row")}.`];
  const report = assessment?.report;
  if (report?.status === "solved") return ["good", `Solvable in ${describeCost(report, rules)}.`];
  if (assessment && report?.status === "unsolvable")
    return ["bad", `Unsolvable: ${whyUnsolvable(assessment)}.`];
  if (report?.status === "unknown" && report.best_found)
    return ["plain", `Solvable; ${describeRange(report.lower_bound, report.best_found, rules)}.`];
  const bound = report?.status === "unknown" ? describeBound(report.lower_bound, rules) : "";
  if (isSearching) return ["busy", `Searching…${bound}`];
  return ["plain", `Unknown: the search ended before it had an answer.${bound}`];
}

function showFigures({ isSearching, assessment, fault }: Findings, rules: Rules): void {
  const report = assessment?.report;
  const { solutions = null, can_get_stuck: canGetStuck = null } = report ?? {};
  const show = (id: string, tone: Tone, text: string | null): void => {
    say(find(id), text === null ? "plain" : tone, text ?? "");
    // The style sheet shows this in place of a figure, so that `par` holds a number or nothing.
    find(id).dataset.blank = fault ? "–" : isSearching ? "…" : "?";
  };
  show("par", "plain", report?.status === "solved" ? String(report.moves) : null);
  if (report?.status === "unsolvable") find("par").dataset.blank = "none";
  if (report?.status === "unknown" && report.best_found && rules.minimize === "moves")
    find("par").dataset.blank = `${report.lower_bound}–${report.best_found.moves}`;
  show(
    "solutions",
    solutions === 1 ? "good" : "plain",
    solutions === null ? null : shortCount(solutions),
  );
  find("solutions").title = String(solutions ?? "");
  // Getting stuck ignores the limit on moves, so "Never" would mislead when that limit bars a win.
  const isMoot = report?.status === "unsolvable" && canGetStuck === false;
  show(
    "stuck",
    canGetStuck ? "bad" : "good",
    canGetStuck === null || isMoot ? null : canGetStuck ? "Yes" : "Never",
  );
  if (isMoot) find("stuck").dataset.blank = "–";
}

export function setUpVerdict({ assessor, board, workbench }: App): void {
  const stop = button({ class: "small" }, () => assessor.stop(), "Stop");
  const longer = button({ class: "small" }, () => assessor.searchLonger(), "Search longer");
  find("verdict-actions").prepend(stop, longer);

  assessor.findings.watch((findings) => {
    const { isSearching, assessment, fault } = findings;
    showFigures(findings, workbench.rules);
    say(find("verdict"), ...summary(findings, workbench.rules));
    find("figures").ariaBusy = String(isSearching);

    const { solutions = null, can_get_stuck: canGetStuck = null } = assessment?.report ?? {};
    stop.hidden = !isSearching;
    longer.hidden = isSearching || !!fault || (solutions !== null && canGetStuck !== null);

    const { route, fault: faultLayer } = board.layers;
    route.replaceChildren();
    if (assessment?.route) {
      route.append(
        svg("image", { href: imageAddress(assessment.route), width: "100%", height: "100%" }),
      );
    }
    faultLayer.replaceChildren();
    if (fault?.line)
      faultLayer.append(placed({ x: fault.column - 1, y: fault.line - 1 }, frame("faulty")));
  });

  const showsRoute = find("show-route", HTMLInputElement);
  const updateRoute = (): void => {
    board.layers.route.classList.toggle("off", !showsRoute.checked);
  };
  showsRoute.addEventListener("change", updateRoute);
  updateRoute();
}
