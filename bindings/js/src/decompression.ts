// The compressions of Tiled's layer data. pako is a port of zlib, and so checks the same checksums.
import { Decompress } from "fzstd";
import { Z_BUF_ERROR, Z_FINISH, Z_STREAM_END, zlibInflate, zlibInflateInit2, ZStream } from "pako";

import type { Host } from "./host.js";

const zlibOrGzip = 15 + 32;

export const decompression: Host = {
  inflateZlib(packed, output) {
    const stream = new ZStream();
    zlibInflateInit2(stream, zlibOrGzip);
    Object.assign(stream, { input: packed, avail_in: packed.length });
    Object.assign(stream, { output, avail_out: output.length });
    const status = zlibInflate(stream, Z_FINISH);
    if (status === Z_BUF_ERROR) return stream.avail_in === 0 ? "cut short" : "too long";
    return status === Z_STREAM_END && stream.avail_in === 0 ? stream.total_out : "damaged";
  },

  inflateZstd(packed, output) {
    let size = 0;
    try {
      new Decompress((block) => {
        size += block.length;
        output.set(block, size - block.length); // It throws at the end of the output.
      }).push(packed, true);
      return size;
    } catch {
      return size > output.length ? "too long" : "damaged";
    }
  },
};
