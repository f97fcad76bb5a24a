import { expect, onTestFinished, test } from "vitest";
import { standingOf } from "../../game/contest/standing.ts";
import { savedFixture } from "../../game/network/fixtures.ts";
import { arenaPack } from "../../game/network/test-arena.ts";
import { MemorySaveStore } from "../../game/saves/memory-save-store.ts";
import { Session } from "../../game/saves/session.ts";
import { silentIO } from "../../game/silent-io.ts";
import { armsFiles } from "../../game/test-battle.ts";
import { hash } from "../../rules/hash.ts";
import { plainText } from "../../rules/styled-text.ts";
import { TestParty } from "./test-party.ts";

async function open(...options) {
  const party = await TestParty.open(...options);
  onTestFinished(() => party.close());
  return party;
}

async function duel(pack = arenaPack()) {
  const party = await open(pack, 2);
  const proxy = await party.proxy();
  const ada = await party.join("Ada");
  const bo = await party.join("Bo", { port: proxy.port });
  await party.begin([ada, bo]);
  return { party, proxy, ada, bo };
}

const order = (order) => ({ type: "order", order });
const unitsOf = ({ contest, view }) => contest.settlement.units.of(view.seat);
const walk = (peer, x, y) =>
  order({ type: "move", units: unitsOf(peer), x, y });
const lastLine = (peer) => peer.view.chat.at(-1).text;

/** The deeds that the host plays, each with its tick and the units that its seat then had. */
function watchDeeds({ contest }) {
  const deeds = [];
  contest.scribe = {
    played: (deed) =>
      deeds.push({
        ...deed,
        tick: contest.settlement.tick,
        living: [...contest.settlement.units.of(deed.seat)],
      }),
    secondPassed() {},
    ended() {},
  };
  return deeds;
}

test("eight play for 20 minutes over bad lines: no desync, no lost order, and one who is killed comes back", async () => {
  const buildings = armsFiles["settlement/buildings.yaml"].replace(
    "vital: true",
    "vital: true, health: 100000",
  );
  const party = await open(
    arenaPack("", { "settlement/buildings.yaml": buildings }),
    8,
  );
  const [proxies, peers] = [[], []];
  for (let seat = 0; seat < 8; seat++) {
    proxies.push(await party.proxy(seat));
    proxies[seat].latency = 10 + 25 * seat;
    peers.push(
      await party.join(`Spieler №${seat} 🏰`, { port: proxies[seat].port }),
    );
  }
  await party.begin(peers);
  const deeds = watchDeeds(party);
  const given = peers.map(() => []);
  const everyPeer = [...peers];
  let draws = 0;
  const random = (below) => hash(`draw ${draws++}`) % below;
  const orderOf = (peer) => {
    const { seat } = peer.view;
    const home = { x: 8 + 16 * (seat % 4), y: seat < 4 ? 4 : 20 };
    const near = { x: home.x - 5 + random(11), y: home.y - 4 + random(9) };
    const guards = unitsOf(peer).filter(
      (unit) => !peer.contest.settlement.units.isWorker(unit),
    );
    return [
      { type: "send", units: unitsOf(peer).slice(0, 2), ...near },
      { type: "attackMove", units: guards, x: random(64), y: 12 },
      { type: "train", building: seat, kind: "worker" },
      { type: "rally", building: seat, ...near },
      {
        type: "build",
        kind: random(40) ? "hall" : "wall",
        ...(random(20) ? home : near),
        rotation: 0,
      },
    ][random(5)];
  };

  let cuts = 0;
  for (let second = 0; party.contest.settlement.tick < 20 * 60 * 20; second++) {
    if (second === 300) {
      proxies[5].cut();
      peers[5].disconnect();
    } else if (second === 345) {
      expect(party.contest.absentees()).toEqual([5]);
      peers[5] = await party.join("Anyone", {
        port: proxies[5].port,
        token: peers[5].token,
        code: "",
      });
      everyPeer.push(peers[5]);
    } else if (second % 13 === 12 && Math.abs(second - 320) > 35) {
      proxies[random(8)].cut();
      cuts++;
    }
    for (const [seat, peer] of peers.entries()) {
      // What a program has not sent when it is killed is gone with it.
      const isDown = seat === 5 && second > 290 && second < 350;
      if (!isDown && random(3) === 0) {
        given[seat].push(order(orderOf(peer)));
        peer.give(given[seat].at(-1));
      }
    }
    await party.pass(1000, 250);
  }
  await party.pass(8000, 250);

  expect(new Set(await party.hashes(peers)).size).toBe(1);
  expect(everyPeer.map(({ desyncs }) => desyncs)).toEqual(Array(9).fill(0));
  for (const [seat, moves] of given.entries()) {
    const played = deeds.filter(
      (deed) => deed.seat === seat && deed.move.type === "order",
    );
    const withoutFallen = ({ order: whole }, index) => {
      const units = whole.units?.filter((unit) =>
        played[index]?.living.includes(unit),
      );
      return order({ ...whole, units });
    };
    expect(played.map(({ move }) => move)).toEqual(moves.map(withoutFallen));
  }
  expect(peers[5].view).toMatchObject({ seat: 5, status: "connected" });
  expect(party.contest.absentees()).toEqual([]);
  expect(cuts).toBeGreaterThan(80);
  expect(given.flat().length).toBeGreaterThan(3000);
  expect(
    peers.some(
      (_, seat) => party.contest.settlement.combat.kills.get(seat) > 0,
    ),
  ).toBe(true);
}, 300_000);

