import { faultOf, type Result } from "../library/results";

const prefix = "#level=";

/** Browsers and chat programs cut or refuse addresses that are much longer. */
export const longestLink = 500_000;

export function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}

export function linkTo(levelFile: string): string {
  // Programs that find links in text often take these marks for the end of one.
  const escaped = encodeURIComponent(levelFile).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return pageAddress() + prefix + escaped;
}

/** The level file in the page's address, if it has one. */
export function linkedText(): Result<string> | undefined {
  if (!location.hash.startsWith(prefix)) return undefined;
  try {
    return { answer: decodeURIComponent(location.hash.slice(prefix.length)) };
  } catch {
    return { fault: faultOf("the link is not percent-encoded UTF-8: was it cut short?") };
  }
}
