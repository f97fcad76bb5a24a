import fc from "fast-check";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { foundContest } from "../../game/contest/assembly.ts";
import { lineOf } from "../../game/json-lines.ts";
import { Connection } from "../../game/network/connection.ts";
import { editionOf } from "../../game/network/edition.ts";
import { readRequest } from "../../game/network/reading.ts";
import { arenaPack } from "../../game/network/test-arena.ts";
import { TestTimer } from "../../game/test-timer.ts";
import { Order } from "../../settlement/order.ts";
import { loopback } from "./address.ts";
import { TestParty } from "./test-party.ts";

const pack = arenaPack();
const move = (order) =>
  lineOf({ type: "move", move: { type: "order", order } });

/** A bare socket, which answers pings unless it is told not to. */
function stranger(party) {
  const socket = connect(party.server.port, loopback).setEncoding("utf8");
  const peer = { socket, heard: [], answers: true, isClosed: false };
  let rest = "";
  socket.on("error", () => {}).on("close", () => (peer.isClosed = true));
  socket.on("data", (text) => {
    const lines = (rest + text).split("\n");
    rest = lines.pop();
    for (const message of lines.map((one) => JSON.parse(one))) {
      peer.heard.push(message);
      if (message.type === "ping" && peer.answers) {
        socket.write(lineOf({ type: "pong", id: message.id }));
      }
    }
  });
  onTestFinished(() => socket.destroy());
  return peer;
}

/** A match of two good peers, and a bare socket in its third seat. */
async function match({ isBot = false } = {}) {
  const party = await TestParty.open(pack, 3, 2);
  onTestFinished(() => party.close());
  const good = [await party.join("Ada"), await party.join("Bo")];
  await party.begin(good);
  const bad = stranger(party);
  const edition = isBot ? undefined : editionOf(pack);
  bad.socket.write(
    lineOf({
      type: "hello",
      protocol: 1,
      name: "Eve",
      code: party.server.code,
      edition,
    }),
  );
  await party.pass(500);
  const began = {
    time: party.timer.now(),
    tick: party.contest.settlement.tick,
  };

  async function expectNoHarm() {
    await party.pass(2000);
    expect(party.contest.settlement.tick - began.tick).toBe(
      (party.timer.now() - began.time) / 50,
    );
    expect(new Set(await party.hashes(good)).size).toBe(1);
    for (const peer of good) {
      expect([peer.desyncs, peer.view.status]).toEqual([0, "connected"]);
      expect(peer.view.chat.map(({ text }) => text).join()).not.toMatch(
        /(Ada|Bo) has lost/,
      );
    }
  }
  return { party, good, bad, expectNoHarm };
}

const stop = { type: "stop", units: [6] };
const ready = lineOf({ type: "ready", ready: true });

test.each([
  [
    "bytes that are no text",
    Buffer.from([0xff, 0xfe, 0, 0x80, 10]),
    "malformed",
    "Each line must be a JSON object with a type.",
  ],
  [
    "JSON that is no message",
    "[1]\n",
    "malformed",
    "Each line must be a JSON object with a type.",
  ],
  [
    "deep nesting",
    `{"type":"chat","text":${"[".repeat(50_000)}${"]".repeat(50_000)}}\n`,
    "malformed",
    "The message.text must be string.",
  ],
  [
    "an unknown type",
    lineOf({ type: "win" }),
    "malformed",
    "The message has an unknown type.",
  ],
  [
    "a missing field",
    move({ type: "move", units: [6], x: 1 }),
    "malformed",
    "The message.move.order must have required properties y.",
  ],
  [
    "a wrong field",
    move({ ...stop, units: "all" }),
    "malformed",
    "The message.move.order.units must be array.",
  ],
  [
    "a field of another order",
    move({ type: "demolish", building: 2, units: 1 }),
    "malformed",
    'The message.move.order has an unknown key, "units".',
  ],
  [
    "a seat in its move",
    lineOf({ type: "move", seat: 0, move: { type: "order", order: stop } }),
    "malformed",
    'The message has an unknown key, "seat".',
  ],
  [
    "deep nesting beside an order",
    `{"type":"move","move":{"type":"order","order":${JSON.stringify(stop)},"more":${"[".repeat(50_000)}${"]".repeat(50_000)}}}\n`,
    "malformed",
    'The message.move has an unknown key, "more".',
  ],
  [
    "a long id in an order",
    move({ type: "train", building: 2, kind: "x".repeat(100_000) }),
    "tooLong",
    "Besides its units, a move may have 512 characters.",
  ],
  [
    "an edit",
    lineOf({ type: "move", move: { type: "edit", edit: {} } }),
    "malformed",
    "The message.move has an unknown type.",
  ],
  [
    "a long chat",
    lineOf({ type: "chat", text: "a".repeat(501) }),
    "malformed",
    "The message.text must not have more than 500 characters.",
  ],
  [
    "a second hello",
    lineOf({ type: "hello", protocol: 1, name: "", code: "" }),
    "malformed",
    "The first message, and no other, is hello.",
  ],
  [
    "half a message, and then more",
    `{"type":"cha${ready}`,
    "malformed",
    "Each line must be a JSON object with a type.",
  ],
  [
    "a line without an end",
    "x".repeat(140_000),
    "tooLong",
    "A message may have 131072 characters, and this one had more.",
  ],
  [
    "a flood of orders",
    move(stop).repeat(1000),
    "flood",
    expect.stringContaining("40 messages"),
  ],
  [
    "a flood of chat",
    lineOf({ type: "chat", text: "a" }).repeat(30),
    "flood",
    expect.any(String),
  ],
  [
    "a flood of requests for the state",
    lineOf({ type: "resync" }).repeat(1000),
    "flood",
    expect.any(String),
  ],
  [
    "a flood of bytes",
    move({ ...stop, units: Array(20_000).fill(6) }).repeat(20),
    "flood",
    expect.any(String),
  ],
])(
  "%s costs a peer its connection, and nobody else anything",
  async (_what, data, code, reason) => {
    const { party, good, bad, expectNoHarm } = await match();
    bad.socket.write(data);
    await party.until(() => bad.heard.at(-1).type === "bye");
    expect(bad.heard.at(-1)).toEqual({ type: "bye", code, reason });
    expect(bad.heard.filter(({ type }) => type === "snapshot")).toHaveLength(1);
    await expectNoHarm();
    expect(good[0].view.room.occupants[2].presence).toBe("held");
  },
);

