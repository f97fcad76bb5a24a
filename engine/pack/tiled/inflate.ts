import { Gunzip, Unzlib } from "fflate";
import { Decompress } from "fzstd";

interface Stream {
  push(bytes: Uint8Array, isLast: boolean): void;
}

type Inflater = new (onData: (bytes: Uint8Array) => void) => Stream;

export const inflaters: ReadonlyMap<string, Inflater> = new Map<
  string,
  Inflater
>([
  ["zlib", Unzlib],
  ["gzip", Gunzip],
  ["zstd", Decompress],
]);

/** Deflate grows at most a thousandfold, so no piece of this size comes to much over a megabyte. */
const piece = 1024;

/** The window that the zstd standard asks every decoder to support. */
const zstdWindow = 8 * 1024 * 1024;

/** The decoder sets aside the window that a frame's header asks for, up to 2 GB, before it gives any data. */
function zstdWindowOf(packed: Uint8Array): number {
  const header = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const flags = header.getUint8(4);
  const isOneSegment = (flags & 0x20) !== 0;
  if (!isOneSegment) {
    return 2 ** (10 + (header.getUint8(5) >> 3));
  }
  // The window is then the content's size, which is small if it takes under four bytes.
  return flags >> 6 < 2
    ? 0
    : header.getUint32(5 + ((1 << (flags & 3)) >> 1), true);
}

/** The inflated bytes, or nothing as soon as there are more than `most`. It throws on damaged data. */
export function inflate(
  Inflater: Inflater,
  packed: Uint8Array,
  most: number,
): Uint8Array | undefined {
  if (Inflater === Decompress && zstdWindowOf(packed) > zstdWindow) {
    return undefined;
  }
  const bytes = new Uint8Array(most);
  let length = 0;
  const stream = new Inflater((more) => {
    const at = length;
    length += more.length;
    // Past the end this throws, which is the only way to stop a stream.
    bytes.set(more, at);
  });
  try {
    for (let at = 0; at < packed.length; at += piece) {
      stream.push(packed.subarray(at, at + piece), at + piece >= packed.length);
    }
  } catch (problem) {
    if (length > most) {
      return undefined;
    }
    throw problem;
  }
  return bytes.subarray(0, length);
}
