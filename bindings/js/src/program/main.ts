#!/usr/bin/env node
// The `tilesolve` command. Its main thread starts the program, hears of Ctrl-C as src/cli/interrupt.hpp
// describes, and serves terminals and pipes: only Node.js's own streams get Windows's consoles right.
import { MessageChannel, Worker } from "node:worker_threads";

import { type Request, slots, type Start } from "./shared.js";

const badInput = 2;
const limitReached = 3;
const brokenPipe = 141;
const graceMilliseconds = 750;

const shared = new Int32Array(new SharedArrayBuffer(4 * Object.keys(slots).length));
const { port1: input, port2 } = new MessageChannel();
const start: Start = { words: process.argv.slice(2), shared, input: port2 };
const worker = new Worker(new URL("./program-worker.js", import.meta.url), {
  workerData: start,
  transferList: [port2],
});

let interruptMessage = "tilesolve: interrupted\n";
let chunks: AsyncIterator<Uint8Array, undefined> | undefined;

async function sendInput(): Promise<void> {
  chunks ??= process.stdin[Symbol.asyncIterator]();
  input.postMessage((await chunks.next()).value ?? new Uint8Array());
  Atomics.store(shared, slots.hasInput, 1);
  Atomics.notify(shared, slots.hasInput);
}

function write(descriptor: number, bytes: Uint8Array): void {
  (descriptor === 1 ? process.stdout : process.stderr).write(bytes, (error) => {
    if (error) process.exit(brokenPipe);
    Atomics.sub(shared, slots.unwritten, bytes.length);
    Atomics.notify(shared, slots.unwritten);
  });
}

function exitUnlessGuarded(): void {
  if (Atomics.load(shared, slots.guards) > 0) {
    setTimeout(exitUnlessGuarded, 20);
    return;
  }
  process.stderr.write(interruptMessage);
  // A worker that waits for a named pipe cannot be stopped, and exiting would wait for it.
  setTimeout(() => process.removeAllListeners("SIGINT").kill(process.pid, "SIGINT"), 200);
  worker.once("exit", () => process.exit(limitReached));
  void worker.terminate();
}

process.on("SIGINT", () => {
  if (Atomics.exchange(shared, slots.interrupted, 1) === 1) return;
  setTimeout(exitUnlessGuarded, Atomics.load(shared, slots.isCaught) * graceMilliseconds);
});

// Node.js would exit with 1, which here means "no".
worker.on("error", (error) => {
  process.stderr.write(`tilesolve: internal error: ${error.message}\n`, () =>
    process.exit(badInput),
  );
});

worker.on("message", (request: Request) => {
  if (request === "read") void sendInput();
  else if ("write" in request) write(request.descriptor, request.write);
  else if ("interruptMessage" in request) interruptMessage = request.interruptMessage;
  else process.exit(request.exitStatus);
});