test.each([
  [
    "sends half a message and no more",
    (bad) => ((bad.answers = false), bad.socket.write('{"type":"move","mo')),
  ],
  [
    "sends half a message and hangs up",
    (bad) => bad.socket.end('{"type":"move","mo'),
  ],
  ["stops reading", (bad) => bad.socket.pause()],
  ["resets the connection", (bad) => bad.socket.resetAndDestroy()],
])(
  "a peer that %s is dropped, and nobody waits for it",
  async (_what, misbehave) => {
    const { party, good, bad, expectNoHarm } = await match();
    const { delay } = good[0].view.room;
    misbehave(bad);
    const time = await party.until(
      () => good[0].view.room.occupants[2].presence === "held",
    );
    expect(time).toBeLessThan(18_000);
    expect(good[0].view.room.delay).toBeLessThanOrEqual(delay + 1);
    await expectNoHarm();
  },
);

test("one that answers pings blindly is dropped when a megabyte waits for it", () => {
  let [waiting, isClosed, receive] = [0, false, undefined];
  const link = {
    listen: ({ received }) => (receive = received),
    send: (text) => (waiting += text.length),
    backlog: () => waiting,
    close: () => (isClosed = true),
  };
  const listener = { heard() {}, ended() {} };
  const connection = new Connection(link, new TestTimer(), listener);
  connection.admit(listener);
  for (let id = 1; id < 100 && !isClosed; id++) {
    connection.sendLine("x".repeat(100_000));
    connection.checkOn(0);
    receive(lineOf({ type: "pong", id }));
  }
  expect([isClosed, Math.round(waiting / 100_000)]).toEqual([true, 12]);
});

test("strangers who say nothing, too much or the wrong thing are sent away, and keep nobody out", async () => {
  const { party, good, expectNoHarm } = await match();
  const strangers = Array.from({ length: 40 }, () => stranger(party));
  await party.until(
    () => strangers.filter(({ heard }) => heard.length > 0).length === 24,
  );
  strangers.at(-1).socket.write("x".repeat(3000));
  strangers.at(-2).socket.write(move(stop));
  strangers.at(-3).socket.write("GET / HTTP/1.1\r\n\r\n");
  good[1] = await party.join("Bo", { token: good[1].token });
  await party.until(() => strangers.every(({ heard }) => heard.length > 0));
  expect(
    strangers.map(({ heard }) => heard.map(({ code }) => code).join()),
  ).toEqual([...Array(37).fill("silent"), "malformed", "malformed", "tooLong"]);
  await expectNoHarm();
});

test("a bot orders only its own units, and is sent nothing under its fog", async () => {
  const { party, bad, expectNoHarm } = await match({ isBot: true });
  const orders = [
    { type: "move", units: [0], x: 9, y: 12 },
    { type: "demolish", building: 0 },
    stop,
  ];
  bad.socket.write(orders.map(move).join(""));
  await expectNoHarm();
  const heard = (wanted) => bad.heard.filter(({ type }) => type === wanted);
  expect(heard("result").map(({ ok, code }) => code ?? ok)).toEqual([
    "notYours",
    "notYours",
    true,
  ]);
  expect([...heard("turn"), ...heard("snapshot"), ...heard("begin")]).toEqual(
    [],
  );
  const views = heard("view");
  const { fog } = party.contest.settlement.sight.of(2);
  const things = views.flatMap((view) => [...view.units, ...view.buildings]);
  const tiles = views.flatMap((view) => [...view.terrain, ...view.deposits]);
  expect(new Set(things.map(({ seat }) => seat))).toEqual(new Set([2]));
  expect(tiles.filter(({ x, y }) => !fog.isExplored(y * 64 + x))).toEqual([]);
  expect(views[0].deposits).toContainEqual({
    x: 35,
    y: 4,
    kind: "tree",
    amount: 20,
  });
});

