import type { Tilesolve } from "tilesolve";

import { html } from "./dom";
import { fileOf, type Pack } from "./model/pack";

export function fileName(title: string, extension: string): string {
  const bare = title.replace(/\.(toml|txt|xsb|sok|slc|tm[xj])$/i, "");
  const words = bare.match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  return `${Array.from(words.join("-").toLowerCase()).slice(0, 60).join("")}.${extension}`;
}

/** Returns the name. */
export function download(content: BlobPart, name: string): string {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

export function downloadPack(library: Tilesolve, pack: Pack): string {
  return download(fileOf(library, pack), fileName(pack.name, "toml"));
}
