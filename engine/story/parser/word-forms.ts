const irregularPlurals = new Map(
  Object.entries({
    men: "man",
    women: "woman",
    children: "child",
    people: "person",
    mice: "mouse",
    geese: "goose",
    feet: "foot",
    teeth: "tooth",
  }),
);
const none: readonly string[] = [];

/** What the word would be the plural of, if it is one. */
export function singularsOf(word: string): readonly string[] {
  const irregular = irregularPlurals.get(word);
  if (irregular !== undefined) {
    return [irregular];
  }
  if (word.length < 3 || !word.endsWith("s") || word.endsWith("ss")) {
    return none;
  }
  const stem = word.slice(0, -3);
  return [
    word.slice(0, -1),
    ...(word.endsWith("es") ? [word.slice(0, -2)] : []),
    ...(word.endsWith("ies") ? [`${stem}y`] : []),
    ...(word.endsWith("ves") ? [`${stem}f`, `${stem}fe`] : []),
  ];
}

/** The verbs that a word such as `taking` or `dropped` could be a form of. */
export function stemsOf(word: string): string[] {
  const stem = /^(.{2,})(?:ing|ed)$/u.exec(word)?.[1];
  return stem === undefined
    ? []
    : [stem, `${stem}e`, stem.replace(/(.)\1$/u, "$1")];
}

const cardinals =
  "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ordinals =
  "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** `3` or `three`. */
export function cardinalOf(word: string): number | undefined {
  return /^\d+$/u.test(word)
    ? Number(word)
    : cardinals.indexOf(word) + 1 || undefined;
}

/** `3rd` or `third`. */
export function ordinalOf(word: string): number | undefined {
  return /^\d+(st|nd|rd|th)$/u.test(word)
    ? parseInt(word, 10)
    : ordinals.indexOf(word) + 1 || undefined;
}
