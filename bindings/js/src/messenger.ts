// Carries a call's text into WebAssembly's memory, and its reply's out.
import { InputError } from "./errors.js";

export interface LibraryModule {
  /** These two are new views whenever the memory has grown. */
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _tilesolve_call(message: number, size: number): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Messages up to this size share one buffer. */
const usualRoom = 1 << 16;

export class Messenger {
  private readonly usual: number;
  private view: Uint8Array = new Uint8Array();
  private isBusy = false;

  constructor(private readonly module: LibraryModule) {
    this.usual = module._malloc(usualRoom);
  }

  /** Sends a head and a text as one message, and returns the reply. */
  exchange(head: string, text: string | Uint8Array): string {
    const { module, isBusy } = this;
    const isString = typeof text === "string";
    // One unit of UTF-16 takes at most three bytes.
    const room = 3 * head.length + (isString ? 3 : 1) * text.length;
    const isUsual = room <= usualRoom && !isBusy;
    const message = isUsual ? this.usual : module._malloc(room);
    if (message === 0)
      throw new InputError({ reason: "the text is too large for WebAssembly", line: 0, column: 0 });
    const view = isUsual ? this.usualView() : module.HEAPU8.subarray(message, message + room);
    let size = encoder.encodeInto(isString ? head + text : head, view).written;
    if (!isString) {
      view.set(text, size);
      size += text.length;
    }

    this.isBusy = true; // A caller's `onProgress` may itself make a call.
    const place = module._tilesolve_call(message, size) / 4;
    this.isBusy = isBusy;
    if (!isUsual) module._free(message);
    const reply = module.HEAPU32[place] ?? 0;
    return decoder.decode(module.HEAPU8.subarray(reply, reply + (module.HEAPU32[place + 1] ?? 0)));
  }

  private usualView(): Uint8Array {
    // A view is emptied when the memory grows.
    if (this.view.length === 0)
      this.view = this.module.HEAPU8.subarray(this.usual, this.usual + usualRoom);
    return this.view;
  }
}
