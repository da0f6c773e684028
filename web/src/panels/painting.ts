// Painting on the board, with a pointer or with the keyboard.
import type { App } from "../app";
import { frame, placed, sideMark } from "../board/marks";
import { allDirections, directionOfKey, directions } from "../directions";
import { find, onSecondFinger } from "../dom";
import type { Signal } from "../model/signal";
import { type Side, Sketch } from "../model/sketch";
import { beginStroke, type Brush, type Stroke } from "../model/strokes";

/** The cell that the next stroke would paint or, for a fence, its side. */
class Cursor {
  at: Side = { x: 0, y: 0, side: "R" };

  constructor(
    private readonly board: App["board"],
    private readonly brush: Signal<Brush>,
  ) {}

  moveTo({ x, y, side }: Side): void {
    const { size, layers } = this.board;
    const within = (value: number, count: number): number =>
      Math.max(0, Math.min(value, count - 1));
    this.at = { x: within(x, size.width), y: within(y, size.height), side };
    const marks = this.brush.value.kind === "fence" ? [sideMark(directions[side])] : [];
    layers.cursor.replaceChildren(placed(this.at, frame("cursor"), ...marks));
  }
}

function setUpPointer({ board, workbench, mode }: App, brush: Signal<Brush>, cursor: Cursor): void {
  const { element } = board;
  let drag: { pointer: number; stroke: Stroke; last?: Side; sketch?: Sketch } | undefined;

  const extend = (event: PointerEvent): void => {
    const to = board.pointUnder(event);
    if (drag?.pointer !== event.pointerId || (to.x === drag.last?.x && to.y === drag.last.y))
      return;
    drag.last = to;
    drag.sketch = drag.stroke(to);
    element.classList.add("painting");
    board.show(drag.sketch);
  };

  const cancelDrag = (): void => {
    if (!drag) return;
    drag = undefined;
    element.classList.remove("painting");
    if (mode.value === "edit") board.show(workbench.drawing);
  };

  board.onPress((event) => {
    if (mode.value !== "edit" || drag || event.button === 1) return;
    const from = board.pointUnder(event);
    const stroke = beginStroke(workbench.drawing, brush.value, from, event.button === 2);
    drag = { pointer: event.pointerId, stroke };
    element.setPointerCapture(event.pointerId);
    extend(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (mode.value !== "edit") return;
    cursor.moveTo(board.pointUnder(event));
    extend(event);
  });
  element.addEventListener("pointerup", ({ pointerId }) => {
    if (drag?.pointer !== pointerId) return;
    if (drag.sketch) workbench.edit(drag.sketch.change);
    cancelDrag();
  });
  element.addEventListener("pointercancel", cancelDrag);
  onSecondFinger(cancelDrag);
  element.addEventListener("contextmenu", (event) => {
    if (mode.value === "edit") event.preventDefault();
  });
  // A click leaves the focus off the board, so that the arrow keys go on to play what was drawn.
  element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  // An undo or a new level in mid-stroke must not be painted over with the old drawing.
  workbench.puzzle.onChange(cancelDrag);
}

function describeCell(sketch: Sketch, { x, y }: Side): string {
  const tile = sketch.tileAt({ x, y });
  const onTop = sketch.thingsAt({ x, y }).filter((thing) => !tile?.things.includes(thing));
  const fences = allDirections
    .filter((side) => sketch.hasFence({ x, y, side }))
    .map((side) => `fence ${directions[side].name}`);
  const parts = new Set([tile?.name ?? "unknown tile", ...onTop, ...fences]);
  return `Row ${y + 1}, column ${x + 1}: ${[...parts].join(", ")}`;
}

function setUpKeys({ board, workbench, mode }: App, brush: Signal<Brush>, cursor: Cursor): void {
  const announce = (): void => {
    find("cursor-status").textContent = describeCell(new Sketch(workbench.drawing), cursor.at);
  };

  const dab = (erases = false): void => {
    workbench.edit(
      beginStroke(workbench.drawing, brush.value, cursor.at, erases)(cursor.at).change,
    );
  };

  /** Returns whether the key is one that edits or moves the cursor. */
  const obey = (event: KeyboardEvent): boolean => {
    const { key, shiftKey } = event;
    const side = directionOfKey(event);
    const tile = workbench.tileset.find(key) ?? workbench.tileset.find(key.toUpperCase());
    if (side) {
      const { x, y } = cursor.at;
      const step = shiftKey && brush.value.kind === "fence" ? { x: 0, y: 0 } : directions[side];
      cursor.moveTo({ x: x + step.x, y: y + step.y, side });
      if (shiftKey) dab();
    } else if (key === "Enter" || key === " ") {
      dab();
    } else if (key === "Delete" || key === "Backspace") {
      dab(true);
    } else if (tile) {
      const sketch = new Sketch(workbench.drawing);
      sketch.setTile(cursor.at, tile.symbol);
      workbench.edit(sketch.change);
    } else {
      return false;
    }
    return true;
  };

  board.element.addEventListener("focus", () => {
    cursor.moveTo(cursor.at);
    if (mode.value === "edit") announce();
  });
  board.element.addEventListener("keydown", (event) => {
    if (mode.value !== "edit" || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!obey(event)) return;
    event.preventDefault();
    announce();
  });
}

export function setUpPainting(app: App, brush: Signal<Brush>): void {
  const cursor = new Cursor(app.board, brush);
  setUpPointer(app, brush, cursor);
  setUpKeys(app, brush, cursor);
}
