// The texts and files that a user brings, and the packs that they make.
import type { Content, Fault, Opened } from "tilesolve";

import { faultOf } from "../library/results";
import { countOf, describeFault } from "../words";

export interface Source {
  /** What the library reads. A file's own bytes need not all be UTF-8. */
  content: Content;
  /** What the page shows. */
  text: string;
  /** Empty unless the text is a file's. */
  file: string;
  /** Why it cannot be read at all. */
  fault?: Fault | undefined;
}

const mostBytes = 4 << 20;
const tooLarge = faultOf("this is too large for the playground: the limit is 4 MiB");

export function typed(text: string, file = ""): Source {
  return { content: text, text, file, fault: text.length > mostBytes ? tooLarge : undefined };
}

export async function readFile(file: File): Promise<Source> {
  const refused = (fault: Fault): Source => ({ ...typed("", file.name), fault });
  if (file.size > mostBytes) return refused(tooLarge);
  return file.arrayBuffer().then(
    (content) => ({ content, text: new TextDecoder().decode(content), file: file.name }),
    () => refused(faultOf("the browser cannot read this: is it a folder?")),
  );
}

/** A pack is named after its file, or else after its only level if that has a name. */
export function packNameFor({ file }: Source, { levels }: Opened, origin: string): string {
  if (file) return file.replace(/(?<=.)\.\w+$/, "");
  if (levels.length > 1) return `${origin} levels`;
  return /^(level(#1)?|\s*)$/.test(levels[0].name) ? `${origin} level` : levels[0].name;
}

export function describeFaults({ faults, unreadable, unreadLine }: Opened): string {
  if (unreadLine)
    return `The input goes on after its last data set, at line ${unreadLine}. As in the contest, the rest is not read.`;
  const unfinished = faults.length - unreadable.length;
  return [
    ...(unfinished > 0 ? [`${countOf(unfinished, "level is", "levels are")} not finished.`] : []),
    ...(unreadable.length > 0 ? [`${countOf(unreadable.length, "level")} cannot be shown.`] : []),
    ...faults.slice(0, 3).map((fault) => `${describeFault(fault)}.`),
  ].join(" ");
}
