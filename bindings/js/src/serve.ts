// The inside of a worker.
import { connect } from "./connection.js";
import { editorOver } from "./editor.js";
import { InputError } from "./errors.js";
import { libraryOver } from "./library.js";
import type { AllSearches, FromWorker, SearchMessage, ToWorker } from "./messages.js";

/** Returns the function that takes the owner's messages. */
export function serve(post: (message: FromWorker) => void): (message: ToWorker) => void {
  let searches: AllSearches;

  const run = ({ name, json, isWatched }: SearchMessage): unknown => {
    const subjects = JSON.parse(json) as (object | null)[];
    const onProgress = isWatched ? (news: unknown) => post({ news }) : undefined;
    const options = { ...subjects.pop(), onProgress };
    return Reflect.apply(searches[name], undefined, [
      ...subjects.map((one) => one ?? undefined),
      options,
    ]);
  };

  const answer = async (message: ToWorker): Promise<FromWorker> => {
    if ("name" in message) return { answer: run(message) };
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
