import { describe, expect, onTestFinished, test } from "vitest";
import { lineOf } from "../../game/json-lines.ts";
import { editionOf } from "../../game/network/edition.ts";
import { arenaPack } from "../../game/network/test-arena.ts";
import { loopback, parseAddress } from "./address.ts";
import { listen } from "./tcp.ts";
import { TestParty } from "./test-party.ts";

const pack = arenaPack();

async function open(seats = 3) {
  const party = await TestParty.open(pack, seats, 2);
  onTestFinished(() => party.close());
  return party;
}

const reasonOf = (peer) => peer.view.farewell?.reason;
const lastLine = (peer) => peer.view.chat.at(-1).text;

test("the code is new each time, and may be typed loosely", async () => {
  const [party, other] = [await open(), await open()];
  const { code } = party.server;
  expect(code).toMatch(/^[0-9A-Z]{4}-[0-9A-Z]{4}$/);
  expect(other.server.code).not.toBe(code);
  const loose = ` ${code.toLowerCase().replace("-", " ").replace(/0/g, "o").replace(/1/g, "l")}\n`;
  expect((await party.join("Ada", { code: loose })).view.status).toBe(
    "connected",
  );
});

test("after five wrong codes an address must wait, but a token still gets in", async () => {
  const party = await open();
  const peers = [await party.join("Ada"), await party.join("Bo")];
  await party.begin(peers);
  peers[1].disconnect();
  for (let guess = 0; guess < 5; guess++) {
    const guesser = await party.join("Eve", {
      code: `AAAA-AAA${guess}`,
      token: "guess",
    });
    expect(reasonOf(guesser)).toBe("That is not this match's code.");
  }
  expect(reasonOf(await party.join("Cy"))).toMatch(
    /^Too many wrong codes .* Try again in 1\d s\.$/,
  );
  expect((await party.join("Bo", { token: peers[1].token })).view.seat).toBe(1);
  await party.pass(12_000, 250);
  expect((await party.join("Cy")).view.seat).toBe(2);
});

test("another pack is refused with the reason, and one that differs only in how it is written is not", async () => {
  const party = await open();
  const withGame = (text) => ({ pack: arenaPack("", { "game.yaml": text }) });
  expect(
    reasonOf(await party.join("Ada", withGame("id: town\ntitle: Other"))),
  ).toBe(
    "The host is playing “Town”, not “Other”. Select that game and join again.",
  );
  expect(
    reasonOf(await party.join("Ada", { pack: arenaPack("welcome: Hi") })),
  ).toBe(
    "Your copy of “Town” differs from the host's. Ask the host for theirs.",
  );
  const rewritten = await party.join(
    "Ada",
    withGame('# Mine\r\nid: town\r\ntitle: "Town"\r\n'),
  );
  expect(rewritten.view.status).toBe("connected");
});

test.each([
  [
    { edition: { ...editionOf(pack), version: "9.0.0" } },
    /^The host has Questhold [\d.]+, and you have 9\.0\.0\./,
  ],
  [{ protocol: 2, novelty: true }, /^The host speaks protocol 1, not 2\./],
])("another version is refused with the reason", async (change, reason) => {
  const party = await open();
  const link = party.dial();
  let heard = "";
  link.listen({ received: (text) => (heard += text), closed() {} });
  const { code } = party.server;
  link.send(
    lineOf({ type: "hello", protocol: 1, name: "Ada", code, ...change }),
  );
  await party.until(() => heard.endsWith("\n"));
  expect(JSON.parse(heard)).toMatchObject({
    type: "bye",
    reason: expect.stringMatching(reason),
  });
});

test("a player is told when nothing, or something else, is at the address", async () => {
  const party = await open();
  const { value: other } = await listen({ host: loopback, port: 0 }, (link) =>
    link.send("220 Hello\r\n"),
  );
  expect(reasonOf(await party.join("Ada", { port: other.port }))).toMatch(
    /is not a Questhold host/,
  );
  expect(
    await listen({ host: loopback, port: other.port }, () => {}),
  ).toMatchObject({
    reason: `Port ${other.port} cannot be opened: address already in use.`,
  });
  other.close();
  expect(reasonOf(await party.join("Ada", { port: other.port }))).toBe(
    "The host cannot be reached: connection refused.",
  );
});

