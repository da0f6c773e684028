// Stuck cells and suggested edits, on the board and in a list.
import type { Aim, CellToDraw, Layout, Offer, Suggestions, Survey } from "tilesolve";

import type { App } from "../app";
import { badge, frame, moveMark, placed, stuckMark, tileImage } from "../board/marks";
import type { Player } from "../board/player";
import { button, find, html, onClick, say, svg } from "../dom";
import { type Point, symbolAt } from "../model/drawing";
import { plainCell } from "../model/tileset";
import { playable } from "../model/workbench";
import { readMoves } from "../moves";
import { countOf, describeCost, describeFault, describeMove, shortCount } from "../words";
import { imageOf } from "./palette";

const seconds = 12;
/** On a larger board the numbers are too small to read. */
const mostDistancesDrawn = 2500;

const aims: [Aim, string][] = [
  ["make_solvable", "To make it solvable"],
  ["make_unique", "To make the solution unique"],
  ["remove_dead_ends", "To remove the dead ends"],
  ["lengthen", "To raise its par"],
];

function showSurvey({ board, workbench }: App, { stuck, distances, isComplete }: Survey): void {
  const { survey } = board.layers;
  for (const cell of stuck) survey.append(placed(board.pointOf(cell), stuckMark()));
  for (const { cell, moves } of distances.length <= mostDistancesDrawn ? distances : []) {
    survey.append(placed(board.pointOf(cell), badge("distance", 16, 36, String(moves))));
  }
  const found = `A player can be stuck on ${isComplete ? "" : "at least "}${countOf(stuck.length, "cell")}.`;
  if (stuck.length > 0) say(find("survey-status"), "plain", found);
  else if (isComplete && workbench.rules.maxMoves !== null)
    say(find("survey-status"), "plain", "There are no dead ends, but the moves can run out.");
  else if (isComplete) say(find("survey-status"), "good", "A player can never get stuck.");
  else
    say(
      find("survey-status"),
      "plain",
      "No stuck cell was found in the time, but there may be some.",
    );
}

function describeResult({ workbench }: App, edit: Offer): string {
  const { solutions, can_get_stuck: canGetStuck } = edit;
  const facts = [describeCost(edit, workbench.rules)];
  if (solutions !== null)
    facts.push(solutions === 1 ? "unique" : `${shortCount(solutions)} solutions`);
  if (canGetStuck !== null) facts.push(canGetStuck ? "can get stuck" : "never stuck");
  return facts.join(" · ");
}

function pointAt([row, column]: [number, number]): Point {
  return { x: column - 1, y: row - 1 };
}

function cellOf({ rows, placed }: Layout, point: Point): CellToDraw {
  const things = placed
    .filter(({ x, y }) => x === point.x && y === point.y)
    .map(({ thing }) => thing);
  return { ...plainCell(symbolAt(rows, point) ?? ""), things };
}

function describeEdit({ workbench }: App, edit: Offer): string {
  const describeCell = ([row, column]: [number, number]): string => `row ${row}, column ${column}`;
  if (edit.moved_from)
    return `move the ${edit.moved} from ${describeCell(edit.moved_from.cell)} to ${describeCell(edit.cell)}`;
  const tile = workbench.tileset.find(symbolAt(edit.layout.rows, pointAt(edit.cell)));
  return `${tile?.name} at ${describeCell(edit.cell)}`;
}

