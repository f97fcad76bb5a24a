import { fromBase64 } from "@exodus/bytes/base64.js";
import { childrenOf, type Element } from "./element.ts";
import { MapFault } from "./fault.ts";
import { inflate, inflaters } from "./inflate.ts";

/** A tile's number, with its flip bits. */
export function gidOf(value: unknown, holder: Element): number {
  const gid =
    typeof value === "string" && /^\s*-?\d+\s*$/u.test(value)
      ? Number(value)
      : value;
  // Some exporters write a flipped tile as a signed number.
  if (typeof gid !== "number" || (gid >>> 0 !== gid && (gid | 0) !== gid)) {
    const shown = typeof value === "string" ? value.trim() : value;
    throw new MapFault(
      holder.spot,
      `${JSON.stringify(shown).slice(0, 40)} is not the number of a tile.`,
    );
  }
  return gid >>> 0;
}

function unpack(
  holder: Element,
  compression: string,
  count: number,
): Uint32Array {
  const inflater = inflaters.get(compression);
  if (compression !== "" && inflater === undefined) {
    throw new MapFault(
      holder.spot,
      `The compression "${compression}" is unknown. Use zlib, gzip, zstd or none.`,
    );
  }
  let bytes: Uint8Array | undefined;
  try {
    const packed = fromBase64(holder.text.replace(/\s/gu, ""));
    bytes = inflater ? inflate(inflater, packed, 4 * count) : packed;
  } catch {
    throw new MapFault(
      holder.spot,
      `These tiles are damaged: they are not valid base64${inflater ? ` of ${compression} data` : ""}.`,
    );
  }
  if (bytes === undefined) {
    throw new MapFault(
      holder.spot,
      `This data inflates to more than the ${count} tiles that it has room for.`,
    );
  }
  if (bytes.length % 4 !== 0) {
    throw new MapFault(
      holder.spot,
      "These tiles are damaged: they end in the middle of one.",
    );
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(bytes.length / 4).map((_, index) =>
    view.getUint32(4 * index, true),
  );
}

function listed(holder: Element, encoding: string): readonly unknown[] {
  if (holder.cells !== undefined) {
    return holder.cells;
  }
  if (encoding === "csv") {
    const text = holder.text.trim().replace(/,$/u, "");
    return text === "" ? [] : text.split(",");
  }
  if (encoding === "") {
    return childrenOf(holder, "tile").map(
      (tile) => tile.attributes.get("gid") ?? 0,
    );
  }
  throw new MapFault(
    holder.spot,
    `The encoding "${encoding}" is unknown. Use csv or base64.`,
  );
}

/** The tiles in `holder`, which is a layer's `data` or a chunk of it. */
export function cellsOf(
  data: Element,
  holder: Element,
  width: number,
  height: number,
): Uint32Array {
  const encoding = data.attributes.get("encoding") ?? "";
  const count = width * height;
  const cells =
    encoding === "base64" && holder.cells === undefined
      ? unpack(holder, data.attributes.get("compression") ?? "", count)
      : Uint32Array.from(listed(holder, encoding), (value) =>
          gidOf(value, holder),
        );
  if (cells.length !== count) {
    throw new MapFault(
      holder.spot,
      `There are ${cells.length} tiles here, but ${width} by ${height} makes ${count}.`,
    );
  }
  return cells;
}
