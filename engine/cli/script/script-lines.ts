import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { readFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { causeOf } from "../../node/file-error.ts";
import { CommandFailure, exitCodes, type Terminal } from "../terminal.ts";

export async function openScript(
  path: string,
  { stdin }: Terminal,
): Promise<Readable> {
  try {
    return path === "-" ? stdin : Readable.from(await readFile(path));
  } catch (error) {
    throw new CommandFailure(
      `cannot read the script ${path}: ${causeOf(error)}`,
      exitCodes.wrongCall,
    );
  }
}

async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | null = null;
  let head = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    // A byte-order mark can arrive in pieces, but a line must not wait for more.
    head = Buffer.concat([head, chunk]);
    if (head.length >= 3 || head.includes("\n")) {
      decoder = new TextDecoder(getBOMEncoding(head) ?? "utf-8");
      yield decoder.decode(head, { stream: true });
    }
  }
  yield decoder?.decode() ?? (getBOMEncoding(head) ? "" : head.toString());
}

function withoutReturn(line: string): string {
  return line.endsWith("\r") ? line.slice(0, -1) : line;
}

/** Gives, each time, all the lines that have arrived. */
export async function* scriptLines(
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<string[]> {
  let unfinished = "";
  for await (const text of decode(chunks)) {
    const [first = "", ...others] = text.split("\n");
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? "";
    yield lines.map(withoutReturn);
  }
  if (unfinished) {
    yield [withoutReturn(unfinished)];
  }
}
