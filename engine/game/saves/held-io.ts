import type { GameIO, StyledText } from "../views.ts";

export interface SessionIO extends GameIO {
  /**
   * A game begins or is loaded: these are its replies so far, and whole views
   * follow. A front end without this is shown the room after a load.
   */
  setTranscript?(replies: readonly StyledText[]): void;
}

/** Keeps a game's output back until `release`, so that one that fails to open has shown nothing. */
export function holdOutput(target: SessionIO): {
  io: SessionIO;
  release(): void;
} {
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
      setTranscript:
        target.setTranscript && pass(target.setTranscript.bind(target)),
    },
    release() {
      held?.forEach((send) => send());
      held = null;
    },
  };
}
