import type { Literal, Pattern, Slot } from "./patterns.ts";
import { startsWith, type Token } from "./tokens.ts";

export interface Match {
  readonly pattern: Pattern;
  /** Each slot's tokens, from one index up to another. */
  readonly spans: readonly (readonly [slot: Slot, from: number, to: number])[];
  readonly preposition?: string;
  /** The line ended before this slot, which these words would lead up to. */
  readonly missing?: { readonly slot: Slot; readonly lead: readonly string[] };
}

const noSpans: Match["spans"] = [];

/** The slot that a line stops before, if its pattern goes on from `index` so that one can be asked for. */
function missingFrom(
  pattern: Pattern,
  spans: Match["spans"],
  index: number,
): Match["missing"] {
  // Free text fits anything, so it is no sign that this pattern was meant.
  if (!pattern.asks || spans.some((span) => span[0] === "TEXT")) {
    return undefined;
  }
  const next = pattern.parts[index];
  const following = pattern.parts[index + 1];
  if (typeof next === "string") {
    return { slot: next, lead: [] };
  }
  return typeof following === "string"
    ? { slot: following, lead: next?.phrases[0] ?? [] }
    : undefined;
}

/** Whether it says again what an earlier match with one slot does, as `look [at] X` may after `look_at X`. */
function repeats(match: Match, earlier: Match): boolean {
  const own = match.spans[0];
  const other = earlier.spans[0];
  return (
    earlier.spans.length === 1 &&
    own?.[0] === other?.[0] &&
    own?.[1] === other?.[1] &&
    own?.[2] === other?.[2] &&
    match.preposition === earlier.preposition &&
    match.pattern.verb === earlier.pattern.verb &&
    match.pattern.needsReaction === earlier.pattern.needsReaction &&
    // Of two failures, the shorter pattern's ranks higher.
    match.pattern.parts.length >= earlier.pattern.parts.length
  );
}

/** Every way in which some tokens fit some patterns: wholly, or else only as far as a slot. */
export class Matches {
  readonly found: Match[] = [];

  constructor(
    patterns: readonly Pattern[],
    private readonly tokens: readonly Token[],
    private readonly isWhole: boolean,
  ) {
    for (const pattern of patterns) {
      if (!isWhole || pattern.parts.length <= tokens.length) {
        this.visit(pattern, 0, 0, noSpans, undefined);
      }
    }
  }

  /** Goes on from a part of the pattern and a token. */
  private visit(
    pattern: Pattern,
    index: number,
    at: number,
    spans: Match["spans"],
    preposition: string | undefined,
  ): void {
    const { tokens } = this;
    const { parts } = pattern;
    const part = parts[index];
    if (at === tokens.length) {
      const missing =
        part && !this.isWhole ? missingFrom(pattern, spans, index) : undefined;
      if (this.isWhole ? !part : missing) {
        this.add({ pattern, spans, preposition, missing });
      }
    } else if (typeof part === "string") {
      const next = parts[index + 1];
      for (let to = next ? at + 1 : tokens.length; to <= tokens.length; to++) {
        if (
          typeof next !== "object" ||
          (to === tokens.length ? !this.isWhole : this.begins(next, to))
        ) {
          this.visit(
            pattern,
            index + 1,
            to,
            spans.toSpliced(spans.length, 0, [part, at, to]),
            preposition,
          );
        }
      }
    } else if (part && (index === 0 || part.starts.has(tokens[at]?.word))) {
      for (const phrase of part.phrases) {
        if (startsWith(tokens, phrase, at)) {
          const kept = part.kept ? phrase.join(" ") : preposition;
          this.visit(pattern, index + 1, at + phrase.length, spans, kept);
        }
      }
    }
  }

  private add(match: Match): void {
    const isRepeat =
      this.isWhole &&
      match.spans.length === 1 &&
      this.found.some((earlier) => repeats(match, earlier));
    if (!isRepeat) {
      this.found.push(match);
    }
  }

  private begins({ phrases, starts }: Literal, at: number): boolean {
    const { tokens } = this;
    return (
      starts.has(tokens[at]?.word) &&
      phrases.some((phrase) => startsWith(tokens, phrase, at))
    );
  }
}
