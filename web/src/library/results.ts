// Bad input is part of the page's everyday work, so it is passed on as a value.
import { type Fault, InputError } from "tilesolve";

export type Result<Answer> = { answer: Answer; fault?: never } | { fault: Fault; answer?: never };

export function faultOf(reason: string): Fault {
  return { reason, line: 0, column: 0 };
}

export function faultIn(error: unknown): Fault {
  if (error instanceof InputError) return error;
  return faultOf(error instanceof Error ? error.message : String(error));
}

/** Runs a call of the library that may refuse its input. */
export function attempt<Answer>(call: () => Answer): Result<Answer> {
  try {
    return { answer: call() };
  } catch (error) {
    return { fault: faultIn(error) };
  }
}
