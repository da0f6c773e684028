// Takes the compiled library as its first message, and then one search at a time.
import createBridge from "@wasm/tilesolve.mjs";

import { connect } from "./connect";
import type { Searches } from "./protocol";

interface Call {
  command: keyof Searches;
  request: Searches[keyof Searches]["request"];
}

onmessage = ({ data: code }: MessageEvent<WebAssembly.Module>) => {
  connect(createBridge, code).then((library) => {
    onmessage = ({ data: { command, request } }: MessageEvent<Call>) => {
      postMessage(library(command, request, (news) => postMessage({ news })));
    };
    postMessage("ready");
  }, reportError);
};
