import { silentIO } from "../game/silent-io.ts";
import type { GameIO, StyledText } from "../game/views.ts";
import { textMap } from "./map/text-map.ts";
import { questLog } from "./quest-log.ts";
import type { Typesetter } from "./typesetter.ts";

export interface Printer {
  print(text: StyledText): void;
  /** A map or a quest log, ready set. */
  show(text: string): void;
}

/** A terminal has no panes to keep up to date: it draws them when asked. */
export function terminalIO(printer: Printer, typesetter: Typesetter): GameIO {
  return {
    ...silentIO,
    print: (text) => printer.print(text),
    showMap(map) {
      if (map.kind === "rooms") {
        printer.show(textMap(map, typesetter));
      }
    },
    showQuests: (quests) => printer.show(questLog(quests, typesetter)),
  };
}

export function withoutInput(text: StyledText): StyledText {
  return text.filter(({ style }) => style !== "input");
}
