// Runs the C++ program, and answers what wasm/program asks of its system.
import { fsyncSync, readFileSync } from "node:fs";
import { devNull } from "node:os";
import { sep } from "node:path";
import { parentPort, workerData } from "node:worker_threads";

import create from "@wasm/program.mjs";

import { decompression } from "../decompression.js";
import { instantiate } from "../host.js";
import { disk, portablePath, unlessRefused } from "../node/disk.js";
import { mendFileSystem, type Program } from "./file-system.js";
import { type Request, slots, type Start } from "./shared.js";
import { StandardStreams } from "./standard-streams.js";
import { expandWildcards } from "./wildcards.js";

const start = workerData as Start;
const { shared } = start;

/** C++ takes "C:/a" for a relative path, and so has put the current folder before it. */
function fromLastDrive(path: string): string {
  return sep === "/" ? path : path.replace(/^.*\/(?=[a-z]:\/)/i, "");
}

const host = {
  ...decompression,
  // Node.js would take Windows's NUL for the name of a file.
  portablePath: (word: string) => portablePath(sep !== "/" && /^nul$/i.test(word) ? devNull : word),
  expandWildcards,
  realPath: (path: string) => disk.find(fromLastDrive(path)),
  sync: (descriptor: number): boolean =>
    unlessRefused(() => {
      fsyncSync(program.FS.getStream(descriptor).nfd);
      return true;
    }) ?? false,
  catchInterrupts: () => Atomics.store(shared, slots.isCaught, 1),
  wasInterrupted: () => Atomics.load(shared, slots.interrupted) === 1,
  setInterruptMessage: (interruptMessage: string) =>
    parentPort?.postMessage({ interruptMessage } satisfies Request),
  addGuards: (count: number) => Atomics.add(shared, slots.guards, count),
};

const preRun = ({ ENV }: Program): void => void Object.assign(ENV, process.env);
const program: Program = await instantiate(
  (instantiateWasm) => create({ host, instantiateWasm, preRun }),
  new WebAssembly.Module(readFileSync(new URL("./program.wasm", import.meta.url))),
);
const streams = new StandardStreams(start);
mendFileSystem(program.FS, streams);
streams.exit(program.callMain(start.words));
