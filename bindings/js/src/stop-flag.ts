// How the owner of a worker stops its search, though a busy worker reads no messages. Where threads
// can share memory, it sets a number. A page without the headers for that revokes the address of a
// blob instead, which the worker reads now and then.

export type StopFlag = Int32Array | string;

export function newStopFlag(): StopFlag {
  return typeof SharedArrayBuffer === "function"
    ? new Int32Array(new SharedArrayBuffer(4))
    : URL.createObjectURL(new Blob());
}

/** It also frees the flag. */
export function raise(flag: StopFlag): void {
  if (typeof flag === "string") URL.revokeObjectURL(flag);
  else Atomics.store(flag, 0, 1);
}

export function isRaised(flag: StopFlag): boolean {
  if (typeof flag !== "string") return Atomics.load(flag, 0) !== 0;
  const request = new XMLHttpRequest();
  request.open("GET", flag, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** Returns a test that a search can afford to make all the time. */
export function watch(flag: StopFlag): () => boolean {
  if (typeof flag !== "string") return () => isRaised(flag);
  const millisecondsBetweenReads = 10;
  let lastRead = performance.now();
  let wasRaised = false;
  return () => {
    if (!wasRaised && performance.now() - lastRead > millisecondsBetweenReads) {
      wasRaised = isRaised(flag);
      lastRead = performance.now();
    }
    return wasRaised;
  };
}
