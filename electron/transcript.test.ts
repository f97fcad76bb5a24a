import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testFolder } from "../engine/node/test-folder.ts";
import { writeTranscript } from "./transcript.ts";

const replies = [
  [{ style: "room", spans: [{ text: "Hall" }] }],
  [
    { style: "input", spans: [{ text: "take lamp" }] },
    { style: "prose", spans: [{ text: "Taken", strong: true }, { text: "." }] },
  ],
];

test("writes the story as plain text", async () => {
  const path = join(testFolder(), "story.txt");
  expect(await writeTranscript(path, replies)).toEqual({
    ok: true,
    value: path,
  });
  expect(readFileSync(path, "utf8")).toBe("Hall\n\n> take lamp\n\nTaken.\n");
});

test("names the cause of a failure", async () => {
  const path = join(testFolder(), "gone", "story.txt");
  expect(await writeTranscript(path, replies)).toMatchObject({
    reason: `Writing ${path} failed: no such file or directory.`,
  });
});
