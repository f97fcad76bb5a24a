import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { vi } from "vitest";
import { runCommand } from "./program.ts";
import type { Screen } from "./terminal.ts";

interface Options {
  readonly isTTY?: boolean;
  readonly workerFile?: string;
  readonly solverFile?: string;
}

/** The command, running in this process on streams that a test can type into and read. */
export class TestTerminal {
  readonly stdin: PassThrough;
  readonly exit: Promise<number>;
  readonly output = { stdout: "", stderr: "" };
  private seen = 0;

  constructor(
    args: string[],
    { isTTY, workerFile = "", solverFile = "" }: Options = {},
  ) {
    this.stdin = Object.assign(new PassThrough(), { isTTY });
    const tty = isTTY && { isTTY, columns: 60, hasColors: () => true };
    this.exit = runCommand(args, {
      stdin: this.stdin,
      stdout: Object.assign(this.screen("stdout"), tty),
      stderr: this.screen("stderr"),
      workerFile,
      solverFile,
      starterFolder: join(import.meta.dirname, "../../content/starter"),
    });
  }

  /** Waits for a text, and gives all that came since the last wait. */
  async until(text: string): Promise<string> {
    const fresh = (): string => this.output.stdout.slice(this.seen);
    await vi.waitFor(
      () => {
        if (!fresh().includes(text)) {
          throw new Error(`“${text}” has not come in: ${fresh()}`);
        }
      },
      { timeout: 30_000, interval: 5 },
    );
    const result = fresh();
    this.seen += result.length;
    return result;
  }

  private screen(name: "stdout" | "stderr"): Screen {
    return new Writable({
      write: (chunk: Buffer, _encoding, done) => {
        this.output[name] += chunk.toString();
        done();
      },
    });
  }
}

/** Runs the command to its end. */
export async function questhold(
  args: string[],
  input = "",
  options?: Options,
): Promise<{ code: number; stdout: string; stderr: string }> {
  const terminal = new TestTerminal(args, options);
  terminal.stdin.end(input);
  const code = await terminal.exit;
  return { code, ...terminal.output };
}
