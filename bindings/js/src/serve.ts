// The inside of a worker.
import { connect } from "./connection.js";
import { editionOver } from "./edition.js";
import { InputError } from "./errors.js";
import type { Tilesolve } from "./index.js";
import type { AllSearches, FromWorker, SearchMessage, ToWorker } from "./messages.js";
import { importPuzzle } from "./puzzle-module.js";
import type { PuzzleSearches } from "./puzzles.js";
import { isRaised, watch } from "./stop-flag.js";

/** Returns the function that takes the owner's messages. */
export function serve(post: (message: FromWorker) => void): (message: ToWorker) => void {
  let searches: AllSearches & PuzzleSearches;
  let seesFlags = false;
  let isStopped = (): boolean => false;

  const run = async ({ name, json, puzzle, isWatched }: SearchMessage): Promise<unknown> => {
    if (!(name in searches)) throw new TypeError(`this edition of the package has no ${name}`);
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
    if ("name" in message) {
      if (seesFlags) isStopped = watch(message.flag);
      return { answer: await run(message) };
    }
    seesFlags = !isRaised(message.flag);
    searches = editionOver(await connect(message.code, () => isStopped())) as never;
    Object.assign(searches, (searches as Partial<Tilesolve>).editor);
    return { isReady: true };
  };

  return (message) => {
    answer(message).then(post, (failure: unknown) =>
      post(failure instanceof InputError ? { fault: failure.toJSON() } : { failure }),
    );
  };
}
