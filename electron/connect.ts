import { app } from "electron";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { FolderWatch } from "../engine/node/folder-watch.ts";
import { openPack, restPackChecker } from "../engine/node/open-pack.ts";
import { releaseMemory } from "../engine/node/release-memory.ts";
import { BackgroundSolver } from "../engine/node/solving/background-solver.ts";
import { systemTimer } from "../engine/game/clock.ts";
import type { Settings } from "./channels.ts";
import type { Flags } from "./flags.ts";
import { eventsTo } from "./ipc/events.ts";
import { handlersFor } from "./ipc/handlers.ts";
import { answerRequests } from "./ipc/requests.ts";
import { Library } from "./library/library.ts";
import { PackReader } from "./library/pack-reader.ts";
import type { Shelf } from "./library/shelf.ts";
import { takeUpEdits } from "./live-reload.ts";
import { locations } from "./locations.ts";
import { Playing } from "./playing.ts";
import { afterRush } from "./rush.ts";
import { Sharing } from "./sharing.ts";
import type { StoredRecord } from "./stored-record.ts";
import { guardClosing } from "./window/closing.ts";
import { installMenu } from "./window/menu.ts";
import type { Placement } from "./window/placement.ts";
import { Recovery } from "./window/recovery.ts";
import { servePictures } from "./window/schemes.ts";
import type { AppWindow } from "./window/window.ts";

interface Opened {
  readonly window: AppWindow;
  readonly settings: StoredRecord<Settings>;
  readonly placement: StoredRecord<Placement>;
  readonly shelf: Shelf;
}

/** Milliseconds. Watching reports when it begins, so no edit is missed meanwhile. */
const watchDelay = 1_000;

/** Connects the app's parts to the window, whose page is on its way. */
export function connect(
  { window, settings, placement, shelf }: Opened,
  { pack, seed, testHooks }: Flags,
): void {
  const dataDirectory = app.getPath("userData");
  installMenu(window.frame, (choice) => events.chooseFromMenu(choice));
  const recovery = new Recovery(window);
  const page = window.frame.webContents;
  const events = eventsTo(
    page,
    afterRush(() => {
      restPackChecker();
      void releaseMemory();
    }),
  );
  const cacheDirectory = join(dataDirectory, "pack-cache");
  const reader = new PackReader(
    (folder, signal) =>
      openPack(folder, {
        cacheDirectory,
        workerFile: locations.packWorker,
        signal,
      }),
    (name) => events.setLoading(name),
  );
  const watch = new FolderWatch(() => takeUpEdits(playing, library, events));
  const started = pause(watchDelay);
  const library = new Library(shelf, reader, dataDirectory, {
    shipped: !app.isPackaged,
    follow: (folders) => void started.then(() => watch.follow(folders)),
  });
  const solver = new BackgroundSolver({
    cacheDirectory,
    workerFile: locations.solverWorker,
    shippedVerdicts: locations.shippedVerdicts,
    onProgress: (progress) => events.setSolveProgress(progress),
  });
  const playing = new Playing(library, events, seed, systemTimer, {
    counsel: solver,
    warns: () => settings.values.deadEndWarning,
  });

  const sharing = new Sharing(playing, dataDirectory, seed, (match) =>
    events.setMatch(match),
  );

  servePictures((key) => library.folderOf(key));
  answerRequests(
    page,
    handlersFor({
      window,
      recovery,
      settings,
      reader,
      library,
      playing,
      sharing,
      solver,
      testHooks,
    }),
  );
  guardClosing(window.frame, {
    ask() {
      if (sharing.isHosting) {
        window.bringToFront();
        events.chooseFromMenu("quit");
      }
      return sharing.isHosting;
    },
    async save() {
      reader.cancel();
      solver.stop();
      await Promise.all([
        placement.change(window.placement()),
        settings.settled(),
        shelf.settled(),
      ]);
      return playing.flush();
    },
    holdGame: (task) => playing.hold(task),
  });
  window.frame.on("closed", () => sharing.hangUp());
  window.onPageGone(() => void playing.setSpeed(0));
  app.on("second-instance", (_event, _arguments, _directory, data) => {
    window.bringToFront();
    if (
      // Selecting another game would leave the match unasked.
      !sharing.isOn &&
      data instanceof Object &&
      "pack" in data &&
      typeof data.pack === "string"
    ) {
      void library.include(data.pack);
      window.load();
    }
  });
  // Only `npm run dev` has a channel to this process, and speaks when the page is rebuilt.
  process.on("message", () => window.load());

  if (pack !== null) {
    void library.include(pack);
  }
  library.readAhead();
}
