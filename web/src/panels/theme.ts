import { onClick } from "../dom";

const key = "tilesolve.theme";

/** The page follows the system until the user picks light or dark. */
export function setUpTheme(): void {
  const { style } = document.documentElement;
  let storage: Storage | undefined;
  try {
    storage = localStorage;
  } catch {
    // Storage is switched off, so a choice lasts for this visit.
  }
  style.colorScheme = storage?.getItem(key) ?? "";
  onClick("theme", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const other = system === "dark" ? "light" : "dark";
    style.colorScheme = style.colorScheme === other ? "" : other;
    storage?.setItem(key, style.colorScheme);
  });
}
