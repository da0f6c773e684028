// Picking a rule set, and editing its text.
import type { App } from "../app";
import { find, html, setValue } from "../dom";
import { answerOf } from "../library/connect";
import type { Draft } from "../library/protocol";
import { withSymbols } from "../model/drawing";
import { capitalized, describeRules } from "../words";
import { showTextFault } from "./text-fault";

export function setUpRules({ library, workbench, choices: { ruleSets } }: App): void {
  const picker = find("rule-set", HTMLSelectElement);
  const field = find("rules-text", HTMLTextAreaElement);
  const custom = html("option", { value: "custom", disabled: "" }, "Custom");
  picker.append(
    ...ruleSets.map(({ name }) => html("option", { value: name }, capitalized(name))),
    custom,
  );

  // A pick loses the tiles that the new rules lack, so picks in a row all start from one drawing.
  let picks: { first: Draft; last: Draft } | undefined;
  picker.addEventListener("change", () => {
    const to = ruleSets[picker.selectedIndex]?.text;
    if (to === undefined) return;
    const first = picks?.last === workbench.draft ? picks.first : workbench.draft;
    const standIns = new Map(answerOf(library("changeRules", { from: first.rules, to })));
    workbench.edit({ rules: to, brokenRules: undefined, rows: withSymbols(first.rows, standIns) });
    picks = { first, last: workbench.draft };
  });

  // The board keeps its symbols: a tile that is gone may be back in a few keystrokes.
  field.addEventListener("input", () => {
    const rules = field.value;
    const { fault } = library("describeRules", { rules });
    workbench.edit(fault ? { brokenRules: rules } : { rules, brokenRules: undefined }, field);
  });

  workbench.puzzle.watch(({ rules, brokenRules }) => {
    const text = brokenRules ?? rules;
    setValue(field, text);
    picker.value = ruleSets.find((ruleSet) => ruleSet.text === text)?.name ?? custom.value;
    find("rules-summary").textContent = describeRules(workbench.rules);
    const fault =
      brokenRules === undefined ? undefined : library("describeRules", { rules: text }).fault;
    showTextFault(field, find("rules-error"), fault);
    if (fault) find("rules-editor", HTMLDetailsElement).open = true;
  });
}
