// The three modes, and the keys that work anywhere on the page.
import { type App, modes } from "../app";
import type { Player } from "../board/player";
import { directionOfKey, directions } from "../directions";
import { find, onClick } from "../dom";
import type { Point } from "../model/drawing";
import { kindOf, wait } from "../moves";
import type { Steering } from "./steering";

/** The diagonals are the corners of a number pad. */
const stepKeys: Partial<Record<string, Point>> = {
  home: { x: -1, y: -1 },
  pageup: { x: 1, y: -1 },
  end: { x: -1, y: 1 },
  pagedown: { x: 1, y: 1 },
  w: wait,
};

function isIn({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function isUndoOrRedo({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && ["z", "y"].includes(key.toLowerCase());
}

function isTyping(event: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  // A size field's own undo would put back the number, but not the cells that were cut off.
  if (isUndoOrRedo(event) && isIn(event, ".stepper, select")) return false;
  return isIn(event, "input:not([type=checkbox]), textarea, select, [contenteditable]");
}

export function setUpModes({ mode, workbench }: App, player: Player, steering: Steering): void {
  for (const name of modes) onClick(`mode-${name}`, () => mode.set(name));
  mode.watch((current) => {
    document.body.dataset.mode = current;
    for (const name of modes) {
      find(`mode-${name}`).ariaPressed = String(name === current);
      find(`panel-${name}`).hidden = name !== current;
    }
    find("board").setAttribute("aria-describedby", current === "edit" ? "edit-keys" : "play-keys");
  });

  const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
    const key = event.key.toLowerCase();
    const isPlaying = mode.value === "play";
    if (isUndoOrRedo(event))
      return () => find(key === "z" && !event.shiftKey ? "undo" : "redo").click();
    if (event.ctrlKey || event.metaKey) return undefined;
    const direction = directionOfKey(event);
    if (direction && !isIn(event, "#panel-edit, #answers")) {
      return () => {
        mode.set("play");
        steering.pressArrow(directions[direction], event.shiftKey);
      };
    }
    const step = stepKeys[key];
    if (isPlaying && step && kindOf(workbench.rules, step)) return () => player.moveChosen(step);
    if (player.pieceCount > 1 && /^\d$/.test(key)) return () => player.choose(Number(key));
    if (player.pieceCount > 1 && key === "c")
      return () => player.choose((player.chosen.value + 1) % player.pieceCount);
    const id = { z: "undo-move", backspace: "undo-move", r: "restart", h: "hint", n: "next-step" }[
      key
    ];
    return isPlaying && id ? () => find(id).click() : undefined;
  };

  // After a choice by pointer, the arrow keys should play and not go on through the list.
  let usesPointer = false;
  addEventListener("pointerdown", () => (usesPointer = true));
  addEventListener("change", ({ target }) => {
    if (usesPointer && target instanceof HTMLSelectElement && !target.closest("dialog"))
      target.blur();
  });

  addEventListener("keydown", (event) => {
    usesPointer = false;
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  });
}
