// The level's name and size, its place in a pack, and undo and redo.
import type { App } from "../app";
import { find, html, onClick, say, setAvailable, setValue } from "../dom";
import { cleared, resized, type Size, sizeOf } from "../model/drawing";

function setUpSide({ workbench, choices }: App, side: keyof Size): void {
  const field = find(side, HTMLInputElement);
  const current = (): Size => sizeOf(workbench.draft.rows);
  const resize = (length: number): void => {
    const size = { ...current(), [side]: length };
    if (!Number.isInteger(length) || length < 1) {
      say(find("size-error"), "bad", `The ${side} is a whole number from 1.`);
    } else if (size.width * size.height > choices.mostCells) {
      say(
        find("size-error"),
        "bad",
        `A board has at most ${choices.mostCells.toLocaleString("en")} cells here.`,
      );
    } else {
      say(find("size-error"), "plain");
      workbench.edit({ rows: resized(workbench.draft.rows, workbench.rules, size) });
    }
  };
  field.addEventListener("change", () => resize(field.valueAsNumber));
  onClick(`less-${side}`, () => resize(Math.max(1, current()[side] - 1)));
  onClick(`more-${side}`, () => resize(current()[side] + 1));
  workbench.puzzle.watch(() => {
    setValue(field, String(current()[side]));
    say(find("size-error"), "plain");
  });
}

export function setUpLevelControls(app: App): void {
  const { workbench } = app;
  const name = find("name", HTMLInputElement);
  const levels = find("levels", HTMLSelectElement);

  setUpSide(app, "width");
  setUpSide(app, "height");
  name.addEventListener("input", () => workbench.edit({ name: name.value }, name));
  levels.addEventListener("change", () => workbench.select(levels.selectedIndex));
  onClick("undo", () => workbench.undo());
  onClick("redo", () => workbench.redo());
  onClick("clear", () => workbench.edit({ rows: cleared(workbench.draft.rows, workbench.rules) }));

  workbench.work.watch(({ past, present: { drafts, index }, future }) => {
    setValue(name, workbench.draft.name);
    document.title = `${workbench.draft.name} · tilesolve playground`;
    setAvailable("undo", past.length > 0);
    setAvailable("redo", future.length > 0);
    levels.hidden = drafts.length === 1;
    levels.replaceChildren();
    for (const [place, draft] of drafts.entries()) {
      levels.append(html("option", {}, `${place + 1}/${drafts.length} · ${draft.name}`));
    }
    levels.selectedIndex = index;
  });
}
