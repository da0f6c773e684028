import type { CellToDraw, Rules, Tile, Tilesolve } from "tilesolve";

import { attempt } from "../library/results";

/** For a symbol that the rules do not have. */
const unknownTile = `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="0 0 48 48">
<path d="M0 0h48v48H0z" fill="#fde3e3" stroke="#e9b0b0"/>
<text x="24" y="33" font-size="26" font-family="sans-serif" text-anchor="middle" fill="#c92a2a">?</text></svg>`;

export function plainCell(symbol: string): CellToDraw {
  return { symbol, things: [], look: "drawn", helper: 0 };
}

function keyOf({ symbol, things, look, helper }: CellToDraw): string {
  return [symbol, look, helper, ...things].join();
}

function haveSameProperties(one: Tile, other: Tile): boolean {
  return (
    one.ground === other.ground &&
    one.fence === other.fence &&
    one.things.join() === other.things.join()
  );
}

/** The tiles of one rule file, and their pictures. */
export class Tileset {
  readonly rules: Rules;
  private readonly bySymbol: Map<string, Tile>;
  private readonly pictures = new Map<string, string>();

  constructor(
    private readonly library: Tilesolve,
    readonly text: string,
  ) {
    this.rules = library.editor.describeRules(text);
    this.bySymbol = new Map(this.rules.tiles.map((tile) => [tile.symbol, tile]));
    this.draw(this.rules.tiles.map(({ symbol }) => plainCell(symbol)));
  }

  find(symbol: string | undefined): Tile | undefined {
    return symbol === undefined ? undefined : this.bySymbol.get(symbol);
  }

  /** The first tile that plays just as this one does. */
  originalOf(tile: Tile): Tile {
    return this.rules.tiles.find((other) => haveSameProperties(other, tile)) ?? tile;
  }

  /** As SVG. */
  pictureOf(cell: CellToDraw): string {
    if (!this.bySymbol.has(cell.symbol)) return unknownTile;
    if (!this.pictures.has(keyOf(cell))) this.draw([cell]);
    return this.pictures.get(keyOf(cell)) ?? unknownTile;
  }

  /** Adds a tile that is the ground of `like` with a fence, unless the rules have no room. */
  withFencedTile({ symbol: like }: Tile, fence: string): Tileset | undefined {
    const { answer } = attempt(() => this.library.editor.addFencedTile(this.text, like, fence));
    return answer === undefined ? undefined : new Tileset(this.library, answer);
  }

  private draw(cells: CellToDraw[]): void {
    const pictures = this.library.editor.drawCells(this.text, cells);
    cells.forEach((cell, index) => this.pictures.set(keyOf(cell), pictures[index] ?? unknownTile));
  }
}