test.each([
  [
    "a unit's health",
    ({ settlement }) => settlement.units.columns.health.add(0, -1),
  ],
  ["a store", ({ settlement }) => settlement.buildings.stock.add(1, 0, 5)],
  [
    "a flag",
    ({ contenders }) => contenders[0].core.rules.flags.set("odd", true),
  ],
  [
    "a kind that does not exist",
    ({ settlement }) => settlement.units.columns.kind.set(0, 99),
  ],
])(
  "corrupting %s on one peer is noticed within a second, and healed",
  async (_what, corrupt) => {
    const { party, ada, bo } = await duel();
    await party.pass(1050);
    const { tick } = bo.contest.settlement;
    corrupt(bo.contest);
    await party.until(() => bo.desyncs > 0);
    expect(bo.contest.settlement.tick - tick).toBeLessThanOrEqual(22);
    bo.give(walk(bo, 20, 8));
    await party.pass(5000);
    expect(new Set(await party.hashes([ada, bo])).size).toBe(1);
    expect([ada.desyncs, bo.desyncs]).toEqual([0, 1]);
    expect(
      party.contest.settlement.units.columns.tile.get(unitsOf(bo)[0]) >> 6,
    ).toBeGreaterThan(6);
  },
);

test("the delay follows the slowest round trip, and is the same for all", async () => {
  const { party, proxy, ada, bo } = await duel();
  const deeds = watchDeeds(party);
  const delays = [];
  for (const latency of [0, 100, 2000, 0]) {
    proxy.latency = latency;
    await party.pass(25_000);
    const { delay } = ada.view.room;
    const { tick } = ada.contest.settlement;
    ada.give(walk(ada, 9, 9));
    await party.pass(1000);
    expect(deeds.at(-1).tick - tick).toBeGreaterThanOrEqual(delay - 1);
    expect(deeds.at(-1).tick - tick).toBeLessThanOrEqual(delay + 2);
    delays.push(delay);
  }
  const [quick, slow, slowest, quickAgain] = delays;
  expect(slow - quick).toBeGreaterThanOrEqual(3);
  expect([slowest, quickAgain <= quick + 1]).toEqual([10, true]);
  expect(bo.view.status).toBe("connected");
});

