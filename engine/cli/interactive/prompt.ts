import {
  clearScreenDown,
  createInterface,
  moveCursor,
  type CompleterResult,
  type Interface,
} from "node:readline";
import { inertLine } from "../inert.ts";
import type { Terminal } from "../terminal.ts";

const historySize = 500;

type Completer = (line: string) => readonly string[];

/** The line that the player types on, and the page above it. */
export class Prompt {
  private readonly editor: Interface;
  /** Unlike `question`, this keeps the lines of a paste that arrive between prompts. */
  private readonly lines: AsyncIterator<string>;
  private complete: Completer | null = null;
  private waiting = false;
  private closed = false;

  constructor(
    private readonly terminal: Terminal,
    signal: AbortSignal,
  ) {
    this.editor = createInterface({
      input: terminal.stdin,
      output: terminal.stdout,
      signal,
      historySize,
      removeHistoryDuplicates: true,
      completer: (line: string): CompleterResult => [
        this.complete?.(line).map(inertLine) ?? [],
        line,
      ],
    });
    this.editor.once("close", () => {
      this.closed = true;
    });
    this.lines = this.editor[Symbol.asyncIterator]();
  }

  /** Null after Ctrl-D or Ctrl-C. */
  async ask(question: string, complete?: Completer): Promise<string | null> {
    this.complete = complete ?? null;
    this.waiting = !this.closed;
    if (this.waiting) {
      this.editor.setPrompt(question);
      this.editor.prompt();
    }
    const next = await this.lines.next();
    if (next.done && this.waiting) {
      this.terminal.stdout.write("\n");
    }
    this.waiting = false;
    return next.done ? null : next.value;
  }

  /** Writes a block and a blank line. A line that is being typed moves down below them. */
  show(text: string): void {
    const { stdout } = this.terminal;
    if (text === "") {
      return;
    }
    if (!this.waiting || this.closed) {
      stdout.write(`${text}\n\n`);
      return;
    }
    const { cols, rows } = this.editor.getCursorPos();
    moveCursor(stdout, -cols, -rows);
    clearScreenDown(stdout);
    // The editor goes up by the rows that it had filled before it draws itself again.
    stdout.write(`${text}\n\n${"\n".repeat(rows)}`);
    this.editor.prompt(true);
  }

  close(): void {
    this.editor.close();
  }
}
