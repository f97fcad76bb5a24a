import type { Readable, Writable } from "node:stream";
import type { ReadStream, WriteStream } from "node:tty";
import { causeOf } from "../node/file-error.ts";

export type Screen = Writable &
  Partial<Pick<WriteStream, "isTTY" | "columns" | "hasColors">>;

/** What the command gets from its process. */
export interface Terminal {
  readonly stdin: Readable & Partial<Pick<ReadStream, "isTTY">>;
  readonly stdout: Screen;
  readonly stderr: Screen;
  readonly workerFile: string | URL;
  readonly solverFile: string | URL;
  readonly starterFolder: string;
}

export const exitCodes = {
  success: 0,
  finding: 1,
  wrongCall: 2,
  interrupted: 130,
} as const;

export const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Ends the command with a message on standard error, unless that is empty. */
export class CommandFailure extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

/** Resolves once the text has been taken. False if the reader has gone, as `head` does. */
export function print(screen: Screen, text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    screen.write(text, (error) => {
      if (!error || ("code" in error && error.code === "EPIPE")) {
        resolve(!error);
      } else {
        const message = `cannot write the output: ${causeOf(error)}`;
        reject(new CommandFailure(message, exitCodes.finding));
      }
    });
  });
}