test("anyone pauses and goes on, orders count meanwhile, and only the leader sets the speed", async () => {
  const { party, ada, bo } = await duel();
  bo.ask({ type: "pace", speed: 0 });
  await party.until(() => lastLine(ada) === "Bo paused the match.");
  const { tick } = party.contest.settlement;
  bo.give(order({ type: "build", kind: "wall", x: 26, y: 7, rotation: 0 }));
  await party.pass(2000);
  expect(ada.contest.settlement.buildings.estateOf(1).sites).toHaveLength(1);
  expect(ada.contest.settlement.tick).toBe(tick);

  bo.ask({ type: "pace", speed: 8 });
  await party.until(() => lastLine(ada) === "Bo resumed the match.");
  bo.ask({ type: "pace", speed: 8 });
  await party.until(() => lastLine(bo) === "Only the leader can do that.");
  expect(ada.view.room.speed).toBe(1);
  ada.ask({ type: "pace", speed: 4 });
  await party.until(() => bo.view.room.speed === 4);
  const before = party.contest.settlement.tick;
  await party.pass(1000);
  expect(party.contest.settlement.tick - before).toBe(80);
});

test("a line that goes dead: the seat is held, then played by an AI, then taken back", async () => {
  const { party, proxy, ada, bo } = await duel();
  const presence = () => ada.view.room.occupants[1].presence;
  proxy.isBlackHole = true;
  await party.until(() => presence() === "held");
  expect(party.contest.absentees()).toEqual([]);
  expect(await party.until(() => presence() === "away")).toBeGreaterThan(
    29_000,
  );
  await party.until(() => bo.view.status === "ended");
  expect(bo.view.farewell.reason).toBe(
    "The connection to the host is lost: no answer.",
  );
  await party.until(() => party.contest.settlement.units.population.get(1) > 3);

  expect((await party.join("Cy")).view.farewell.reason).toBe(
    "Every seat in this match is taken.",
  );
  const back = await party.join("Bo", { token: bo.token });
  await party.until(() => back.contest);
  expect(new Set(await party.hashes([ada, back])).size).toBe(1);
  expect([presence(), party.contest.absentees()]).toEqual(["here", []]);
});

test.each([
  ["a wall of 300 tiles", 300, 1],
  ["30 orders to 10,000 units", 30, 10_000],
])("%s at once arrives whole and in order", async (_what, count, size) => {
  const { party, ada, bo } = await duel();
  const deeds = watchDeeds(party);
  const units = Array.from({ length: size }, (_, index) => 10_000 + index);
  const numbers = [...Array(count).keys()];
  numbers.forEach((x) => bo.give(order({ type: "move", units, x, y: 0 })));
  await party.pass(25_000, 250);
  expect(deeds.flatMap(({ move }) => move.order?.x ?? [])).toEqual(numbers);
  expect([lastLine(ada), lastLine(bo)]).toEqual(
    Array(2).fill("The match has begun."),
  );
});

test("an order that no host would take is refused before it is sent", async () => {
  const { party, bo } = await duel();
  bo.give(order({ type: "stop", units: Array(20_000).fill(1_000_000) }));
  await party.pass(1000);
  expect([bo.view.status, lastLine(bo)]).toEqual([
    "connected",
    "That order is for too many units at once.",
  ]);
});

test("an order goes on to the sender's living units, each named once", async () => {
  const { party, ada, bo } = await duel();
  const deeds = watchDeeds(party);
  const own = [...unitsOf(bo)];
  const units = [...own, ...own, 9999, ...unitsOf(ada)];
  bo.give(order({ type: "move", units, x: 24, y: 12 }));
  await party.pass(500);
  expect(deeds.at(-1).move.order.units).toEqual(own);
  expect(party.contest.settlement.units.errands.has(own[0])).toBe(true);
});

test("of orders for the same tick, no seat's always come first", async () => {
  const { party, ada, bo } = await duel();
  await party.pass(500);
  const deeds = watchDeeds(party);
  const { referee } = party.server.host.broadcast;
  for (let round = 0; round < 10; round++) {
    referee.schedule({ seat: 0, move: walk(ada, 9, 9) });
    referee.schedule({ seat: 1, move: walk(bo, 24, 9) });
    await party.pass(100);
  }
  const first = deeds.filter((_, index) => index % 2 === 0);
  expect(first.filter(({ seat }) => seat === 0)).toHaveLength(5);
});

