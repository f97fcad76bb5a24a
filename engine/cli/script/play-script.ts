import { addAbortSignal, type Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { Receipt, Session } from "../../game/saves/session.ts";
import { warmUpSooner } from "../../node/warm-up.ts";
import type { Sitting } from "../sitting.ts";
import { terminalIO } from "../terminal-io.ts";
import { print } from "../terminal.ts";
import { Typesetter } from "../typesetter.ts";
import { scriptLines } from "./script-lines.ts";
import {
  JsonOutput,
  TranscriptOutput,
  type ScriptOutput,
} from "./script-output.ts";

const linesPerWrite = 500;

/** A script is never asked anything, since its next line would be taken for the answer. */
async function navigate(
  navigation: Receipt["navigation"],
  session: Session,
  sitting: Sitting,
): Promise<void> {
  if (navigation === "restart") {
    await sitting.newGame(session, "");
  } else if (navigation === "load") {
    await session.tellLabels();
  } else if (navigation === "save") {
    session.game?.tell("saveNeedsLabel");
  } else if (navigation === "menu") {
    session.game?.tell("noMenu");
  }
}

async function answerLines(
  sitting: Sitting,
  session: Session,
  input: Readable,
  output: ScriptOutput,
): Promise<void> {
  const { terminal, interrupted } = sitting;
  const endReply = (line: string | null, understood: boolean): void => {
    if (session.game) {
      output.endReply(line, understood, session.game);
    }
  };
  /** Whether to play on. The pause lets autosaves and Ctrl-C through. */
  const write = async (): Promise<boolean> => {
    const heard = await print(terminal.stdout, output.take());
    await setImmediate();
    return heard && !interrupted.aborted;
  };

  await sitting.newGame(session, "");
  endReply(null, true);
  if (!(await write())) {
    return;
  }
  warmUpSooner();
  let count = 0;
  for await (const lines of scriptLines(addAbortSignal(interrupted, input))) {
    for (const text of lines) {
      const receipt = await session.submit({ type: "line", text });
      if (receipt.navigation) {
        await navigate(receipt.navigation, session, sitting);
      }
      endReply(text, receipt.understood);
      if (receipt.navigation === "quit") {
        await write();
        return;
      }
      if (++count % linesPerWrite === 0 && !(await write())) {
        return;
      }
    }
    if (!(await write())) {
      return;
    }
  }
}

/** Starts a new game and answers each line, before it waits for any more. */
export function playScript(
  sitting: Sitting,
  input: Readable,
  json: boolean,
): Promise<void> {
  const typesetter = new Typesetter(json ? null : sitting.terminal.stdout);
  const output = json ? new JsonOutput() : new TranscriptOutput(typesetter);
  return sitting.withSession(terminalIO(output, typesetter), (session) =>
    answerLines(sitting, session, input, output).catch((error: unknown) => {
      if (!sitting.interrupted.aborted) {
        throw error;
      }
    }),
  );
}
