import type { Pack } from "../../pack/schema.ts";
import type { Game } from "../game.ts";
import { saveFormat, type Save } from "./save-format.ts";

/** The part of a save that is the game as it stands now. */
export function capture(
  pack: Pack,
  game: Game,
): Pick<Save, "format" | "game" | "summary" | "snapshot"> {
  const { playerName, scene, turn, finale, settlement } = game.hud();
  const snapshot = game.snapshot();
  const company = snapshot.company?.map(({ playerName }) => playerName);
  return {
    format: saveFormat,
    game: pack.game.id,
    summary: {
      playerName,
      place: scene.place,
      turn: settlement?.seconds ?? turn,
      ending: finale,
      ...(settlement && { scenario: settlement.scenario }),
      ...(company && { company }),
    },
    snapshot,
  };
}
