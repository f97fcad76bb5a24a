import type { Session } from "../game/saves/session.ts";
import { transcriptOf } from "../game/transcript/record.ts";
import { causeOf } from "../node/file-error.ts";
import { writeFileSafely } from "../node/write-file-safely.ts";
import { inertLine } from "./inert.ts";
import { CommandFailure, exitCodes, type Terminal } from "./terminal.ts";

/** Writes the session's last playthrough as a test. */
export async function recordTest(
  session: Session,
  path: string,
  { stderr }: Terminal,
): Promise<void> {
  const failure = (reason: string): CommandFailure =>
    new CommandFailure(`cannot record ${path}: ${reason}`, exitCodes.finding);

  const played = session.playSoFar();
  if (!played) {
    throw failure("No game was played.");
  }
  const text = transcriptOf(played.pack, played.snapshot, played.history);
  if (!text.ok) {
    throw failure(text.reason);
  }
  await writeFileSafely(path, text.value).catch((error: unknown) => {
    throw failure(causeOf(error));
  });
  stderr.write(`Recorded ${inertLine(path)}.\n`);
}