test("joining again and again gets a seat no more snapshots, and soon no answer", async () => {
  const { party, bad, expectNoHarm } = await match();
  const hello = lineOf({
    type: "hello",
    protocol: 1,
    name: "Eve",
    code: party.server.code,
    edition: editionOf(pack),
  });
  const leave = lineOf({ type: "leave" });
  bad.socket.write(leave);
  await party.until(() => bad.isClosed, 1);
  const heard = [];
  for (let visit = 0; visit < 30; visit++) {
    const again = stranger(party);
    again.socket.write(hello + leave);
    await party.until(() => again.isClosed, 1);
    heard.push(...again.heard);
  }
  const count = (wanted) => heard.filter(({ type }) => type === wanted).length;
  expect(count("snapshot")).toBe(0);
  expect(count("welcome")).toBeLessThan(16);
  expect(heard.at(-1)).toMatchObject({ type: "bye", code: "flood" });
  await party.until(() => party.timer.now() % 50 === 0, 1);
  await expectNoHarm();
});

test("a move that comes when the match is over is refused, not kept", async () => {
  const { party, bad } = await match({ isBot: true });
  party.contest.contenders.forEach((one) => one.conclude("lost"));
  bad.socket.write(move(stop));
  await party.pass(500);
  expect(bad.heard).toContainEqual({
    type: "refused",
    code: "over",
    reason: "The match is over.",
  });
});

test("a bot is told what a player would see of its own town, and no more of others'", async () => {
  const { party, bad } = await match({ isBot: true });
  const rooms = bad.heard.filter(({ type }) => type === "room");
  expect(rooms[0].room.occupants[2].presence).toBe("here");
  bad.socket.write(
    move({ type: "train", building: 2, kind: "worker" }) +
      move({ type: "rally", building: 2, x: 40, y: 8 }),
  );
  const views = () => bad.heard.filter(({ type }) => type === "view");
  await party.until(() => views().at(-1).buildings[0].rally);
  expect(views().at(-1)).toMatchObject({
    out: [],
    quests: [],
    buildings: [{ id: 2, queue: ["worker"], rally: { x: 40, y: 8 } }],
  });
  expect(views().at(-1).buildings[0].status).toMatch(/training|needsHousing/);
  expect(new Set(views()[0].territory.join(""))).toEqual(new Set(".2"));
  expect(views().at(-1).territory).toBeUndefined();

  bad.socket.write(move({ type: "move", units: [6], x: 28, y: 4 }));
  const foreign = () =>
    views()
      .at(-1)
      .buildings.find(({ seat }) => seat === 1);
  await party.until(foreign);
  expect(Object.keys(foreign()).sort().join(" ")).toBe(
    "health height id isSite kind seat width x y",
  );
  bad.socket.write(move({ type: "demolish", building: 2 }));
  await party.until(() => views().at(-1).out.length > 0);
  expect(views().at(-1).out).toEqual([2]);
});

test("no order that the host lets through can break a match", () => {
  const whole = fc.oneof(
    fc.integer({ min: -2, max: 12 }),
    fc.integer({ min: -(2 ** 30), max: 2 ** 30 }),
  );
  const valueOf = (schema) =>
    schema.anyOf
      ? fc.oneof(...schema.anyOf.map(valueOf))
      : schema.const
        ? fc.constant(schema.const)
        : {
            object: () =>
              fc.record(
                Object.fromEntries(
                  Object.entries(schema.properties).map(([key, one]) => [
                    key,
                    valueOf(one),
                  ]),
                ),
                { requiredKeys: schema.required },
              ),
            array: () => fc.array(whole, { maxLength: 2 }),
            integer: () => (schema.maximum === 3 ? fc.nat(3) : whole),
            boolean: () => fc.boolean(),
            string: () =>
              fc.constantFrom(
                "",
                "wall",
                "hall",
                "worker",
                "wood",
                "constructor",
                "__proto__",
              ),
          }[schema.type]();
  const skirmish = { scenario: "one", seats: [{}, {}] };
  const property = fc.property(
    fc.array(valueOf(Order), { minLength: 50, maxLength: 100 }),
    (orders) => {
      const contest = foundContest(pack, 1, skirmish, [
        { seat: 0, playerName: "Eve" },
      ]);
      for (const order of orders) {
        contest.play({ seat: 0, move: readRequest(move(order)).value.move });
        contest.run(2);
      }
      expect(contest.hash()).toMatch(/^[\da-f]{16}$/);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});
