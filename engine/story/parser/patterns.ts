/**
 * How a command is said. `words` are its synonyms, split by commas; the first
 * is the one that menus show. A form is a row of these, split by spaces:
 *
 * - `V`: one of the words. The last part of `pick up` may also follow `X`.
 * - `in|out_of`: one of these words or phrases. With `@`, it is kept as the action's preposition.
 * - `[...]`: parts that may be left out.
 * - A slot, in capitals.
 *
 * A form that starts with `!` counts only where an author's reaction answers it.
 */
export interface Grammar {
  readonly words: string;
  /** Words that do the same but mean something else, such as `steal` for `take`. A reaction that names one answers only that word. */
  readonly near?: string;
  readonly forms: readonly string[];
}

/** `X` and `Y` are the objects; `LINE` is the rest of the line; `ORDER` is a command for someone else. */
const slots = [
  "X",
  "Y",
  "WAY",
  "ROOM",
  "QUEST",
  "TEXT",
  "LINE",
  "ORDER",
] as const;
export type Slot = (typeof slots)[number];

export interface Literal {
  readonly phrases: readonly (readonly string[])[];
  readonly kept: boolean;
  /** The first word of each phrase. */
  readonly starts: ReadonlySet<string | undefined>;
}

type Part = Slot | Literal;

export interface Pattern {
  readonly verb: string;
  readonly parts: readonly Part[];
  readonly needsReaction: boolean;
  /** A line that stops short of it earns a question back. */
  readonly asks: boolean;
}

function literalOf(phrases: Literal["phrases"], kept = false): Literal {
  return { phrases, kept, starts: new Set(phrases.map(([word]) => word)) };
}

function spellOut(form: string): string[] {
  const optional = /\[([^\]]*)\]/u;
  return optional.test(form)
    ? ["", "$1"].flatMap((part) => spellOut(form.replace(optional, part)))
    : [form];
}

function parsePart(text: string, words: readonly (readonly string[])[]): Part {
  const slot = slots.find((name) => name === text);
  if (slot) {
    return slot;
  }
  const phrases = text.replace("@", "").split("|");
  return literalOf(
    phrases.flatMap((phrase) => (phrase === "V" ? words : [phrase.split("_")])),
    text.startsWith("@"),
  );
}

const boundParticles = new Set([
  "at",
  "to",
  "for",
  "with",
  "is",
  "are",
  "from",
]);

/** `pick up X` is also `pick X up`. */
function splitParticles(parts: readonly Part[]): Part[][] {
  const [verb, object, ...rest] = parts;
  if (typeof verb !== "object" || object !== "X") {
    return [];
  }
  return verb.phrases
    .filter(
      (phrase) => phrase.length === 2 && !boundParticles.has(phrase[1] ?? ""),
    )
    .map((phrase) => [
      literalOf([phrase.slice(0, 1)]),
      object,
      literalOf([phrase.slice(1)]),
      ...rest,
    ]);
}

export function compile(
  verb: string,
  phrases: readonly (readonly string[])[],
  forms: readonly string[],
): Pattern[] {
  const words = phrases.filter((phrase) => phrase.length > 0);
  return forms.flatMap((form) =>
    spellOut(form.replace("!", "")).flatMap((row) => {
      const parts = row
        .trim()
        .split(/ +/u)
        .map((part) => parsePart(part, words));
      const rows = [
        parts,
        ...(row.startsWith("V ") ? splitParticles(parts) : []),
      ];
      const needsReaction = form.startsWith("!");
      return rows.map((one) => ({
        verb,
        parts: one,
        needsReaction,
        asks: one === parts && !needsReaction,
      }));
    }),
  );
}

/** The pattern once for each word that it can start with; under "" if it starts with a slot. */
export function byFirstWord(
  pattern: Pattern,
): [word: string, pattern: Pattern][] {
  const [first, ...rest] = pattern.parts;
  if (typeof first !== "object") {
    return [["", pattern]];
  }
  return first.phrases.map((phrase) => [
    phrase[0] ?? "",
    { ...pattern, parts: [literalOf([phrase], first.kept), ...rest] },
  ]);
}

/** The words of which one must come second in a line, or undefined if any may. It takes what `byFirstWord` gives. */
function secondWordsOf({
  parts: [first, next],
}: Pattern): Literal["starts"] | undefined {
  if (typeof first !== "object") {
    return undefined;
  }
  const second = first.phrases[0]?.[1];
  if (second !== undefined) {
    return new Set([second]);
  }
  return typeof next === "object" ? next.starts : undefined;
}

/** Under each word, those of the patterns that it could come second in, in their order. Under "", those for any other word. */
export function bySecondWord(
  patterns: readonly Pattern[],
): Map<string | undefined, Pattern[]> {
  const seconds = patterns.map(secondWordsOf);
  const words = new Set(["", ...seconds.flatMap((set) => [...(set ?? [])])]);
  return new Map(
    [...words].map((word) => [
      word,
      patterns.filter((_, at) => seconds[at]?.has(word) ?? true),
    ]),
  );
}
