// The worker's end of standard input, output and error, where they are terminals or pipes.
import { parentPort, receiveMessageOnPort } from "node:worker_threads";

import { type Request, slots, type Start } from "./shared.js";

/** The worker waits when it is this far ahead of a slow reader. */
const mostUnwritten = 1 << 20;

export class StandardStreams {
  private unread: Uint8Array = new Uint8Array();

  constructor(private readonly start: Start) {}

  read(into: Uint8Array): number {
    const { shared, input } = this.start;
    if (this.unread.length === 0 && into.length > 0) {
      Atomics.store(shared, slots.hasInput, 0);
      this.ask("read");
      Atomics.wait(shared, slots.hasInput, 0);
      this.unread = receiveMessageOnPort(input)?.message as Uint8Array;
    }
    const taken = this.unread.subarray(0, into.length);
    into.set(taken);
    this.unread = this.unread.subarray(taken.length);
    return taken.length;
  }

  write(descriptor: number, bytes: Uint8Array): number {
    this.waitForOutput(mostUnwritten);
    Atomics.add(this.start.shared, slots.unwritten, bytes.length);
    // A view would take all of WebAssembly's memory with it.
    if (bytes.length > 0) this.ask({ write: bytes.slice(), descriptor });
    return bytes.length;
  }

  exit(exitStatus: number): void {
    this.waitForOutput(0);
    this.ask({ exitStatus });
  }

  private waitForOutput(most: number): void {
    const { shared } = this.start;
    for (let left; (left = Atomics.load(shared, slots.unwritten)) > most;)
      Atomics.wait(shared, slots.unwritten, left);
  }

  private ask(request: Request): void {
    parentPort?.postMessage(request);
  }
}
