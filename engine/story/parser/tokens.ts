/** A word or a mark of punctuation. */
export interface Token {
  /** Folded for comparing. Every comma is `,` and every end of a sentence `.`. */
  readonly word: string;
  readonly typed: string;
  /** What was typed between this and the next token. */
  readonly after: string;
  readonly start: number;
  /** It stands inside double quotes, so it cannot end a command. */
  readonly quoted: boolean;
}

const tokenPattern =
  /[\p{L}\p{M}\p{N}\p{So}]+(?:['’‘ʼ´`]\p{L}+|(?<=\d)[.:]\d+)*|[,，、،.;!?…。！？；&+]/gu;
const marks = new Map(
  Object.entries({ ",": ",，、،", ".": ".;!?…。！？；", and: "&+" }).flatMap(
    ([word, signs]) => signs.split("").map((sign) => [sign, word]),
  ),
);
const quoteMarks = /["“”„«»]/gu;
/** A full stop after one of these ends nothing. */
export const titles = new Set([
  "mr",
  "mrs",
  "ms",
  "dr",
  "st",
  "prof",
  "mt",
  "capt",
  "sgt",
  "lt",
  "col",
  "rev",
]);
/** Letters whose accent does not come apart from them. */
const wholeLetters: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};

/** Lower case, without accents or apostrophes. Marks that are letters of their script stay. */
export function fold(word: string): string {
  if (/^[a-zA-Z0-9 ]*$/u.test(word)) {
    return word.toLowerCase();
  }
  return word
    .replace(/['’‘ʼ´`]/gu, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\ufe0f/gu, "")
    .replace(/[ßæœøłđıς]/gu, (letter) => wholeLetters[letter] ?? letter);
}

function quotesIn(gap: string): number {
  return gap === "" || gap === " " ? 0 : (gap.match(quoteMarks)?.length ?? 0);
}

function wordOf(typed: string): string {
  return marks.get(typed) ?? fold(typed);
}

export function tokenise(line: string): Token[] {
  const tokens: Token[] = [];
  const nextAfter = (previous: string): RegExpExecArray | null => {
    const match = tokenPattern.exec(line);
    const isAbbreviation =
      match?.[0] === "." && titles.has(previous.toLowerCase());
    return isAbbreviation ? tokenPattern.exec(line) : match;
  };
  tokenPattern.lastIndex = 0;
  let match = nextAfter("");
  let quotes = quotesIn(line.slice(0, match?.index));
  while (match) {
    const { 0: typed, index: start } = match;
    match = nextAfter(typed);
    const after = line.slice(start + typed.length, match?.index);
    tokens.push({
      word: wordOf(typed),
      typed,
      after,
      start,
      quoted: quotes % 2 === 1,
    });
    quotes += quotesIn(after);
  }
  return tokens;
}

export function folded(tokens: readonly Token[]): string[] {
  return tokens.map((token) => token.word);
}

export function isPunctuation(word: string): boolean {
  return word === "," || word === ".";
}

/** The folded words of a text, without punctuation. */
export function wordsOf(text: string): string[] {
  return tokenise(text)
    .map((token) => token.word)
    .filter((word) => !isPunctuation(word));
}

/** A phrase in the form that it is looked up by. */
export function keyOf(phrase: string): string {
  return /^[a-z]+( [a-z]+)*$/u.test(phrase)
    ? phrase
    : wordsOf(phrase).join(" ");
}

/** A token that the parser supplies itself. */
export function tokenFor(word: string): Token {
  return { word, typed: word, after: " ", start: 0, quoted: false };
}

/** The tokens as they were typed, without quotes around them. */
export function typedText(tokens: readonly Token[], before = ""): string {
  const text = tokens.reduce(
    (all, { typed, after }) => all + typed + after,
    before,
  );
  return text.trim().replace(/^["“„«'‘](.*?)["“”»'’]?$|["”»]$/su, "$1");
}

/** The tokens with a space between any two words, for when they have been moved about. */
export function spaced(tokens: readonly Token[]): Token[] {
  return tokens.map((token, at) => ({
    ...token,
    after:
      token.after || (isPunctuation(tokens[at + 1]?.word ?? "") ? "" : " "),
  }));
}

export function startsWith(
  tokens: readonly Token[],
  words: readonly string[],
  at = 0,
): boolean {
  if (at + words.length > tokens.length) {
    return words.length === 0;
  }
  for (let index = 0; index < words.length; index++) {
    if (tokens[at + index]?.word !== words[index]) {
      return false;
    }
  }
  return true;
}

export function isStop({ word, quoted }: Token): boolean {
  return !quoted && (word === "." || word === "then");
}

/** Whether a command could end here. */
export function isBreak(token: Token): boolean {
  return (
    isStop(token) ||
    (!token.quoted && (token.word === "," || token.word === "and"))
  );
}

export function withoutBreaks(tokens: readonly Token[]): readonly Token[] {
  if (!tokens.some(isBreak)) {
    return tokens;
  }
  const start = tokens.findIndex((token) => !isBreak(token));
  return start < 0
    ? []
    : tokens.slice(start, tokens.findLastIndex((token) => !isBreak(token)) + 1);
}
