// The inside of a worker.
import { connect } from "./connection.js";
import { editorOver } from "./editor.js";
import { InputError } from "./errors.js";
import { libraryOver } from "./library.js";
import type { AllSearches, FromWorker, SearchMessage, ToWorker } from "./messages.js";
import { importPuzzle } from "./puzzle-module.js";
import type { PuzzleSearches } from "./puzzles.js";

/** Returns the function that takes the owner's messages. */
export function serve(post: (message: FromWorker) => void): (message: ToWorker) => void {
  let searches: AllSearches & PuzzleSearches;

  const run = async ({ name, json, puzzle, isWatched }: SearchMessage): Promise<unknown> => {
    const subjects = JSON.parse(json) as (object | null)[];
    if (puzzle) subjects[0] = (await importPuzzle(puzzle)) as object;
    const onProgress = isWatched ? (news: unknown) => post({ news }) : undefined;
    const options = { ...subjects.pop(), onProgress };
    return Reflect.apply(searches[name], undefined, [
      ...subjects.map((one) => one ?? undefined),
      options,
    ]);
  };

  const answer = async (message: ToWorker): Promise<FromWorker> => {
    if ("name" in message) return { answer: await run(message) };
    const call = await connect(message.code);
    searches = { ...libraryOver(call), ...editorOver(call) };
    return { isReady: true };
  };

  return (message) => {
    answer(message).then(post, (failure: unknown) =>
      post(failure instanceof InputError ? { fault: failure.toJSON() } : { failure }),
    );
  };
}
