// Picking a rule set, adding to it, and editing its text.
import type { Change } from "tilesolve";

import { attempt, type Result } from "../library/results";
import type { App } from "../app";
import { find, html, onClick, say } from "../dom";
import { switchRules, variantsOf } from "../model/rule-switch";
import { builtInName, splitRules } from "../model/rule-text";
import { capitalized, describeRules } from "../words";
import type { CodeEditor } from "./code-editor";
import { showTextFault } from "./text-fault";

function setUpPicker({ library, workbench, choices }: App): void {
  const picker = find("rule-set", HTMLSelectElement);
  /** The option of each variant that the level has. */
  let values: string[] = [];

  picker.addEventListener("change", () => {
    const known = values.indexOf(picker.value);
    const to = known < 0 ? choices.ruleSets[picker.selectedIndex]?.text : known;
    if (to !== undefined) workbench.edit(switchRules(library, workbench, to));
  });

  workbench.place.watch(() => {
    const { all } = variantsOf(workbench);
    const customs: string[] = [];
    values = all.map(({ rules, brokenRules }) => {
      const custom = customs.length === 0 ? "custom" : `custom ${customs.length + 1}`;
      const builtIn = brokenRules === undefined ? builtInName(choices, rules) : undefined;
      if (!builtIn) customs.push(custom);
      return builtIn ?? custom;
    });
    const names = [...choices.ruleSets.map(({ name }) => name), ...customs];
    picker.replaceChildren(...names.map((value) => html("option", { value }, capitalized(value))));
    if (customs.length === 0)
      picker.append(html("option", { value: "custom", disabled: "" }, "Custom"));
    picker.value = values[all.findIndex(({ isShown }) => isShown)] ?? "";
    find("rules-summary").textContent = describeRules(workbench.rules);
  });
}

function setUpAdditions({ library, workbench, choices }: App): void {
  const picker = find("addition", HTMLSelectElement);
  const message = find("addition-status");
  for (const [group, titles] of Object.entries(choices.additions)) {
    const options = titles.map((title) => html("option", {}, title));
    picker.append(html("optgroup", { label: capitalized(group) }, ...options));
  }

  /** Returns why it cannot be added, if so. */
  const add = (title: string): string | undefined => {
    const { tileset, level } = workbench;
    if (level.brokenRules !== undefined) return "the rules have an error";
    const { answer, fault } = attempt(() =>
      tileset.retyped(library.editor.addToRules(splitRules(level.rules).own, title), level.rows),
    );
    return (fault ?? workbench.edit(answer))?.reason;
  };

  onClick("add-to-rules", () => {
    const reason = add(picker.value);
    if (reason) say(message, "bad", `${picker.value} cannot be added: ${reason}.`);
    else say(message, "plain", `The rules now have this: ${picker.value.toLowerCase()}.`);
  });
  workbench.puzzle.onChange(() => say(message, "plain"));
}

function setUpEditor({ mode, workbench }: App): void {
  const section = find("rules-editor", HTMLDetailsElement);
  const message = find("rules-error");
  let editor: CodeEditor | undefined;
  let loading: Promise<void> | undefined;

  const read = (text: string): Result<Change> => {
    const change = attempt(() => workbench.tileset.retyped(text, workbench.level.rows));
    const fault = change.answer && workbench.tryEdit(change.answer).fault;
    return fault ? { fault } : change;
  };

  const takeText = (text: string): void => {
    const { answer, fault } = read(text);
    workbench.edit({ ...answer, brokenRules: fault && text }, section);
    // The editor is less than half the window's height, so this leaves all of it in view.
    if (fault) message.scrollIntoView({ block: "nearest" });
  };

  const show = (): void => {
    const { rules, brokenRules } = workbench.level;
    const fault = brokenRules === undefined ? undefined : read(brokenRules).fault;
    editor?.show(brokenRules ?? splitRules(rules).own, fault);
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
  setUpAdditions(app);
  setUpEditor(app);
}
