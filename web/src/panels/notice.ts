import type { App } from "../app";
import { button, find, say, type Tone } from "../dom";

function clearNotice(): void {
  say(find("notice"), "plain");
  find("notice-room").style.minHeight = "";
}

/** A word about what was just opened. It stays until it is dismissed, or the board changes. */
export function showNotice(tone: Tone, ...content: (Node | string)[]): void {
  say(find("notice"), tone, ...content, " ", button({ class: "link" }, clearNotice, "Dismiss"));
}

export function setUpNotice({ workbench }: App): void {
  const room = find("notice-room");
  let shown = workbench.place.value;
  workbench.place.onChange((place) => {
    if (place.pack.id !== shown.pack.id || place.index !== shown.index) {
      clearNotice();
    } else if (place.pack.levels !== shown.pack.levels) {
      // Its room stays, so that the board does not move between two strokes.
      room.style.minHeight = `${room.getBoundingClientRect().height}px`;
      say(find("notice"), "plain");
    }
    shown = place;
  });
}
