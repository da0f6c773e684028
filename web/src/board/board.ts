import { find, svg } from "../dom";
import type { Rules, Tile } from "../library/protocol";
import { type Point, type Rows, type Size, sizeOf, symbolsOf } from "../model/drawing";
import { TileCanvas } from "./tile-canvas";

/** A cell's side in the overlay's units, as in the library's pictures. */
export const cellSide = 48;

/** For a symbol that the rules no longer have. */
const unknownTile = `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="0 0 48 48">
<path d="M0 0h48v48H0z" fill="#fde3e3" stroke="#e9b0b0"/>
<text x="24" y="33" font-size="26" font-family="sans-serif" text-anchor="middle" fill="#c92a2a">?</text></svg>`;

/** The tiles, and layers over them that the panels draw in. */
export class Board {
  readonly element = find("board");
  readonly layers = {
    route: svg("g", { id: "route" }),
    survey: svg("g", { id: "survey" }),
    suggestions: svg("g", { id: "suggested-cells" }),
    fault: svg("g", { id: "faulty-cell" }),
    game: svg("g", { id: "game" }),
    cursor: svg("g", { id: "cursor" }),
  };
  size: Size = { width: 1, height: 1 };
  private readonly overlay = find("overlay", SVGSVGElement);
  private readonly canvas = new TileCanvas(find("tiles", HTMLCanvasElement));

  constructor() {
    this.overlay.append(...Object.values(this.layers));
  }

  /** With `changed` it is the board of a game, in which those cells have changed. */
  show(rows: Rows, rules: Rules, changed?: ReadonlySet<number>): void {
    const { width, height } = (this.size = sizeOf(rows));
    this.element.style.setProperty("--columns", String(width));
    this.element.style.setProperty("--rows", String(height));
    this.element.dataset.edge = rules.edge;
    this.overlay.setAttribute("viewBox", `0 0 ${width * cellSide} ${height * cellSide}`);

    const tiles = new Map(rules.tiles.map((tile) => [tile.symbol, tile.pictures]));
    const lookOf = (cell: number): keyof Tile["pictures"] => {
      if (!changed) return "drawn";
      return changed.has(cell) ? "changed" : "inPlay";
    };
    const pictures = symbolsOf(rows.join("")).map(
      (symbol, cell) => tiles.get(symbol)?.[lookOf(cell)] ?? unknownTile,
    );
    this.canvas.show(this.size, pictures);
  }

  pointOf(cell: number): Point {
    return { x: cell % this.size.width, y: Math.floor(cell / this.size.width) };
  }

  /** It may be off the board. */
  pointUnder({ clientX, clientY }: PointerEvent): Point {
    const box = this.overlay.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.left) / box.width) * this.size.width),
      y: Math.floor(((clientY - box.top) / box.height) * this.size.height),
    };
  }
}