/** Marks the edit on the board, and returns its list entry. Edits of one cell share a letter. */
function offer(app: App, edit: Offer, letters: Map<string, string>): HTMLElement {
  const { board, workbench } = app;
  const point = pointAt(edit.cell);
  const origin = edit.moved_from && pointAt(edit.moved_from.cell);
  const pictureAfter = (at: Point): string => workbench.tileset.pictureOf(cellOf(edit.layout, at));
  const apply = (): void => void workbench.edit(edit.layout);

  const known = letters.get(edit.cell.join());
  const letter = known ?? String.fromCharCode(65 + letters.size);
  letters.set(edit.cell.join(), letter);
  const preview = svg(
    "g",
    { class: known ? "suggested hidden" : "suggested" },
    placed(
      point,
      tileImage(pictureAfter(point)),
      frame("outline"),
      badge("letter", 37, 11, letter),
    ),
  );
  if (origin) {
    const left = placed(origin, tileImage(pictureAfter(origin)), frame("outline"));
    preview.append(svg("g", { class: "origin" }, left, moveMark(origin, point)));
  }
  preview.addEventListener("click", apply);
  board.layers.suggestions.append(preview);

  const entry = button(
    { class: "suggestion" },
    apply,
    html("span", { class: "letter" }, letter),
    imageOf(pictureAfter(point)),
    html(
      "span",
      {},
      html("b", {}, describeEdit(app, edit)),
      html("small", {}, describeResult(app, edit)),
    ),
  );
  for (const type of ["pointerenter", "focus"])
    entry.addEventListener(type, () => preview.classList.add("shown"));
  for (const type of ["pointerleave", "blur"])
    entry.addEventListener(type, () => preview.classList.remove("shown"));
  return entry;
}

function showSuggestions(app: App, suggestions: Suggestions<Offer>): void {
  const letters = new Map<string, string>();
  for (const [aim, heading] of aims) {
    const entries = suggestions[aim].map((edit) => offer(app, edit, letters));
    if (entries.length > 0) find("suggestions").append(html("h3", {}, heading), ...entries);
  }
  const { edits, unsettled } = suggestions;
  const tried = `Tried ${countOf(edits - unsettled, "edit")}`;
  const open = unsettled > 0 ? ` Time ran out for ${unsettled.toLocaleString("en")} more.` : "";
  say(
    find("suggest-status"),
    "plain",
    `${tried}${letters.size > 0 ? ". Pick one to apply it." : ", and none helps."}${open}`,
  );
}

export function setUpImprove(app: App, player: Player): void {
  const { assessor, board, mode, workbench } = app;
  const searcher = app.newSearcher();
  const newTiles = find("suggest-new-tiles", HTMLInputElement);

  const refresh = (): void => {
    searcher.cancel();
    // Applying an edit removes its button, which must not drop the keyboard at the top of the page.
    if (find("suggestions").contains(document.activeElement))
      find("suggest-status").focus({ preventScroll: true });
    for (const part of [board.layers.survey, board.layers.suggestions, find("suggestions")])
      part.replaceChildren();
    say(find("survey-status"), "plain");
    if (mode.value !== "improve") return;
    say(find("suggest-status"), "busy", "Trying edits…");
    const options = {
      allowsNewTiles: newTiles.checked,
      onProgress: (survey: Survey) => showSurvey(app, survey),
    };
    searcher.run(
      seconds,
      (worker, limits) => worker.improve(playable(workbench.level), { ...limits, ...options }),
      ({ answer, fault }) => {
        if (fault) say(find("suggest-status"), "bad", `${describeFault(fault, "Row")}.`);
        else showSuggestions(app, answer);
      },
    );
  };
  workbench.puzzle.onChange(refresh);
  newTiles.addEventListener("change", refresh);
  mode.watch(refresh);

  const wayToGetStuck = (): string => assessor.findings.value.assessment?.report.stuck_after ?? "";
  assessor.findings.watch(() => (find("show-stuck").hidden = wayToGetStuck() === ""));
  onClick("show-stuck", () => {
    const way = readMoves(wayToGetStuck());
    const names = way.map(describeMove);
    // Getting stuck ignores the limit on moves, but a game on the board cannot.
    const isPlayable = way.length <= (workbench.rules.maxMoves ?? Infinity);
    mode.set("play");
    player.goTo(isPlayable ? way : [], false);
    say(
      find("game-status"),
      "bad",
      isPlayable
        ? `Stuck after ${names.join(", ")}: there is no way to win from here.`
        : `The moves run out first. With no limit, one is stuck after ${names.join(", ")}.`,
    );
    board.element.focus();
  });
}
