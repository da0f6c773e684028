// Compares the level with its `expect`, as `tilesolve check` does, and offers to update it.
import type { Check } from "tilesolve";

import type { App } from "../app";
import { button, find, say } from "../dom";
import { playable } from "../model/workbench";
import { capitalized } from "../words";

const seconds = 10;

const spell = (value: unknown): string => JSON.stringify(value);

export function setUpExpectation({ newSearcher, workbench }: App): void {
  const searcher = newSearcher();
  const line = find("expectation");

  const show = ({ fields, passing }: Check): void => {
    const broken = fields.filter(({ result }) => result === "failed");
    if (broken.length === 0) {
      const all = fields.map(({ field, expected }) => `${field} = ${spell(expected)}`).join(", ");
      const isSettled = fields.every(({ result }) => result === "passed");
      say(line, "plain", isSettled ? `As expected: ${all}.` : `Not checked in time: ${all}.`);
      return;
    }
    const changes = broken.map(
      ({ field, expected, found }) =>
        `${field} = ${spell(expected)}, but now ${found === null ? "there is none" : spell(found)}`,
    );
    say(line, "bad", `Expected ${changes.join("; ")}. `);
    if (!passing) return;
    const update = (): void => {
      const fault = workbench.edit({ expect: passing });
      if (fault) say(line, "bad", `${capitalized(fault.reason)}.`);
    };
    line.prepend(button({ class: "link" }, update, "Update expectation"), " ");
  };

  let checked: string | undefined;
  workbench.place.watch(() => {
    const { level } = workbench;
    const subject = level.file + (level.brokenRules ?? "");
    if (subject === checked) return;
    checked = subject;
    searcher.cancel();
    const hasExpect = Object.keys(level.expect).length > 0;
    find("expectation-row").hidden = !hasExpect;
    say(line, "plain");
    if (!hasExpect) return;
    searcher.run(
      seconds,
      (worker, limits) => worker.check(playable(level), limits),
      ({ answer, fault }) => {
        if (answer) show(answer);
        else say(line, "plain", `The expectation is not checked: ${fault.reason}.`);
      },
    );
  });
}
