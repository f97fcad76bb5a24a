import assert from "node:assert/strict";
import { watch } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Machine, type Player } from "./machine.ts";

/** More than two turns' autosaves and named saves cause. */
const mostFileEvents = 50;
/** Every slot is opened after every kill, so the data directory is changed before they grow many. */
const killsPerMachine = 10;

export interface KillFigures {
  kills: number;
  /** Kills that left a temporary file, which proves that they cut a write short, by what was being written. */
  readonly during: { named: number; auto: number; earlier: number };
  slotsOpened: number;
}

/** By a slot's label, or the seed of an autosave: the version known to be written, and any that was on its way. */
type Versions = Map<string, (string | undefined)[]>;

export function killsDuringWrites({ during }: KillFigures): number {
  return during.named + during.auto + during.earlier;
}

/** Takes turns and saves them until the process dies, noting what each slot may hold. */
async function keepSaving(
  machine: Machine,
  player: Player,
  seed: number,
  versions: Versions,
  isKilled: () => boolean,
): Promise<void> {
  const store = await machine.store();
  const expect = (key: string, version: string): void =>
    void versions.set(key, [...(versions.get(key) ?? [undefined]), version]);
  const autosaved = async (turn: number): Promise<boolean> => {
    while (!isKilled()) {
      const newest = (await store.list()).find(({ kind }) => kind === "auto");
      const save = newest && (await store.read(newest.id))?.save;
      if (save?.snapshot.seed === seed && save.summary.turn === turn) {
        return true;
      }
      await setTimeout(10);
    }
    return false;
  };
  expect(`${seed}`, `${seed}:0`);
  for (let turn = 1; ; turn++) {
    const version = `${seed}:${turn}`;
    expect(`${seed}`, version);
    await player.say(turn === 1 ? "pull lever" : "wait");
    if (!(await autosaved(turn))) {
      return;
    }
    versions.set(`${seed}`, [version]);
    for (const label of ["kept", "other"]) {
      expect(label, version);
      const reply = await player.say(`save ${label}`);
      if (reply === null) {
        return;
      }
      assert.match(reply, /Saved as/);
      versions.set(label, [version]);
    }
  }
}

/** Gives the number of slots opened. */
async function checkSlots(
  machine: Machine,
  versions: Versions,
): Promise<number> {
  const store = await machine.store();
  const found = new Map<string, string>();
  let opened = 0;
  for (const card of await store.list()) {
    for (const { id, problem } of [card, ...(await store.earlier(card.id))]) {
      assert.equal(problem, null, id);
      const { version, told } = await machine.open(store, id);
      assert.doesNotMatch(told, /"warning"/, id);
      opened++;
      if (id === card.id) {
        found.set(
          card.kind === "named" ? card.label : version.replace(/:.*/, ""),
          version,
        );
      }
    }
  }
  for (const key of new Set([...versions.keys(), ...found.keys()])) {
    const version = found.get(key);
    const allowed = versions.get(key) ?? [];
    assert(
      allowed.includes(version),
      `Slot ${key} is at ${String(version)}, not ${allowed.join(" or ")}.`,
    );
    versions.set(key, [version]);
  }
  return opened;
}

async function killOnce(
  machine: Machine,
  versions: Versions,
  figures: KillFigures,
  random: () => number,
): Promise<void> {
  const seed = ++figures.kills;
  const folders = [await machine.path("slots"), await machine.path("history")];
  const before = await machine.temporaries();
  const player = await machine.play(seed);
  let eventsLeft = 1 + Math.floor(random() * mostFileEvents);
  const watchers = folders.map((folder) =>
    watch(folder, () => {
      if (--eventsLeft === 0) {
        player.kill();
      }
    }),
  );
  try {
    await keepSaving(machine, player, seed, versions, () => eventsLeft <= 0);
  } finally {
    watchers.forEach((watcher) => watcher.close());
    player.kill();
    await player.leave();
  }
  const left = (await machine.temporaries()).find(
    (name) => !before.includes(name),
  );
  if (left !== undefined) {
    const slot = left.includes("auto-") ? "auto" : "named";
    figures.during[left.startsWith("earlier") ? "earlier" : slot]++;
  }
  figures.slotsOpened += await checkSlots(machine, versions);
}

/** Kills the command at random changes to its save files, until so many kills have cut a write short. It throws at the first slot that is wrong. */
export async function killWhileSaving(
  command: string,
  wanted: number,
  random: () => number,
): Promise<KillFigures> {
  const figures: KillFigures = {
    kills: 0,
    during: { named: 0, auto: 0, earlier: 0 },
    slotsOpened: 0,
  };
  const isDone = (): boolean => killsDuringWrites(figures) >= wanted;
  while (!isDone()) {
    await Machine.use(command, async (machine) => {
      await machine.prepare();
      const versions: Versions = new Map([
        ["kept", ["0:1"]],
        ["0", ["0:1"]],
      ]);
      for (let count = 0; count < killsPerMachine && !isDone(); count++) {
        await killOnce(machine, versions, figures, random);
      }
    });
  }
  return figures;
}
