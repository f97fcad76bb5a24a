import { extname } from "node:path";
import { confine } from "./confine.ts";

/** What one scheme hands out: media types by extension, and the content security policy they get. */
export interface Offer {
  readonly types: ReadonlyMap<string, string>;
  readonly policy: string;
  readonly read: (file: string) => Promise<Buffer>;
}

export const imageTypes: ReadonlyMap<string, string> = new Map([
  [".avif", "image/avif"],
  [".gif", "image/gif"],
  [".jpeg", "image/jpeg"],
  [".jpg", "image/jpeg"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".webp", "image/webp"],
]);

export const pageTypes: ReadonlyMap<string, string> = new Map([
  ...imageTypes,
  [".css", "text/css"],
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".woff2", "font/woff2"],
]);

export interface Served {
  readonly statusCode: 200 | 404;
  readonly headers: Record<string, string>;
  readonly data: Buffer;
}

/** Answers with a file from the folder, or with 404 for anything that is not on offer. */
export async function serveFile(
  folder: string | undefined,
  addressPath: string,
  { types, policy, read }: Offer,
): Promise<Served> {
  const file = folder && (await confine(folder, addressPath));
  const type = file && types.get(extname(file).toLowerCase());
  const data = file && type && (await read(file).catch(() => null));
  if (!type || !data) {
    return { statusCode: 404, headers: {}, data: Buffer.alloc(0) };
  }
  const headers = {
    "Content-Type": type,
    "Content-Security-Policy": policy,
    "X-Content-Type-Options": "nosniff",
    // An author who redraws a picture must see the new one.
    "Cache-Control": "no-store",
  };
  return { statusCode: 200, headers, data };
}
