import { refuse, type Refusal } from "../../rules/result.ts";
import type { Timer } from "../clock.ts";
import { Allowances } from "./allowance.ts";
import { networkLimits } from "./terms.ts";

const {
  wrongCodesPerMinute: most,
  entriesAtOnce,
  entriesPerSecond,
} = networkLimits;

/** Crockford's base 32, in which no two signs look alike. */
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const codeLength = 8;

/** One sign for each random byte, which makes 40 bits. */
export function codeFrom(bytes: Uint8Array): string {
  const signs = Array.from(bytes, (byte) => alphabet[byte % alphabet.length]);
  return signs.toSpliced(codeLength / 2, 0, "-").join("");
}

/** As it may have been read out, typed or pasted. */
function plain(code: string): string {
  return code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\dA-Z]/g, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
}

/** Asks for the code, and lets nobody guess or come in often. */
export class Door {
  private readonly guesses: Allowances;
  private readonly entries: Allowances;

  constructor(
    private readonly code: string,
    timer: Timer,
  ) {
    this.guesses = new Allowances(most / 60, most, timer);
    this.entries = new Allowances(entriesPerSecond, entriesAtOnce, timer);
  }

  refusalOfCode(address: string, code: string): Refusal | null {
    const left = this.guesses.of(address);
    // The right code is refused too, or the limit would not slow a guesser down.
    if (left.available() < 1) {
      const seconds = Math.ceil(((1 - left.available()) * 60) / most);
      return refuse(
        "tooManyGuesses",
        `Too many wrong codes have come from your address. Try again in ${seconds} s.`,
      );
    }
    if (plain(code) === plain(this.code)) {
      return null;
    }
    left.spend(1);
    return refuse("code", "That is not this match's code.");
  }

  /** Each entry brings fresh limits and is told to everyone. `key` is a token or an address. */
  refusalOfEntry(key: string): Refusal | null {
    return this.entries.of(key).spend(1)
      ? null
      : refuse("flood", "You have joined too often. Try again in a moment.");
  }

  tidy(): void {
    this.guesses.tidy();
    this.entries.tidy();
  }
}
