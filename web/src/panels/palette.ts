// The brushes: the tiles of the rules, and what goes on top of any tile.
import { type Rules, type Thing, things, type Tile } from "tilesolve";

import type { App } from "../app";
import { directionOfKey, directions } from "../directions";
import { button, find, html, imageAddress } from "../dom";
import { splitRules } from "../model/rule-text";
import { Signal } from "../model/signal";
import type { Brush } from "../model/strokes";
import { plainCell, propertyOf, Tileset } from "../model/tileset";

interface Choice {
  brush: Brush;
  name: string;
  picture: string;
  note: (Node | string)[];
}

const thingNotes: Record<Thing, string> = {
  start: "where the hero begins",
  helper: "another piece to move. Paint it again to remove it",
  crate: "pieces push it. Paint it again to remove it",
  goal: "where the hero must stop. Paint it again to remove it",
  target: "wants a crate on it. Paint it again to remove it",
  gem: "must be taken. Paint it again to remove it",
};

export function imageOf(picture: string): HTMLImageElement {
  return html("img", { class: "tile", src: imageAddress(picture), alt: "", draggable: "false" });
}

export function tilePicture(tileset: Tileset, { symbol }: Tile): HTMLImageElement {
  return imageOf(tileset.pictureOf(plainCell(symbol)));
}

/** Leaves out second spellings, and tiles that the brushes for things and fences give. */
function listedTiles(tileset: Tileset): Tile[] {
  const { fenceTiles } = splitRules(tileset.text);
  return tileset.rules.tiles.filter((tile) => {
    const original = tileset.originalOf(tile);
    if (fenceTiles.some(({ symbol }) => symbol === tile.symbol)) return false;
    if (tile.things.some((thing) => tileset.ownTileOf(thing) === original)) return false;
    if (original !== tile) return !propertyOf(tile, "name") || original.name !== tile.name;
    return (tile.things.length === 0 && tile.fence === "") || !tileset.hasBareGround(tile);
  });
}

function tileChoices(tileset: Tileset): Choice[] {
  return listedTiles(tileset).map(({ symbol, name, properties }) => {
    const text = properties
      .filter((property) => !property.startsWith("name "))
      .map((property) => property.replace(/ = true$/, ""))
      .join(", ");
    const key = html("kbd", {}, symbol === " " ? "space" : symbol);
    return {
      brush: { kind: "tile", symbol },
      name,
      picture: tileset.pictureOf(plainCell(symbol)),
      note: [key, " ", html("b", {}, name), text && `: ${text}`],
    };
  });
}

/** These are the same under all rules, and are pictured on floor. */
function topChoices({ library }: App): Choice[] {
  const floor = new Tileset(library, 'extends = "none"\ntiles = { o = {}, f.fence = "DR" }');
  const choice = (brush: Brush, name: string, picture: string, note: string): Choice => ({
    brush,
    name,
    picture,
    note: [html("b", {}, name), `: ${note}`],
  });
  return [
    ...things.map((thing) => {
      const picture = floor.pictureOf({ ...plainCell("o"), things: [thing] });
      return choice({ kind: "thing", thing }, thing, picture, thingNotes[thing]);
    }),
    choice(
      { kind: "fence" },
      "fence",
      floor.pictureOf(plainCell("f")),
      "a thin wall on a cell's side. Paint it again to remove it",
    ),
  ];
}

/** A win need not count goals, targets or gems, and then painting one changes nothing. */
function isIdle(brush: Brush, { win }: Rules): boolean {
  const counts: Partial<Record<Thing, boolean>> = {
    goal: win.goal,
    target: win.targets,
    gem: win.gems,
  };
  return brush.kind === "thing" && counts[brush.thing] === false;
}

/** The arrow keys choose the brush beside the one that has the focus. */
function chooseWithArrows(event: KeyboardEvent): void {
  const direction = directionOfKey(event);
  if (!direction) return;
  event.preventDefault();
  const choices = [...find("brushes").querySelectorAll("button")];
  const from = choices.find((choice) => choice === event.target);
  if (!from) return;
  const { x, y } = directions[direction];
  const line = y === 0 ? choices : choices.filter((one) => one.offsetLeft === from.offsetLeft);
  const next = line[line.indexOf(from) + x + y];
  next?.focus();
  next?.click();
}

/** Returns the brush that is chosen. */
export function setUpPalette(app: App): Signal<Brush> {
  const { workbench } = app;
  const brush = new Signal<Brush>({ kind: "tile", symbol: "" });
  const buttonsFor = (choices: Choice[]): Map<Choice, HTMLElement> =>
    new Map(
      choices.map((one) => {
        const content = [imageOf(one.picture), html("span", {}, one.name)];
        return [one, button({ title: one.name }, () => brush.set(one.brush), ...content)];
      }),
    );
  const onTop = buttonsFor(topChoices(app));
  let tiles = buttonsFor([]);
  let shown: Tileset | undefined;

  const isChosen = (choice: Choice): boolean =>
    JSON.stringify(choice.brush) === JSON.stringify(brush.value);

  const showBrush = (): void => {
    for (const [choice, element] of [...tiles, ...onTop]) {
      element.ariaPressed = String(isChosen(choice));
      if (isChosen(choice)) find("brush").replaceChildren(...choice.note);
    }
    if (isIdle(brush.value, workbench.rules))
      find("brush").append(". It counts only if the rules list it under ", html("code", {}, "win"));
  };

  find("on-top").append(...onTop.values());
  workbench.puzzle.watch(() => {
    const { tileset } = workbench;
    if (tileset === shown) return;
    shown = tileset;
    tiles = buttonsFor(tileChoices(tileset));
    find("palette").replaceChildren(...tiles.values());
    if (![...tiles.keys(), ...onTop.keys()].some(isChosen)) {
      const listed = listedTiles(tileset);
      const obstacle = listed.find((tile) => !tile.isGround && tile.things.length === 0);
      brush.set({ kind: "tile", symbol: (obstacle ?? listed[0])?.symbol ?? "" });
    }
    showBrush();
  });
  brush.onChange(showBrush);
  find("brushes").addEventListener("keydown", chooseWithArrows);
  return brush;
}
