import { faultOf, type Result } from "../library/results";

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
  return `${pageAddress()}#level=${escaped}`;
}

/** The level file in a link, if the text is one. */
export function linkedText(link: string): Result<string> | undefined {
  const [, escaped] = /^\s*\w+:[^\s#]*#level=(\S*)\s*$/.exec(link) ?? [];
  if (escaped === undefined) return undefined;
  try {
    return { answer: decodeURIComponent(escaped) };
  } catch {
    return { fault: faultOf("the link is not percent-encoded UTF-8: was it cut short?") };
  }
}
