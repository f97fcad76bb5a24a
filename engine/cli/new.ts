import { createPack } from "../node/new-pack.ts";
import { inertLine } from "./inert.ts";
import { CommandFailure, exitCodes, print, type Terminal } from "./terminal.ts";

export async function newPack(
  folder: string,
  { stdout, starterFolder }: Terminal,
): Promise<number> {
  const created = await createPack(starterFolder, folder);
  if (!created.ok) {
    throw new CommandFailure(
      created.reason,
      created.code === "notEmpty" ? exitCodes.wrongCall : exitCodes.finding,
    );
  }
  await print(
    stdout,
    `Made a game in ${inertLine(folder)}. Begin with its game.yaml, and try it with “questhold play”.\n`,
  );
  return exitCodes.success;
}
