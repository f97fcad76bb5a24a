import type { GameIO } from "../views.ts";

/** Keeps a game's output back until `release`, so that one that fails to open has shown nothing. */
export function holdOutput(target: GameIO): { io: GameIO; release(): void } {
  let held: (() => void)[] | null = [];
  const pass =
    <Value>(send: (value: Value) => void) =>
    (value: Value): void => {
      if (held) {
        held.push(() => send(value));
      } else {
        send(value);
      }
    };
  return {
    io: {
      print: pass(target.print.bind(target)),
      setHud: pass(target.setHud.bind(target)),
      setMap: pass(target.setMap.bind(target)),
      setQuests: pass(target.setQuests.bind(target)),
      showMap: pass(target.showMap.bind(target)),
      showQuests: pass(target.showQuests.bind(target)),
    },
    release() {
      held?.forEach((send) => send());
      held = null;
    },
  };
}
