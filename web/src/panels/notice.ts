import type { App } from "../app";
import { button, find, say, type Tone } from "../dom";

function clearNotice(): void {
  say(find("notice"), "plain");
}

/** A word about what was just opened. It stays until it is dismissed or another level opens. */
export function showNotice(text: string, tone: Tone = "bad"): void {
  say(find("notice"), tone, text, " ", button({ class: "link" }, clearNotice, "Dismiss"));
}

export function setUpNotice({ workbench }: App): void {
  let shown = workbench.place.value;
  workbench.place.onChange((place) => {
    if (place.pack.id !== shown.pack.id || place.index !== shown.index) clearNotice();
    shown = place;
  });
}
