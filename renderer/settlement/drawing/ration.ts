/** A frame's time for painting what it has not shown before, so that a new view never stalls the window. */
export class Ration {
  /** Something was refused, and waits for another frame. */
  fellShort = false;
  readonly #milliseconds: number;
  #end: number | null = null;

  constructor(milliseconds: number) {
    this.#milliseconds = milliseconds;
  }

  /** Whether there is time for one more piece. There always is for the first. */
  allows(): boolean {
    if (!this.fellShort) {
      const now = performance.now();
      this.#end ??= now + this.#milliseconds;
      this.fellShort = now > this.#end;
    }
    return !this.fellShort;
  }
}
