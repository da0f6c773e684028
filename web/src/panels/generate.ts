// A level made to order, under the rules that are on the board.
import type { App } from "../app";
import { button, find, html, onClick, say } from "../dom";
import type { Draft, Order, Tile } from "../library/protocol";
import { sizeOf } from "../model/drawing";
import { capitalized, countOf } from "../words";
import { tilePicture } from "./palette";

const seconds = 20;
const secondsForHardest = 8;

function input(name: string): HTMLInputElement {
  return find(`order-${name}`, HTMLInputElement);
}

export function setUpGenerate({ workbench, newSearcher }: App): void {
  const searcher = newSearcher();
  const dialog = find("generate-dialog", HTMLDialogElement);
  const status = find("generate-status");
  let counts = new Map<Tile, HTMLInputElement>();
  let listedRules = "";

  const listTiles = (): void => {
    const tiles = workbench.rules.tiles.filter((tile) => !tile.isStart);
    counts = new Map(tiles.map((tile) => [tile, html("input")]));
    find("order-tiles").replaceChildren(
      ...[...counts].map(([tile, field]) =>
        html("label", {}, tilePicture(tile), html("span", {}, tile.name), field),
      ),
    );
  };

  const showSize = (): void => {
    const size = sizeOf(workbench.draft.rows);
    for (const side of ["width", "height"] as const) {
      input(side).value = String(size[side]);
      input(side).disabled = input("keep").checked;
    }
  };

  const readOrder = (): Order => ({
    rules: workbench.draft.rules,
    width: input("width").valueAsNumber,
    height: input("height").valueAsNumber,
    keep: input("keep").checked ? workbench.draft.rows : null,
    moves: input("moves").value.trim(),
    unique: input("unique").checked,
    neverStuck: input("never-stuck").checked,
    hardest: input("hardest").checked,
    tiles: [...counts].flatMap(([{ symbol }, field]) => {
      const count = field.value.trim();
      return count ? [{ symbol, count }] : [];
    }),
    seed: input("seed").value ? input("seed").valueAsNumber : Math.floor(Math.random() * 100_000),
  });

  const accept = ({ name, rows, expect }: Draft): void => {
    workbench.edit({ name, rows, expect, brokenRules: undefined });
    dialog.close();
  };

  onClick("generate", () => {
    if (listedRules !== workbench.draft.rules) listTiles();
    listedRules = workbench.draft.rules;
    showSize();
    say(status, "plain");
    dialog.showModal();
  });
  input("keep").addEventListener("change", showSize);
  dialog.addEventListener("close", () => searcher.cancel());
  workbench.puzzle.onChange(() => dialog.close());

  find("order").addEventListener("submit", (event) => {
    event.preventDefault();
    const order = readOrder();
    say(status, "busy", "Generating…");
    searcher.run(
      "generate",
      { ...order, seconds: order.hardest ? secondsForHardest : seconds },
      ({ answer, fault }) => {
        if (fault) say(status, "bad", `${capitalized(fault.cause)}.`);
        else if (answer.draft) accept(answer.draft);
        else
          say(
            status,
            "bad",
            "No level met the order in time. Ask for less, or give it a larger board. ",
          );
        const nearest = answer?.nearest;
        if (nearest)
          status.append(button({ class: "link" }, () => accept(nearest), "Take the nearest"));
      },
      ({ longest }) =>
        say(status, "busy", `Generating… The longest so far takes ${countOf(longest, "move")}.`),
    );
  });
}
