import type { Fault } from "tilesolve";

import { button, say } from "../dom";
import { describeFault } from "../words";

/** The library counts columns in code points, and the browser in UTF-16 units. */
export function offsetOf(text: string, { line, column }: Fault): number {
  const lines = text.split("\n");
  const index = Math.max(line - 1, 0);
  const before = Array.from(lines[index] ?? "").slice(0, Math.max(column - 1, 0));
  return Math.min([...lines.slice(0, index), before.join("")].join("\n").length, text.length);
}

export function selectFault(field: HTMLTextAreaElement, fault: Fault): void {
  const start = offsetOf(field.value, fault);
  field.setSelectionRange(start, start + 1);
  field.focus();
  const lineHeight = parseFloat(getComputedStyle(field).lineHeight);
  field.scrollTop = fault.line * lineHeight - field.clientHeight / 2;
}

/** Shows the cause, with a button that goes to its place in the text. No fault clears it. */
export function showTextFault(
  message: HTMLElement,
  fault: Fault | undefined,
  goTo: (fault: Fault) => void,
): void {
  if (!fault) {
    say(message, "plain");
    return;
  }
  say(message, "bad", describeFault(fault));
  if (fault.line > 0)
    message.append(
      " ",
      button({ class: "link" }, () => goTo(fault), "Show me"),
    );
}
