import type { Game } from "../game.ts";
import type { SolverRequest } from "../reply.ts";
import type { Finding } from "./counsel.ts";

/** Carries out `hint` or `undo dead end`, once the solver has been heard. */
export function answer(
  game: Game,
  request: SolverRequest,
  { advice, stepsToSafety }: Finding,
): void {
  if (request.type === "hint") {
    game.hint((hints) => {
      if (advice.kind === "step") {
        hints.tellStep(advice);
      } else if (stepsToSafety) {
        hints.tellDeadEnd();
      } else if (advice.kind === "lost") {
        hints.tellLost();
      } else {
        hints.tellObjective(game.hud().objective);
      }
    });
  } else if (stepsToSafety) {
    game.undoDeadEnd(stepsToSafety);
  } else {
    game.tell(stepsToSafety === 0 ? "noDeadEnd" : "noTurnToWinFrom");
  }
}
