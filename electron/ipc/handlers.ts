import { app, clipboard } from "electron";
import type { Game } from "../../engine/game/game.ts";
import { setImmediate } from "node:timers/promises";
import { surveying } from "../../engine/game/skirmish/survey.ts";
import type { BackgroundSolver } from "../../engine/node/solving/background-solver.ts";
import { done, refuse, type Result } from "../../engine/rules/result.ts";
import { inTurns } from "../../engine/settlement/maps/stages.ts";
import type { LibraryView, Settings } from "../channels.ts";
import type { Library } from "../library/library.ts";
import type { PackReader } from "../library/pack-reader.ts";
import type { Playing } from "../playing.ts";
import type { Sharing } from "../sharing.ts";
import type { StoredRecord } from "../stored-record.ts";
import { writeTranscript } from "../transcript.ts";
import {
  askForPack,
  askForPackFile,
  askForTranscriptFile,
} from "../window/dialogs.ts";
import { enableMenu } from "../window/menu.ts";
import type { Recovery } from "../window/recovery.ts";
import type { AppWindow } from "../window/window.ts";
import { noGame, workshopHandlers } from "./workshop-handlers.ts";
import { replayHandlers } from "./replay-handlers.ts";
import type { Handlers } from "./requests.ts";
import { saveHandlers } from "./save-handlers.ts";

interface Parts {
  readonly window: AppWindow;
  readonly recovery: Recovery;
  readonly settings: StoredRecord<Settings>;
  readonly reader: PackReader;
  readonly library: Library;
  readonly playing: Playing;
  readonly sharing: Sharing;
  readonly solver: BackgroundSolver;
  readonly testHooks: boolean;
}

const noSettlement = refuse("noSettlement", "No settlement is being played.");

const noTestHooks = refuse(
  "noTestHooks",
  "That can be done only if the app is launched with --test-hooks.",
);

export function handlersFor({
  window,
  recovery,
  settings,
  reader,
  library,
  playing,
  sharing,
  solver,
  testHooks,
}: Parts): Handlers {
  /** What reads the saves must find the last turn among them. */
  async function afterSaving<Value>(
    read: () => Promise<Value>,
  ): Promise<Value> {
    await playing.flush();
    return read();
  }

  /** Null is a dialog that was cancelled. */
  function add(path: string | null): Promise<Result<LibraryView>> {
    return afterSaving(async () =>
      path === null
        ? { ok: true, value: await library.view() }
        : library.add(path),
    );
  }

  async function settlement(): Promise<Game | null> {
    const game = await playing.game();
    return game?.isSettlement() ? game : null;
  }

  return {
    getSettings: () => settings.values,
    changeSettings(change) {
      if (change.theme) {
        window.setTheme(change.theme);
      }
      return settings.change(change);
    },

    async getMenuView() {
      reader.repeatNotice();
      const view = await afterSaving(() => library.menuView());
      const card = view.games.find(({ key }) => key === view.selected)?.latest;
      if (card) {
        // The answer goes first.
        void setImmediate().then(() => playing.expect(card));
      }
      return view;
    },
    getLibrary: () => afterSaving(() => library.view()),
    selectGame: (key) => afterSaving(() => library.select(key)),
    removeGame: (key) => afterSaving(() => library.remove(key)),
    addGame: async (dropped) =>
      add(dropped ?? (await askForPack(window.frame))),
    addGameFile: async () => add(await askForPackFile(window.frame)),
    ...workshopHandlers(window.frame, library, playing, solver, add),
    cancelLoading: () => reader.cancel(),
    ...saveHandlers(window.frame, library, playing),

    newGame: (playerName, scenario) =>
      playing.start(playerName, settings.values.tutorial, scenario),
    async surveySkirmish(skirmish) {
      const game = await library.openSelected();
      return game.ok
        ? inTurns(surveying(game.value.pack, skirmish), setImmediate)
        : game;
    },
    newSkirmish: (playerName, skirmish) =>
      playing.start(playerName, settings.values.tutorial, skirmish),
    loadGame: (slot) => playing.load(slot),
    saveGame: async (label) => (await playing.session())?.save(label) ?? noGame,
    async submit(intent) {
      const session = await playing.session();
      if (!session) {
        return playing.screening ? null : "menu";
      }
      return (await session.submit(intent)).navigation;
    },
    complete: async (line) =>
      (await playing.session())?.game?.complete(line) ?? [],
    nounActions: async (noun) =>
      (await playing.session())?.game?.nounActions(noun) ?? [],
    setSpeed: (speed) => playing.setSpeed(speed),
    inspect: async (selection) =>
      (await settlement())?.inspect(selection) ?? null,
    checkPlacement: async (order) =>
      (await settlement())?.checkPlacement(order) ?? {
        problem: noSettlement.reason,
        blocked: [],
      },
    async stepTicks(ticks) {
      if (!testHooks) {
        return noTestHooks;
      }
      if (!(await settlement())) {
        return noSettlement;
      }
      (await playing.session())?.tick(ticks);
      playing.screening?.run(ticks);
      sharing.step(ticks);
      return done;
    },
    async getStanding() {
      if (!testHooks) {
        return noTestHooks;
      }
      const game = await settlement();
      return game ? { ok: true, value: game.standing() } : noSettlement;
    },

    hostMatch: (hosting) => sharing.host(hosting),
    joinMatch: (invitation) => sharing.join(invitation),
    getInvitation: () => sharing.invitation(),
    askHost: (plea) => sharing.ask(plea),
    copyHosting: (text) =>
      sharing.invitesWith(text) ? clipboard.writeText(text) : undefined,
    leaveMatch: () => sharing.leave(),
    ...replayHandlers(window.frame, library, playing),

    getTranscript: async () =>
      JSON.stringify((await playing.session())?.transcript() ?? []),
    async exportTranscript() {
      const session = await playing.session();
      if (!session) {
        return noGame;
      }
      const path = await askForTranscriptFile(window.frame);
      return path === null ? done : writeTranscript(path, session.transcript());
    },

    enableMenu,
    async rejoinGame() {
      const isShared = sharing.resend();
      if (recovery.claimGame() || isShared) {
        await playing.resend();
      }
    },
    quit: () => app.quit(),
  };
}