test("orders that wait for their tick are played before the host closes", async () => {
  const { party, bo } = await duel();
  party.server.host.broadcast.referee.delay = 10;
  bo.give(order({ type: "build", kind: "wall", x: 26, y: 7, rotation: 0 }));
  await party.pass(200);
  party.server.close();
  await party.until(() => bo.view.status === "ended");
  expect(bo.contest.settlement.buildings.estateOf(1).sites).toHaveLength(1);
});

test("a snapshot that takes half a minute to arrive does not cost the connection", async () => {
  const party = await open(arenaPack(), 2, 1);
  const ada = await party.join("Ada");
  await party.begin([ada]);
  let [waiting, deliver] = ["", undefined];
  const trickle = (length) => {
    deliver(waiting.slice(0, length));
    waiting = waiting.slice(length);
  };
  const dial = () => {
    const link = party.dial();
    const hold = (text) => {
      waiting += text;
      trickle(Math.max(0, waiting.indexOf('"snapshot"')));
    };
    const listen = ({ received, closed }) => {
      deliver = received;
      link.listen({ closed, received: hold });
    };
    return { ...link, listen };
  };
  const bo = await party.join("Bo", { dial });
  for (let second = 0; second < 30; second++) {
    await party.pass(1000, 250);
    trickle(10);
  }
  expect([bo.contest, lastLine(ada)]).toEqual([undefined, "Bo has joined."]);
  trickle(Infinity);
  expect(bo.contest).toBeDefined();
});

test("in a resumed match, nobody is given a seat that is out", async () => {
  const pack = arenaPack();
  const first = await open(pack, 3, 1);
  await first.begin([await first.join("Ada")]);
  const { contest } = first;
  contest.play({ seat: 0, move: order({ type: "demolish", building: 0 }) });
  contest.run(20);
  const {
    entrants: [own, ...company],
    ...rest
  } = contest.snapshot();
  const slot = { save: { snapshot: { ...rest, ...own, company } } };
  const again = await open(pack, savedFixture(pack, slot).value, 1);
  const { view } = await again.join("Bo");
  expect([view.seat, view.room.closed]).toEqual([1, [0]]);
});

test("two who win on the same tick are both winners", async () => {
  const { party, ada } = await duel(
    arenaPack("onStart: { setFlag: won }\nwinWhen: { flag: won }"),
  );
  await party.until(() => ada.view.room.phase === "over");
  expect(ada.view.room.winners).toEqual([0, 1]);
});

test("a latecomer takes over an open seat from its AI", async () => {
  const party = await open(arenaPack(), 3, 1);
  const ada = await party.join("Ada");
  ada.ask({ type: "arrange", skirmish: ada.view.room.skirmish, closed: [1] });
  await party.begin([ada]);
  await party.pass(20_000, 250);
  const bo = await party.join("Bo");
  await party.until(() => bo.contest);
  expect(new Set(await party.hashes([ada, bo])).size).toBe(1);
  expect(ada.contest.names).toEqual(["Ada", "Player 2", "Bo"]);
});

test("each person has the scenario's quests and effects for their own seat, and the first to win ends it for all", async () => {
  const pack = arenaPack(
    "onStart: [{ startQuest: wall }, { addUnits: bow }]\nwinWhen: { flag: walled }",
    {
      "quests.yaml":
        '{ id: wall, title: Wall, objectives: [{ text: "Build", event: "built:wall" }], onComplete: { setFlag: walled } }',
    },
  );
  const { party, ada, bo } = await duel(pack);
  expect([unitsOf(ada).length, unitsOf(bo).length]).toEqual([4, 4]);
  bo.give(order({ type: "build", kind: "wall", x: 26, y: 7, rotation: 0 }));
  await party.until(() => ada.view.room.phase === "over");
  expect(new Set(await party.hashes([ada, bo])).size).toBe(1);
  expect(ada.contest.contenders.map((one) => one.result())).toEqual([
    "lost",
    "won",
  ]);
  expect(lastLine(ada)).toBe("The match is won by Bo.");
});

