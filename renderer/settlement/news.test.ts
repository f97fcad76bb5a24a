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
