import { expect, test } from "vitest";
import { recentNews } from "./news.ts";

const replies = (...texts) =>
  texts.map((text, index) => ({
    index,
    fresh: true,
    text: [{ style: "prose", spans: [{ text }] }],
  }));
const shown = (all, lastRead = -1, elsewhere = []) =>
  recentNews(all, lastRead, new Set(elsewhere)).map(({ index }) => index);

test("a long message is shown whole, and gives way to the next", () => {
  const long = "word ".repeat(200);
  expect(shown(replies("Short.", long))).toEqual([1]);
  expect(shown(replies(long, "Short.", "Shorter."))).toEqual([1, 2]);
});

test("what has been read, or is on the tutorial's card, is left out", () => {
  expect(shown(replies("Old.", "Click.", "New."), 0, ["Click."])).toEqual([2]);
});

test("a tally gives way to a later one of the same thing", () => {
  const notes = [
    "Gold (5/100)",
    "Houses (1/5)",
    "+5 XP",
    "+9 XP",
    "Gold (9/100)",
  ];
  const text = notes.map((note) => ({
    style: "note",
    spans: [{ text: note }],
  }));
  const news = recentNews(
    [
      { index: 0, fresh: true, text: structuredClone(text.slice(0, 1)) },
      { index: 1, fresh: true, text },
    ],
    -1,
    new Set(),
  );
  expect(news).toEqual([{ index: 1, fresh: true, text: text.slice(1) }]);
});

test("the same answer to a run of orders is shown once", () => {
  expect(shown(replies("No.", "Try this.", "Try this."))).toEqual([0, 2]);
});
