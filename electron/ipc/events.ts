import type { WebContents } from "electron";
import type { Events } from "../channels.ts";

const manyRooms = 2000;

/** The window's `GameIO`, and the app's other events: each method has a channel of its name. */
export function eventsTo(
  window: WebContents,
  onPrint: () => void,
): Omit<Events, "setLargeMap"> {
  const channel =
    (name: keyof Events) =>
    (...payload: unknown[]): void => {
      // A last save may still report after the window has closed.
      if (!window.isDestroyed()) {
        window.send(name, ...payload);
      }
    };
  return {
    print(text) {
      channel("print")(text);
      onPrint();
    },
    setHud: channel("setHud"),
    setMap: (map) =>
      map.kind === "rooms" && map.rooms.length > manyRooms
        ? channel("setLargeMap")(JSON.stringify(map))
        : channel("setMap")(map),
    setQuests: channel("setQuests"),
    // The page has the rooms already.
    showMap: (map) =>
      channel("showMap")(
        map.kind === "rooms" ? { ...map, whole: false, rooms: [] } : map,
      ),
    showQuests: channel("showQuests"),
    setTranscript: channel("setTranscript"),
    setLoading: channel("setLoading"),
    setLibrary: channel("setLibrary"),
    noteRecovery: channel("noteRecovery"),
    chooseFromMenu: channel("chooseFromMenu"),
    setMatch: channel("setMatch"),
    setReplay: channel("setReplay"),
    setProblems: channel("setProblems"),
    setSolveProgress: channel("setSolveProgress"),
  };
}
