import { refuse, type Refusal } from "../../rules/result.ts";
import type { Timer } from "../clock.ts";
import { Allowance } from "./allowance.ts";
import { networkLimits } from "./terms.ts";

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

/** Asks for the code, and lets no address guess often. */
export class Door {
  private readonly guesses = new Map<string, Allowance>();

  constructor(
    private readonly code: string,
    private readonly timer: Timer,
  ) {}

  refusalOf(address: string, code: string): Refusal | null {
    const most = networkLimits.wrongCodesPerMinute;
    const left =
      this.guesses.get(address) ?? new Allowance(most / 60, most, this.timer);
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
    this.guesses.set(address, left);
    return refuse("code", "That is not this match's code.");
  }

  /** Forgets the addresses that have waited out their wrong guesses. */
  tidy(): void {
    for (const [address, left] of this.guesses) {
      if (left.available() === networkLimits.wrongCodesPerMinute) {
        this.guesses.delete(address);
      }
    }
  }
}
