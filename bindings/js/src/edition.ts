// The package comes in three editions, each a part of the next. build.js sets `EDITION`, and leaves
// out the code that it does not use.
import type { Call } from "./connection.js";
import { editorOver } from "./editor.js";
import { type Disk, libraryOver } from "./library.js";
import { playOver } from "./playing.js";

export function editionOver(call: Call, disk?: Disk): object {
  if (EDITION === "play") return playOver(call);
  else
    return {
      ...libraryOver(call, disk),
      ...(EDITION === "library" && { editor: editorOver(call) }),
    };
}
