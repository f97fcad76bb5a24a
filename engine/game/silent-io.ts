import type { GameIO } from "./views.ts";

const ignore = (): void => undefined;

/** For a game that nobody is reading. */
export const silentIO: GameIO = {
  print: ignore,
  setHud: ignore,
  setMap: ignore,
  setQuests: ignore,
  showMap: ignore,
  showQuests: ignore,
};
