import { randomInt } from "node:crypto";
import { once } from "node:events";
import { systemTimer } from "../../game/clock.ts";
import {
  newFixture,
  savedFixture,
  type Fixture,
} from "../../game/network/fixtures.ts";
import type { ChatLine } from "../../game/network/protocol.ts";
import { speeds, usualPort } from "../../game/network/terms.ts";
import { Session } from "../../game/saves/session.ts";
import { silentIO } from "../../game/silent-io.ts";
import { survey } from "../../game/skirmish/survey.ts";
import { defaultDataDirectory } from "../../node/data-directory.ts";
import { FileSaveStore } from "../../node/file-save-store.ts";
import { serve } from "../../node/network/server.ts";
import { systemStamps } from "../../node/stamps.ts";
import type { Pack } from "../../pack/schema.ts";
import { refuse, type Result } from "../../rules/result.ts";
import { inertJson, inertLine } from "../inert.ts";
import { soundPack } from "../sound-pack.ts";
import {
  CommandFailure,
  exitCodes,
  stopSignals,
  type Terminal,
} from "../terminal.ts";

export interface HostOptions {
  readonly scenario: string;
  readonly port?: number;
  readonly address?: string;
  readonly seats?: number;
  readonly players?: number;
  readonly seed?: number;
  readonly speed?: string;
  readonly resume?: boolean;
  readonly dataDir?: string;
  readonly json?: boolean;
}

async function lastSaved(
  pack: Pack,
  store: FileSaveStore,
  scenario: string,
): Promise<Result<Fixture>> {
  const card = (await store.list()).find(
    ({ summary }) =>
      summary?.scenario === scenario &&
      summary.company &&
      summary.ending === null,
  );
  return card
    ? savedFixture(pack, await store.read(card.id))
    : refuse("noSave", `There is no saved match of “${scenario}” to resume.`);
}

async function fixtureFor(
  pack: Pack,
  store: FileSaveStore,
  {
    scenario,
    seed = randomInt(2 ** 31),
    seats,
    players = 1,
    resume,
  }: HostOptions,
): Promise<Result<Fixture>> {
  const fixture = resume
    ? await lastSaved(pack, store, scenario)
    : newFixture(pack, seed, scenario, seats, players);
  if (!fixture.ok) {
    return fixture;
  }
  const { skirmish, saved, closed = [] } = fixture.value;
  const open = skirmish.seats.length - closed.length;
  if (players > open) {
    return refuse(
      "noRoom",
      `The match has ${open} seats, too few for ${players} players.`,
    );
  }
  const verdict = saved ? fixture : survey(pack, skirmish, seed);
  return verdict.ok ? fixture : verdict;
}

/** Runs until the match ends or the process is asked to stop, and leaves a save and a replay. */
export async function host(
  path: string,
  options: HostOptions,
  terminal: Terminal,
): Promise<number> {
  const { port = usualPort, address, players = 1, json } = options;
  const { folder, pack } = await soundPack(path, terminal);
  const store = await FileSaveStore.open(
    options.dataDir ?? defaultDataDirectory(),
    folder,
    pack,
  );
  const fixture = await fixtureFor(pack, store, options);
  if (!fixture.ok) {
    throw new CommandFailure(fixture.reason, exitCodes.wrongCall);
  }

  const report = (event: object, ...lines: string[]): void => {
    const text = json
      ? inertJson(JSON.stringify(event))
      : lines.map(inertLine).join("\n");
    terminal.stdout.write(`${text}\n`);
  };
  const session = new Session({
    pack,
    store,
    replays: store.replays,
    io: silentIO,
    ...systemStamps,
  });
  const ending = new AbortController();
  const server = await serve(
    {
      pack,
      fixture: fixture.value,
      quorum: players,
      speed: speeds.find((speed) => String(speed) === options.speed),
      timer: systemTimer,
      listener: {
        said: ({ from, text }: ChatLine) =>
          report(
            { type: "chat", from, text },
            from ? `<${from.name}> ${text}` : text,
          ),
        begun: (contest) =>
          session.attend(contest, contest.nearest(0).seat, () => undefined),
        advanced: (ticks) => session.advance(ticks),
        ended: () => ending.abort(exitCodes.success),
      },
    },
    { host: address, port },
  );
  if (!server.ok) {
    throw new CommandFailure(server.reason, exitCodes.finding);
  }

  const interrupt = (): void => ending.abort(exitCodes.interrupted);
  stopSignals.forEach((signal) => process.once(signal, interrupt));
  const { addresses, code } = server.value;
  report(
    { type: "listening", addresses, port: server.value.port, code },
    `Hosting “${pack.game.title}”. Traffic is not encrypted.`,
    ...addresses.map((one) => `Address: ${one}`),
    `Code: ${code}`,
  );
  await once(ending.signal, "abort");
  server.value.close();
  const saved = await session.flush();
  stopSignals.forEach((signal) => process.off(signal, interrupt));
  if (!saved.ok) {
    throw new CommandFailure(
      `the match was not saved. ${saved.reason}`,
      exitCodes.finding,
    );
  }

  if (session.game) {
    const { tick, hash } = session.game.standing();
    const winners = session.game.contest?.winners();
    const card = (await store.replays.list()).find(
      ({ mark }) => mark?.hash === hash,
    );
    const replay = card ? await store.replays.pathOf(card.id) : null;
    report(
      { type: "ended", tick, hash, winners, replay },
      `Saved at tick ${tick}, hash ${hash}.`,
      ...(replay === null ? [] : [`Replay: ${replay}`]),
    );
  }
  return Number(ending.signal.reason);
}
