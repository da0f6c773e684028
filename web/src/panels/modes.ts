// The three modes, and the keys that work anywhere on the page.
import { type App, modes } from "../app";
import type { Player } from "../board/player";
import { directionOfKey } from "../directions";
import { find, onClick } from "../dom";

function isTyping({ target }: KeyboardEvent): boolean {
  const fields = "input:not([type=checkbox]), textarea, select";
  return (
    document.querySelector("dialog[open]") !== null ||
    (target instanceof Element && target.matches(fields))
  );
}

export function setUpModes({ mode, workbench }: App, player: Player): void {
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
    if (event.ctrlKey || event.metaKey) {
      if (key === "z" && !event.shiftKey) return () => (isPlaying ? player : workbench).undo();
      return !isPlaying && (key === "z" || key === "y") ? () => workbench.redo() : undefined;
    }
    const direction = directionOfKey(event);
    if (direction) {
      return () => {
        mode.set("play");
        player.move(direction);
      };
    }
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
