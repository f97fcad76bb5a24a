import { expect, test } from "vitest";
import { excerptOf } from "../../electron/transcript.ts";
import { findMatches } from "./search.ts";
import { Transcript } from "./transcript.svelte.ts";

const reply = (...texts) => [
  { style: "prose", spans: texts.map((text) => ({ text })) },
];
const replies = (count) =>
  Array.from({ length: count }, (_, index) => reply(`Reply ${index}`));
const ends = ({ shown }) => [shown[0].index, shown.at(-1).index];

const loaded = (all) =>
  new Transcript(excerptOf(all), () => Promise.resolve(all));

test("no more is drawn at turn 10,000 than at turn 100, and nothing is forgotten", async () => {
  const all = replies(10_000);
  const transcript = new Transcript(excerptOf([]), async () => all);
  for (const text of all) {
    transcript.append(text);
  }
  expect(ends(transcript)).toEqual([9940, 9999]);
  expect(await transcript.recall()).toEqual(all);
});

test("replies that arrive while the others are fetched come once, at the end", async () => {
  const all = replies(103);
  const transcript = new Transcript(excerptOf(all.slice(0, 100)), async () =>
    all.slice(0, 102),
  );
  const recalled = transcript.recall();
  all.slice(100).forEach((text) => transcript.append(text));
  expect(await recalled).toEqual(all);
});

test("sliding stops at both ends", async () => {
  const transcript = loaded(replies(70));
  expect(ends(transcript)).toEqual([40, 69]);
  await transcript.recall();
  transcript.slide(-1);
  expect(ends(transcript)).toEqual([10, 69]);
  transcript.slide(-1);
  expect(ends(transcript)).toEqual([0, 59]);
  transcript.slide(1);
  expect(ends(transcript)).toEqual([10, 69]);
});

test("a reply that arrives while old ones are drawn is the only fresh one", async () => {
  const transcript = loaded(replies(500));
  await transcript.recall();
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
