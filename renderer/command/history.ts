/** The lines that Up and Down bring back. A loaded game starts with those in its transcript. */
export class CommandHistory {
  readonly #lines: string[] = [];
  #position = 0;
  /** What was being typed before the first step back. */
  #draft = "";

  constructor(lines: readonly string[]) {
    for (const line of lines) {
      this.add(line);
    }
  }

  add(line: string): void {
    if (line !== this.#lines.at(-1)) {
      this.#lines.push(line);
    }
    this.rewind();
  }

  /** The next step back gives the newest line again. */
  rewind(): void {
    this.#position = this.#lines.length;
  }

  step(direction: -1 | 1, shown: string): string {
    if (this.#position === this.#lines.length) {
      this.#draft = shown;
    }
    this.#position = Math.max(
      0,
      Math.min(this.#lines.length, this.#position + direction),
    );
    return this.#lines[this.#position] ?? this.#draft;
  }
}
