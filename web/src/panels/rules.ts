// Picking a rule set, and editing its text.
import type { Fault } from "tilesolve";

import { attempt } from "../library/results";
import type { App } from "../app";
import { find, html, onClick, say } from "../dom";
import { switchRules } from "../model/rule-switch";
import { capitalized, describeRules } from "../words";
import type { CodeEditor } from "./code-editor";
import { showTextFault } from "./text-fault";

function setUpPicker({ library, workbench, choices: { ruleSets } }: App): void {
  const picker = find("rule-set", HTMLSelectElement);
  const custom = html("option", { value: "custom" }, "Custom");
  picker.append(
    ...ruleSets.map(({ name }) => html("option", { value: name }, capitalized(name))),
    custom,
  );
  const builtInWith = (rules: string): string | undefined =>
    ruleSets.find(({ text }) => text === rules)?.name;
  const earlierCustomRules = (): string | undefined =>
    workbench.stored.drawings?.find(({ rules }) => !builtInWith(rules))?.rules;

  picker.addEventListener("change", () => {
    const rules = ruleSets[picker.selectedIndex]?.text ?? earlierCustomRules();
    if (rules === undefined) return;
    const switched = switchRules(library, workbench.level, workbench.stored.drawings ?? [], rules);
    workbench.edit({ ...switched, rules, brokenRules: undefined });
  });

  workbench.puzzle.watch(({ rules, brokenRules }) => {
    custom.disabled = earlierCustomRules() === undefined;
    picker.value = builtInWith(brokenRules ?? rules) ?? custom.value;
    find("rules-summary").textContent = describeRules(workbench.rules);
  });
}

function setUpEditor({ library, mode, workbench }: App): void {
  const section = find("rules-editor", HTMLDetailsElement);
  const message = find("rules-error");
  let editor: CodeEditor | undefined;
  let loading: Promise<void> | undefined;

  // The board keeps its symbols: a tile that is gone may be back in a few keystrokes.
  const takeText = (rules: string): void => {
    workbench.edit(
      faultIn(rules) ? { brokenRules: rules } : { rules, brokenRules: undefined },
      section,
    );
  };

  const faultIn = (rules: string): Fault | undefined =>
    attempt(() => library.editor.describeRules(rules)).fault ?? workbench.tryEdit({ rules }).fault;

  const show = (): void => {
    const { rules, brokenRules } = workbench.level;
    const fault = brokenRules === undefined ? undefined : faultIn(brokenRules);
    editor?.show(brokenRules ?? rules, fault);
    find("rules-field").ariaInvalid = String(!!fault);
    find("show-rules-error").hidden = !fault;
    showTextFault(message, fault, goToFault);
    if (fault) section.open = true;
  };

  const load = async (): Promise<void> => {
    try {
      const { CodeEditor } = await import("./code-editor");
      const attributes = {
        id: "rules-text",
        "aria-label": "Rules as TOML",
        "aria-describedby": message.id,
      };
      editor = new CodeEditor(find("rules-field"), attributes, takeText);
      show();
      section.scrollIntoView({ block: "nearest" });
    } catch {
      loading = undefined;
      say(message, "bad", "The editor could not be loaded. Are you offline?");
    }
  };

  const goToFault = (): void => {
    mode.set("edit");
    section.open = true;
    void (loading ??= load()).then(() => editor?.goToFault());
  };

  section.addEventListener("toggle", () => {
    if (section.open) loading ??= load();
  });
  onClick("show-rules-error", goToFault);
  workbench.puzzle.watch(show);
}

export function setUpRules(app: App): void {
  setUpPicker(app);
  setUpEditor(app);
}
