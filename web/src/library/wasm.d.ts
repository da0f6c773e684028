/** What Emscripten makes of web/bridge. */
declare module "@wasm/tilesolve.mjs" {
  const createBridge: import("./connect").CreateBridge;
  export default createBridge;
}
