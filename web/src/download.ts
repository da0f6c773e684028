import type { Tilesolve } from "tilesolve";

import { html } from "./dom";
import { fileOf, type Pack } from "./model/pack";

const mediaTypes = { toml: "application/toml", svg: "image/svg+xml" };

/** Returns the name of the file, which is made from `title`. */
export function download(text: string, title: string, extension: keyof typeof mediaTypes): string {
  const words = title.replace(/\.(toml|txt)$/i, "").match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  const name = `${words.join("-").toLowerCase().slice(0, 60)}.${extension}`;
  const href = URL.createObjectURL(new Blob([text], { type: mediaTypes[extension] }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

export function downloadPack(library: Tilesolve, pack: Pack): string {
  return download(fileOf(library, pack), pack.name, "toml");
}
