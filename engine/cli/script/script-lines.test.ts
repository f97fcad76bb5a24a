import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { scriptLines } from "./script-lines.ts";

async function linesOf(chunks) {
  const lines = [];
  for await (const batch of scriptLines(Readable.from(chunks))) {
    lines.push(...batch);
  }
  return lines;
}

const lines = ["take café", "", "say 🕯"];
const marked = `\ufeff${lines.join("\r\n")}\r\n`;

describe.each([
  ["UTF-8", Buffer.from(`${lines.join("\n")}\n`)],
  ["UTF-8 without a last line break", Buffer.from(lines.join("\n"))],
  ["UTF-8 with a mark and CRLF", Buffer.from(marked)],
  ["UTF-16LE", Buffer.from(marked, "utf16le")],
  ["UTF-16BE", Buffer.from(marked, "utf16le").swap16()],
])("%s", (_name, bytes) => {
  test("in one piece", async () => {
    expect(await linesOf([bytes])).toEqual(lines);
  });

  test("a byte at a time", async () => {
    const chunks = [...bytes].map((byte) => Buffer.of(byte));
    expect(await linesOf(chunks)).toEqual(lines);
  });
});

test("scripts too short to hold a mark", async () => {
  expect(await linesOf([])).toEqual([]);
  expect(await linesOf([Buffer.from("n")])).toEqual(["n"]);
  expect(await linesOf([Buffer.from("\n")])).toEqual([""]);
  expect(await linesOf([Buffer.of(0xff, 0xfe)])).toEqual([]);
});
