// One instance of the compiled library, and the calls into it. wasm/library/call.hpp is their other
// side.
import create from "@wasm/library.mjs";

import { checkListener, isPlain, mapOf, optionsOf, plain, textOf } from "./arguments.js";
import { decompression } from "./decompression.js";
import { type Fault, InputError } from "./errors.js";
import { filesIn, type FileSource } from "./files.js";
import { instantiate, type LibraryHost } from "./host.js";
import { Messenger } from "./messenger.js";
import type { PuzzlePlayer } from "./puzzle-player.js";
import type { LevelLike, Watched } from "./types.js";

export interface Extras {
  /** It may be long, so it goes beside the request and is not escaped. */
  readonly text?: string | Uint8Array | undefined;
  readonly files?: FileSource;
  readonly player?: PuzzlePlayer;
  readonly onProgress?: ((news: never) => void) | undefined;
}

export interface Reply {
  readonly answer: unknown;
  readonly text: string;
}

/**
 * Throws InputError for bad input, and TypeError for a request of the wrong shape. A request may be
 * JSON text already.
 */
export type Call = (command: string, request: object | string, extras?: Extras) => Reply;

const noFiles = filesIn({});

export function writeRequest(request: object): string {
  const json = isPlain(request) ? JSON.stringify(request) : undefined;
  // Half of a surrogate pair comes out as an escape, which C++ cannot read.
  return json === undefined || json.includes("\\ud") ? JSON.stringify(plain(request)) : json;
}

let latest = { rules: "", request: writeRequest({ level: { rules: "" } }) };

/** Returns the request that gives only a level's rules, which a loop over many levels repeats. */
export function rulesRequest(rules: string): string {
  if (rules !== latest.rules)
    latest = { rules: textOf(rules, "rules"), request: writeRequest({ level: { rules } }) };
  return latest.request;
}

function errorOf(json: string): Error {
  const fault = JSON.parse(json) as Fault & { kind: "input" | "type" | "internal" };
  if (fault.kind === "input") return new InputError(fault);
  return fault.kind === "type" ? new TypeError(fault.reason) : new Error(fault.reason);
}

export async function connect(code: WebAssembly.Module, isStopped = () => false): Promise<Call> {
  const host: LibraryHost = {
    ...(EDITION !== "play" && decompression),
    isStopped,
    files: noFiles,
    notify: () => true,
    player: undefined,
  };
  const module = await instantiate((instantiateWasm) => create({ host, instantiateWasm }), code);
  const messenger = new Messenger(module);

  return (command, request, { text = "", files = noFiles, onProgress, player } = {}) => {
    // A caller's `onProgress`, or a puzzle's code, may itself make a call.
    const { notify: outer, player: outerPlayer } = host;
    const thrown: unknown[] = player?.thrown ?? [];
    host.player = player;
    host.files = files;
    host.notify = (json) => {
      try {
        onProgress?.(JSON.parse(json) as never);
      } catch (error) {
        thrown.push(error);
      }
      return thrown.length === 0;
    };
    const json = typeof request === "string" ? request : writeRequest(request);
    const reply = messenger.exchange(`${command}\n${json}\n`, text);
    host.notify = outer;
    host.player = outerPlayer;
    if (thrown.length > 0) throw thrown[0];
    if (reply.startsWith("!")) throw errorOf(reply.slice(1));
    const end = reply.indexOf("\n");
    return {
      answer: end > 0 ? JSON.parse(reply.slice(0, end)) : undefined,
      text: reply.slice(end + 1),
    };
  };
}

/** Makes a call with the user's options. Their listener stays in JavaScript. */
export function callWith(
  call: Call,
  command: string,
  request: object,
  given?: object,
  extras?: Extras,
): Reply {
  const options = optionsOf<Watched<never>>(given);
  const { onProgress } = options;
  checkListener(onProgress, "onProgress");
  const sent = "onProgress" in options ? { ...options, onProgress: onProgress && true } : options;
  return call(command, { ...request, options: sent }, { ...extras, onProgress });
}

/** Makes a call about one level. `more` has the request's other fields. */
export function callOn(
  call: Call,
  command: string,
  level: LevelLike,
  options?: object,
  more?: object,
): Reply {
  const text = mapOf(level);
  const { rules = "standard", placed } = level;
  if (options === undefined && !more && !placed?.length)
    return call(command, rulesRequest(rules), { text });
  return callWith(call, command, { level: { rules, placed }, ...more }, options, { text });
}
