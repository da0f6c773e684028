// The dialog that generates a batch of levels, and shows them as thumbnails to pick from.
import type { Generated, Level, Order, Tilesolve } from "tilesolve";

import type { App } from "../app";
import { button, find, html, imageAddress, onClick, say, type Tone } from "../dom";
import { sizeOf } from "../model/drawing";
import { newPack } from "../model/pack";
import { capitalized, countOf } from "../words";
import { OrderForm } from "./order-form";

const seconds = 20;
const secondsForHardest = 8;
const secondsForPack = 60;

function thumbnail({ editor }: Tilesolve, level: Level, pick: () => void): HTMLElement {
  const { moves, difficulty = "?" } = level.expect;
  const src = imageAddress(editor.drawBoard(level));
  return button(
    {},
    pick,
    // The size gives the picture its shape before it has loaded, so that the dialog can scroll to it.
    html("img", { src, ...sizeOf(level.rows), alt: "", draggable: "false" }),
    html("b", {}, level.name),
    html("small", {}, `par ${String(moves)} · difficulty ${String(difficulty)}`),
  );
}

function describeBatch(
  { levels, nearestMiss }: Generated,
  { count = 1, keep }: Order,
): [Tone, string] {
  if (levels.length === 0) {
    const nearest = nearestMiss ? " This one came nearest." : "";
    return [
      "bad",
      `No such level was found in time. Ask for less, or give it a larger board.${nearest}`,
    ];
  }
  const shortfall =
    levels.length < count ? `Time ran out after ${levels.length} of ${count}. ` : "";
  const effect = keep
    ? "Pick one to fill in your drawing. Undo takes that back."
    : "Pick one to open it. The batch becomes a new pack in My levels, and your level stays.";
  return ["plain", shortfall + effect];
}

export function setUpGenerate(app: App): void {
  const { library, myLevels, workbench } = app;
  const searcher = app.newSearcher();
  const form = new OrderForm(app);
  const dialog = find("generate-dialog", HTMLDialogElement);
  const status = find("generate-status");
  const thumbnails = find("batch");

  const showStatus = (tone: Tone, text: string): void => {
    thumbnails.replaceChildren();
    say(status, tone, text);
  };

  const showBatch = (batch: Generated, order: Order): void => {
    const levels =
      batch.levels.length === 0 && batch.nearestMiss ? [batch.nearestMiss] : batch.levels;
    const pick = ({ rows, placed, expect }: Level, index: number): void => {
      if (order.keep) {
        workbench.edit({ rows, placed, expect });
        showBatch(batch, order); // The others still fit the drawing, and can be tried in turn.
      } else {
        const opened = library.editor.open(library.writeLevels(levels), "", { rules: "" });
        myLevels.bringIn(newPack(`Generated ${batch.seed}`, opened), index);
      }
      dialog.close();
    };
    showStatus(...describeBatch(batch, order));
    thumbnails.append(
      ...levels.map((one, index) => thumbnail(library, one, () => pick(one, index))),
    );
  };

  onClick("generate", () => {
    // A batch that is still on show keeps the order that it was made to.
    if (!thumbnails.hasChildNodes()) {
      form.followLevel();
      showStatus("plain", "");
    }
    dialog.showModal();
  });
  dialog.addEventListener("close", () => searcher.cancel());
  // A batch that was made around one drawing must not be picked over another.
  workbench.puzzle.onChange(() => {
    thumbnails.replaceChildren();
    dialog.close();
  });

  find("order").addEventListener("submit", (event) => {
    event.preventDefault();
    const order = form.read();
    showStatus("busy", "Generating…");
    status.scrollIntoView({ block: "nearest" });
    const onProgress: Order["onProgress"] = ({ found, longest }) => {
      const progress = order.hardest
        ? `The longest so far takes ${countOf(longest, "move")}.`
        : `Found ${found} of ${order.count}.`;
      showStatus("busy", `Generating… ${progress}`);
    };
    searcher.run(
      order.hardest ? secondsForHardest : order.pack ? secondsForPack : seconds,
      (worker, limits) => worker.generate({ ...order, ...limits, onProgress }),
      ({ answer, fault }) => {
        if (fault) showStatus("bad", `${capitalized(fault.reason)}.`);
        else showBatch(answer, order);
        status.scrollIntoView({ block: "start" });
      },
    );
  });
}
