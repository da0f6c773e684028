import type { Look, Thing } from "tilesolve";

import { find, svg } from "../dom";
import { type Drawing, type Point, type Size, sizeOf, symbolsOf } from "../model/drawing";
import type { Side } from "../model/sketch";
import { propertyOf } from "../model/tileset";
import { TileCanvas } from "./tile-canvas";

/** A cell's side in the overlay's units, as in the library's pictures. */
export const cellSide = 48;

/** How the cells of a game have changed since its start. */
export interface Changes {
  readonly looks: Map<number, Look>;
  readonly symbols: Map<number, string>;
  readonly burning: ReadonlySet<number>;
}

const occupants: Thing[] = ["start", "helper", "crate"];

function picturesOf({ tileset, rows, placed }: Drawing, changes: Changes | undefined): string[] {
  const looks = changes?.looks;
  const { width } = sizeOf(rows);
  const symbols = symbolsOf(rows.join("")).map(
    (drawn, cell) => changes?.symbols.get(cell) ?? drawn,
  );
  const onTop = new Map<number, Thing[]>();
  for (const { thing, x, y } of placed.filter((one) => one.x < width))
    onTop.set(y * width + x, [...(onTop.get(y * width + x) ?? []), thing]);
  const has = (cell: number, thing: Thing): boolean =>
    !!onTop.get(cell)?.includes(thing) || !!tileset.find(symbols[cell])?.things.includes(thing);

  // An unfinished drawing has no game that could tell which plates are held down.
  const { tiles } = tileset.rules;
  const plates = new Map(tiles.map((tile) => [tile.symbol, propertyOf(tile, "plate")]));
  const held = new Set<string | undefined>();
  symbols.forEach((symbol, cell) => {
    const plate = plates.get(symbol);
    if (plate && occupants.some((thing) => has(cell, thing))) held.add(plate);
  });
  const signalled = tiles.filter((tile) => held.has(propertyOf(tile, "gate")));
  const drawn = (symbol: string): Look =>
    signalled.some((tile) => tile.symbol === symbol) ? "signalled" : "drawn";

  const plainPictures = new Map<string, string>();
  let helpers = 0;
  return symbols.map((symbol, cell) => {
    const isBurning = changes?.burning.has(cell) ?? false;
    const isPlain = !onTop.has(cell) && !looks?.has(cell);
    const key = isBurning ? `burning ${symbol}` : symbol;
    const known = isPlain && plainPictures.get(key);
    if (known) return known;
    const hasHelper = has(cell, "helper");
    const picture = tileset.pictureOf({
      symbol,
      things: onTop.get(cell) ?? [],
      look: looks ? (looks.get(cell) ?? "ground") : drawn(symbol),
      // Past the limit on helpers, a number for each would only slow the drawing down.
      helper: hasHelper && !looks && helpers < 255 ? ++helpers : 0,
      isBurning,
    });
    if (isPlain && !hasHelper) plainPictures.set(key, picture);
    return picture;
  });
}

/** The tiles, and layers over them that the panels draw in. */
export class Board {
  readonly element = find("board");
  readonly layers = {
    route: svg("g", { id: "route" }),
    survey: svg("g", { id: "survey" }),
    suggestions: svg("g", { id: "suggested-cells" }),
    fault: svg("g", { id: "faulty-cell" }),
    game: svg("g", { id: "game" }),
    ends: svg("g", { id: "ends" }),
    aim: svg("g", { id: "aim" }),
    cursor: svg("g", { id: "cursor" }),
  };
  size: Size = { width: 1, height: 1 };
  private readonly overlay = find("overlay", SVGSVGElement);
  private readonly canvas = new TileCanvas(find("tiles", HTMLCanvasElement));

  constructor() {
    this.overlay.append(...Object.values(this.layers));
    // A quick stroke would end in a fling, and Chromium spends the next tap on stopping that.
    this.element.addEventListener("touchmove", (event) => {
      const isStroke = getComputedStyle(this.element).touchAction !== "auto";
      if (isStroke && event.touches.length === 1 && event.cancelable) event.preventDefault();
    });
  }

  /** A mouse's press waits for `mousedown`, which the stray half of a double click never reaches. */
  onPress(action: (event: PointerEvent) => void): void {
    let latest: PointerEvent | undefined;
    this.element.addEventListener("pointerdown", (event) => {
      latest = event;
      if (event.isPrimary && event.pointerType !== "mouse") action(event);
    });
    this.element.addEventListener("mousedown", () => {
      if (latest?.pointerType === "mouse") action(latest);
    });
  }

  /** With `changes` it is the ground of a game, whose pieces, crates and gates go in a layer. */
  show(drawing: Drawing, changes?: Changes): void {
    const { width, height } = (this.size = sizeOf(drawing.rows));
    this.element.style.setProperty("--columns", String(width));
    this.element.style.setProperty("--rows", String(height));
    this.element.dataset.edge = drawing.tileset.rules.edge;
    this.overlay.setAttribute("viewBox", `0 0 ${width * cellSide} ${height * cellSide}`);
    this.canvas.show(this.size, picturesOf(drawing, changes));
  }

  pointOf(cell: number): Point {
    return { x: cell % this.size.width, y: Math.floor(cell / this.size.width) };
  }

  /** The cell under a pointer, which may be off the board, and its nearest side. */
  pointUnder({ clientX, clientY }: PointerEvent): Side {
    const box = this.overlay.getBoundingClientRect();
    const column = ((clientX - box.left) / box.width) * this.size.width;
    const row = ((clientY - box.top) / box.height) * this.size.height;
    const [x, y] = [Math.floor(column), Math.floor(row)];
    const [across, down] = [column - x - 0.5, row - y - 0.5];
    if (Math.abs(across) > Math.abs(down)) return { x, y, side: across > 0 ? "R" : "L" };
    return { x, y, side: down > 0 ? "D" : "U" };
  }
}
