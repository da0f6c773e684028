import { button, say } from "../dom";
import type { Fault } from "../library/protocol";
import { describeFault } from "../words";

function select(field: HTMLTextAreaElement, { line, column }: Fault): void {
  const lines = field.value.split("\n");
  const before = Array.from(lines[line - 1] ?? "").slice(0, Math.max(column - 1, 0));
  const start = [...lines.slice(0, line - 1), before.join("")].join("\n").length;
  field.setSelectionRange(start, start + 1);
  field.focus();
}

/** Puts the cause beside the field, with a way to its place in the text. */
export function showTextFault(
  field: HTMLTextAreaElement,
  message: HTMLElement,
  fault?: Fault,
): void {
  field.ariaInvalid = String(!!fault);
  if (!fault) {
    say(message, "plain");
    return;
  }
  say(message, "bad", describeFault(fault));
  if (fault.line > 0)
    message.append(
      " ",
      button({ class: "link" }, () => select(field, fault), "Show me"),
    );
}
