import { expect, test } from "vitest";
import { findMatches } from "./search.ts";
import { Transcript } from "./transcript.svelte.ts";

const reply = (...texts) => [
  { style: "prose", spans: texts.map((text) => ({ text })) },
];
const replies = (count) =>
  Array.from({ length: count }, (_, index) => reply(`Reply ${index}`));
const ends = ({ shown }) => [shown[0].index, shown.at(-1).index];

test("no more is drawn at turn 10,000 than at turn 100, and nothing is forgotten", () => {
  const transcript = new Transcript([]);
  for (const text of replies(10_000)) {
    transcript.append(text);
  }
  expect(ends(transcript)).toEqual([9940, 9999]);
  expect(transcript.replies).toHaveLength(10_000);
});

test("sliding stops at both ends", () => {
  const transcript = new Transcript(replies(70));
  transcript.slide(-1);
  expect(ends(transcript)).toEqual([0, 59]);
  transcript.slide(1);
  expect(ends(transcript)).toEqual([10, 69]);
});

test("a reply that arrives while old ones are drawn is the only fresh one", () => {
  const transcript = new Transcript(replies(500));
  transcript.showAround(3);
  transcript.append(reply("News"));
  expect(ends(transcript)).toEqual([460, 500]);
  expect(transcript.shown.filter(({ fresh }) => fresh)).toHaveLength(1);
});

test.each([
  ["OIL LAMP", ["An oil ", "lamp", "."], 3, 11],
  ["it's", ["“It’s late.”"], 1, 5],
  ["(lit)", ["lamp (lit)"], 5, 10],
  ["a-b \\", ["a-b \\"], 0, 5],
  ["cat", ["İstanbul cat"], 9, 12],
])("search finds %s", (words, texts, from, to) => {
  expect(findMatches([reply("Nothing."), reply(...texts)], words)).toEqual([
    { reply: 1, paragraph: 0, from, to },
  ]);
});

test("a blank search finds nothing", () => {
  expect(findMatches([reply("a b")], " ")).toEqual([]);
});
