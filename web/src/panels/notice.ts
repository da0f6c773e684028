import { button, find, say } from "../dom";

/** A warning that stays until it is dismissed. */
export function showNotice(text: string): void {
  const notice = find("notice");
  say(
    notice,
    "bad",
    text,
    " ",
    button({ class: "link" }, () => say(notice, "plain"), "Dismiss"),
  );
}
