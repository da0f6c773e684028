// Values in the browser's Web Storage. Any use of it throws if it is full or switched off, and the
// page then does without.
import { attempt } from "../library/results";

export type StorageName = "sessionStorage" | "localStorage";

export function storedKeys(storage: StorageName): string[] {
  return attempt(() => Object.keys(window[storage])).answer ?? [];
}

export function readStored(storage: StorageName, key: string): string | undefined {
  return attempt(() => window[storage].getItem(key)).answer ?? undefined;
}

export function writeStored(storage: StorageName, key: string, value: string): void {
  attempt(() => window[storage].setItem(key, value));
}

export function removeStored(storage: StorageName, key: string): void {
  attempt(() => window[storage].removeItem(key));
}
