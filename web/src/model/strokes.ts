// What one drag of a brush does to a sketch.
import type { Thing } from "tilesolve";

import { type Drawing, lineBetween, type Point } from "./drawing";
import { type Side, Sketch } from "./sketch";

export type Brush =
  { kind: "tile"; symbol: string } | { kind: "thing"; thing: Thing } | { kind: "fence" };

/** Takes the next place of the pointer, and returns the drawing as it is then. */
export type Stroke = (to: Side) => Sketch;

function along(sketch: Sketch, from: Point, paint: (point: Point) => void): (to: Point) => Sketch {
  let last = from;
  return (to) => {
    lineBetween(last, to).forEach(paint);
    last = to;
    return sketch;
  };
}

/** Dragging the start moves it, and leaves the tiles on its way. */
function carry(drawing: Drawing, put: (sketch: Sketch, to: Point) => void): Stroke {
  return (to) => {
    const sketch = new Sketch(drawing);
    put(sketch, to);
    return sketch;
  };
}

/** A fence keeps to the line of the grid that it began on, since no hand drags straight. */
function fenceStroke(sketch: Sketch, from: Side, erases: boolean): Stroke {
  const removes = erases || sketch.hasFence(from);
  const extend = along(sketch, from, ({ x, y }) => {
    if (removes) sketch.removeFence({ x, y, side: from.side });
    else sketch.addFence({ x, y, side: from.side });
  });
  return ({ x, y }) => extend("LR".includes(from.side) ? { x: from.x, y } : { x, y: from.y });
}

/** A stroke of a thing or a fence that begins on one removes them, and so does one that `erases`. */
export function beginStroke(drawing: Drawing, brush: Brush, from: Side, erases = false): Stroke {
  const sketch = new Sketch(drawing);
  if (brush.kind === "fence") return fenceStroke(sketch, from, erases);
  if (erases) return along(sketch, from, (point) => sketch.paintTile(point, sketch.ground));
  if (brush.kind === "tile") {
    return drawing.tileset.find(brush.symbol)?.things.includes("start")
      ? carry(drawing, (fresh, to) => fresh.paintTile(to, brush.symbol))
      : along(sketch, from, (point) => sketch.paintTile(point, brush.symbol));
  }
  const { thing } = brush;
  if (thing === "start") return carry(drawing, (fresh, to) => fresh.addThing(to, thing));
  return sketch.thingsAt(from).includes(thing)
    ? along(sketch, from, (point) => sketch.removeThing(point, thing))
    : along(sketch, from, (point) => sketch.addThing(point, thing));
}
