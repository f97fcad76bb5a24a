import { randomUUID } from "node:crypto";
import type { SaverOptions } from "../game/saves/saver.ts";

/** What a session dates and names its saves by, outside tests. */
export const systemStamps: Pick<SaverOptions, "now" | "newId"> = {
  now: Date.now,
  newId: randomUUID,
};