test("when the host goes, a guest's save plays on alone, or is hosted again with everyone in their seat", async () => {
  const pack = arenaPack(`welcome: "Hello, {name}."`);
  const store = new MemorySaveStore();
  const page = [];
  let ids = 0;
  const newSession = () =>
    new Session({
      pack,
      store,
      io: { ...silentIO, print: (text) => page.push(plainText(text)) },
      now: () => ++ids,
      newId: () => `id${++ids}`,
    });
  const session = newSession();
  const party = await open(pack, 2);
  const ada = await party.join("Ada");
  const bo = await party.join("Bo", {
    listener: {
      seated: (contest, seat) =>
        session.attend(contest, seat, (move) => bo.give(move)),
      advanced: (ticks) => session.advance(ticks),
    },
  });
  await party.begin([ada, bo]);
  await session.submit(
    order({ type: "build", kind: "cutter", x: 26, y: 7, rotation: 0 }),
  );
  await session.submit(order({ type: "stop", units: unitsOf(ada) }));
  await session.reload(pack);
  await party.pass(3000);
  const { contest } = party;
  party.server.close();
  await party.until(() => bo.view.status === "ended");
  await session.flush();
  expect(bo.view.farewell.reason).toBe("The host has closed the match.");
  expect(page).toEqual([
    expect.stringContaining("Hello, Bo."),
    "That is not yours to command.",
  ]);

  const [card] = await store.list();
  expect(card.summary).toMatchObject({ playerName: "Bo", company: ["Ada"] });
  const alone = newSession();
  await alone.load(card.id);
  expect(alone.game.standing().hash).toBe(contest.hash());
  expect([alone.game.seat, alone.game.contest.absentees()]).toEqual([1, [0]]);

  await session.load(card.id);
  expect(session.needsTicks()).toBe(true);

  const again = await open(
    pack,
    savedFixture(pack, await store.read(card.id)).value,
  );
  const peers = [await again.join("Bo"), await again.join("Ada")];
  await again.begin(peers);
  expect(peers.map(({ view }) => view.seat)).toEqual([1, 0]);
  await again.pass(30_000, 250);
  const [hash, ...others] = await again.hashes(peers);
  contest.run(again.contest.settlement.tick - contest.settlement.tick);
  expect([hash, ...others]).toEqual(Array(3).fill(contest.hash()));
  expect(contest.settlement.buildings.estateOf(1).standing).toHaveLength(2);
});

test("each person has their own conversation, which stops nobody's clock and outlasts a drop", async () => {
  const pack = arenaPack("", {
    "game.yaml": "id: town\ntitle: Town\nstart: hut",
    "rooms.yaml": "{ id: hut, name: Hut }",
    "npcs.yaml": `id: captain
name: Captain
dialogue:
  - id: offer
    text: "Bows or horses?"
    choices: [{ text: Bows, do: { addUnits: bow } }, { text: Horses, do: { addUnits: horse } }]`,
    "triggers.yaml":
      "{ when: [{ inScenario: one }, { seconds: 1 }], do: { talk: captain } }",
  });
  const { party, proxy, ada, bo } = await duel(pack);
  const choicesOf = ({ contest, view }) =>
    contest.contender(view.seat).choiceTexts();
  await party.until(() => choicesOf(ada).length > 0);
  ada.give({ type: "choose", number: 1 });
  proxy.cut();
  await party.pass(5000);
  expect([choicesOf(ada), choicesOf(bo)]).toEqual([[], ["Bows", "Horses"]]);
  expect(bo.contest.settlement.tick).toBeGreaterThan(100);
  bo.give({ type: "choose", number: 2 });
  await party.pass(2000);
  expect(new Set(await party.hashes([ada, bo])).size).toBe(1);
  expect([ada.desyncs, bo.desyncs]).toEqual([0, 0]);
  expect(standingOf(party.contest).players).toMatchObject([
    { units: { bow: 1 } },
    { units: { horse: 1 } },
  ]);
});
