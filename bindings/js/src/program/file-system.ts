// Emscripten hands the program's system calls on to Node.js. This mends where that falls short.
import { type BigIntStats, fstatSync, lstatSync, statSync } from "node:fs";
import { isatty } from "node:tty";

import { unlessRefused } from "../node/disk.js";
import type { StandardStreams } from "./standard-streams.js";

interface Stream {
  readonly fd: number;
  /** The system's own descriptor. */
  readonly nfd: number;
  tty: boolean;
  seekable: boolean;
}

type Transfer = (
  stream: Stream,
  memory: Int8Array,
  start: number,
  length: number,
  position?: number,
) => number;

interface FileSystem {
  getStream: (descriptor: number) => Stream;
  open: (path: string, flags: number, mode: number) => Stream;
  read: Transfer;
  write: Transfer;
  stat: (path: string, isOfLink?: boolean) => { ino: number | bigint };
  fstat: (descriptor: number) => { ino: number | bigint };
}

export interface Program {
  readonly FS: FileSystem;
  readonly ENV: Record<string, string | undefined>;
  callMain(words: string[]): number;
}

export function mendFileSystem(system: FileSystem, streams: StandardStreams): void {
  const { open, read, write, stat, fstat } = system;

  const served = [0, 1, 2].map((descriptor) => {
    // Emscripten takes all three for terminals.
    system.getStream(descriptor).tty = isatty(descriptor);
    const status = unlessRefused(() => fstatSync(descriptor));
    const isOnDisk =
      status && (status.isFile() || status.isDirectory() || status.isCharacterDevice());
    return isatty(descriptor) || !isOnDisk;
  });
  system.read = (stream, memory, start, length, position) =>
    served[stream.fd]
      ? streams.read(new Uint8Array(memory.buffer, start, length))
      : read(stream, memory, start, length, position);
  system.write = (stream, memory, start, length, position) =>
    served[stream.fd]
      ? streams.write(stream.fd, new Uint8Array(memory.buffer, start, length))
      : write(stream, memory, start, length, position);

  // It takes every file that it opens for one with positions, which a pipe has not.
  system.open = (path, flags, mode) => {
    const stream = open(path, flags, mode);
    const status = fstatSync(stream.nfd);
    return Object.assign(stream, { seekable: status.isFile() || status.isDirectory() });
  };

  // Windows's file ids have 64 bits. As doubles, those of two files can be equal.
  const exact = { bigint: true } as const;
  const idOf = ({ ino }: BigIntStats): object => ({ ino: BigInt.asIntN(64, ino) });
  system.stat = (path, isOfLink) =>
    Object.assign(
      stat(path, isOfLink),
      idOf(isOfLink ? lstatSync(path, exact) : statSync(path, exact)),
    );
  system.fstat = (descriptor) =>
    Object.assign(fstat(descriptor), idOf(fstatSync(system.getStream(descriptor).nfd, exact)));
}