test.each([
  [" 127.0.0.1 ", { host: "127.0.0.1", port: 7420 }],
  ["localhost:80", { host: "localhost", port: 80 }],
  ["http://localhost:9000/", { host: "localhost", port: 9000 }],
  ["::1", { host: "::1", port: 7420 }],
  ["[::1]:5", { host: "::1", port: 5 }],
  ["１２７.0.0.1：5", { host: "127.0.0.1", port: 5 }],
  ["", undefined],
  ["localhost:70000", undefined],
  ["my computer", undefined],
  ["/var/socket", undefined],
])("the address %j", (typed, address) => {
  expect(parseAddress(typed).value).toEqual(address);
});

describe("the lobby", () => {
  test("names and chat stay text, on one line", async () => {
    const party = await open();
    const name = "<b>*{name}*\u001b[2J\n\u202eAda";
    const [ada, twin, nameless] = [
      await party.join(name),
      await party.join(name),
      await party.join(" "),
    ];
    twin.ask({ type: "chat", text: '"}\n{"type":"bye"} <img src=x>' });
    await party.until(() => nameless.view.chat.at(-1).from);
    expect(ada.view.room.occupants.map(({ name }) => name)).toEqual([
      "<b>*{name}* [2J Ada",
      "<b>*{name}* [2J Ada 2",
      "Player",
    ]);
    expect(nameless.view.chat.at(-1)).toMatchObject({
      from: { seat: 1 },
      text: '"} {"type":"bye"} <img src=x>',
    });
  });

  test("players choose seats and teams, the leader arranges the rest, and a change is agreed to anew", async () => {
    const party = await open();
    const [ada, bo] = [await party.join("Ada"), await party.join("Bo")];
    const answer = async (peer, plea) => {
      peer.ask(plea);
      await party.pass(100);
      return lastLine(peer);
    };
    const { skirmish } = ada.view.room;
    expect(await answer(bo, { type: "sit", seat: 0 })).toBe(
      "That seat is not free.",
    );
    expect(await answer(bo, { type: "arrange", skirmish, closed: [2] })).toBe(
      "Only the leader can do that.",
    );
    expect(await answer(ada, { type: "arrange", skirmish, closed: [1] })).toBe(
      "Bo has seat 2.",
    );
    expect(
      await answer(ada, {
        type: "arrange",
        skirmish: { ...skirmish, scenario: "two" },
        closed: [],
      }),
    ).toBe("“Town” has no skirmish map “two”.");
    await answer(ada, { type: "ready", ready: true });
    await answer(bo, { type: "sit", seat: 2 });
    expect(ada.view.room.occupants).toMatchObject([
      { isReady: false },
      null,
      { name: "Bo" },
    ]);

    const seats = [{ team: 1 }, { team: 1 }, { team: 1 }];
    await answer(ada, {
      type: "arrange",
      skirmish: { ...skirmish, seats },
      closed: [1],
    });
    await answer(ada, { type: "ready", ready: true });
    expect(await answer(bo, { type: "ready", ready: true })).toMatch(
      /^Every seat is in team 1/,
    );
    await answer(bo, { type: "team", team: 2 });
    await party.begin([ada, bo]);
    expect(bo.contest.settlement.teams).toEqual([0, 0, 2]);
    expect(bo.contest.contenders.map(({ seat }) => seat)).toEqual([0, 2]);
  });

  test("one whom the leader removes loses the seat and the token", async () => {
    const party = await open();
    const [ada, bo] = [await party.join("Ada"), await party.join("Bo")];
    await party.begin([ada, bo]);
    bo.ask({ type: "remove", seat: 0 });
    await party.pass(100);
    ada.ask({ type: "remove", seat: 1 });
    await party.until(() => party.contest.absentees().includes(1));
    expect(reasonOf(bo)).toBe("The leader has removed you from this match.");
    expect(
      reasonOf(await party.join("Bo", { token: bo.token, code: "" })),
    ).toMatch(/not this match's code/);
    expect(ada.view.status).toBe("connected");
  });
});
