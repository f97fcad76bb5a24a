export interface LinkListener {
  /** Any part of the stream, not a whole line. */
  received(text: string): void;
  /** The cause is in a few words, such as "connection refused". */
  closed(cause: string): void;
}

/** One end of a stream of text between two programs. */
export interface Link {
  /** Of the other end, without a port. */
  readonly address: string;
  listen(listener: LinkListener): void;
  send(text: string): void;
  /** How much has been sent and has not left this computer. */
  backlog(): number;
  /** What has been sent is given a moment to leave. The listener hears nothing more. */
  close(): void;
}

/** Puts the lines of a stream together. */
export class LineReader {
  private unfinished = "";

  constructor(public longest: number) {}

  /** Gives null, and then no more, for a line that is too long, as soon as that is plain. */
  *read(text: string): Generator<string | null> {
    for (let start = 0; start < text.length;) {
      const end = text.indexOf("\n", start);
      const line =
        this.unfinished + text.slice(start, end < 0 ? undefined : end);
      if (line.length > this.longest) {
        yield null;
        return;
      }
      this.unfinished = end < 0 ? line : "";
      if (end < 0) {
        return;
      }
      start = end + 1;
      yield line;
    }
  }
}
