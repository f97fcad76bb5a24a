import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import type { Place } from "./diagnostic.ts";

/** Honours a byte-order mark, and throws on bytes that are not text unless it is told to be `lossy`. */
export function decode(bytes: Uint8Array, lossy = false): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", {
    fatal: !lossy,
  }).decode(bytes);
}

/** A file's text, which can say where in it an offset is. */
export class SourceText {
  readonly text: string;
  private lineStarts: number[] | undefined;

  constructor(
    readonly file: string,
    text: string,
  ) {
    this.text = text.replace(/\r\n?/gu, "\n");
  }

  place(offset: number): Place {
    this.lineStarts ??= [
      0,
      ...[...this.text.matchAll(/\n/gu)].map(({ index }) => index + 1),
    ];
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      [low, high] =
        (this.lineStarts[middle] ?? 0) <= offset
          ? [middle, high]
          : [low, middle];
    }
    return {
      file: this.file,
      line: low + 1,
      column: offset - (this.lineStarts[low] ?? 0) + 1,
    };
  }
}

/** A place that is worked out only if a message needs it. */
export interface Spot {
  readonly source: SourceText;
  readonly offset: number;
}

export function placeOf({ source, offset }: Spot): Place {
  return source.place(offset);
}
