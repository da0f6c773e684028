// For a contest input, the answer to every data set as `tilesolve judge` prints it.
import type { App } from "../app";
import { button, copyText, find, html, onClick, say, setAvailable } from "../dom";
import type { PackLevel } from "../model/pack";
import { openLevel, playable } from "../model/workbench";

const seconds = 10;

export function setUpAnswers({ library, newSearcher, workbench }: App): void {
  const searcher = newSearcher();
  /** An edit makes a new level, which has no answer yet. Null is a level that got none. */
  const answers = new WeakMap<PackLevel, string | null>();
  let cells: HTMLElement[] = [];

  const showAnswer = (level: PackLevel, index: number): void => {
    const answer = answers.get(level);
    const cell = cells[index];
    for (const element of index === workbench.index ? [cell, find("answer")] : [cell]) {
      if (!element) continue;
      element.textContent = answer ?? "";
      element.dataset.blank = answer === null ? "?" : "…";
    }
  };

  const answerNext = (): void => {
    const { head, levels, problem } = workbench.pack;
    const next = [workbench.stored, ...levels].find((level) => !answers.has(level));
    const isComplete = levels.every((level) => typeof answers.get(level) === "string");
    setAvailable("copy-answers", isComplete);
    if (!next || !problem) return;
    const number = levels.indexOf(next) + 1;
    const level = openLevel(library, head, next);
    searcher.run(
      seconds,
      (worker, limits) => worker.judge(playable(level), { problem, number }, limits),
      ({ answer }) => {
        answers.set(next, answer ?? null);
        showAnswer(next, levels.indexOf(next));
        answerNext();
      },
    );
  };

  workbench.place.watch(({ pack: { levels, problem }, index: current }) => {
    searcher.cancel();
    find("answers-section").hidden = find("answer-figure").hidden = !problem;
    say(find("answers-status"), "plain");
    const listed = problem ? levels : [];
    cells = listed.map(() => html("samp"));
    const rows = listed.map(({ name }, index) =>
      button(
        { class: "quiet", "aria-current": String(index === current) },
        () => {
          workbench.select(index);
          find("answers").querySelector<HTMLElement>("[aria-current=true]")?.focus();
        },
        html("span", {}, name),
        cells[index] ?? "",
      ),
    );
    find("answers").replaceChildren(...rows);
    listed.forEach(showAnswer);
    answerNext();
  });

  onClick("copy-answers", () => {
    const output = workbench.pack.levels.map((level) => `${answers.get(level) ?? "?"}\n`).join("");
    void copyText(output).then((isCopied) =>
      say(find("answers-status"), "plain", isCopied ? "Copied." : "The browser would not copy."),
    );
  });
}
