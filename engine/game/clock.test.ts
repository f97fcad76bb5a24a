import { expect, test } from "vitest";
import { Clock } from "./clock.ts";
import { TestTimer } from "./test-timer.ts";

function clockWith({ lateness = 0, perTick = 0, perBatch = 0 } = {}) {
  const timer = new TestTimer(lateness);
  const game = { ticks: 0, endsAt: Infinity, perTick, batches: [] };
  const clock = new Clock((ticks) => {
    const began = timer.now();
    timer.block(perBatch + ticks * game.perTick);
    game.batches.push({ ticks, began, ended: timer.now() });
    game.ticks += ticks;
    return game.ticks < game.endsAt;
  }, timer);
  return { clock, timer, game };
}

test.each([1, 2, 4, 8])(
  "speed %i runs that many ticks every 50 ms, however late the timer is",
  (speed) => {
    const { clock, timer, game } = clockWith({ lateness: 7, perTick: 1 });
    clock.setSpeed(speed);
    timer.pass(600_020);
    expect(game.ticks).toBe(12_000 * speed);
    expect(game.batches).toHaveLength(12_000);
  },
);

test("a timer that is early does not make it fast", () => {
  const { clock, timer, game } = clockWith({ lateness: -1 });
  clock.setSpeed(1);
  timer.pass(60_000);
  expect(game.ticks).toBe(1200);
});

test("no timer runs while it is paused, and the pause is not made up for", () => {
  const { clock, timer, game } = clockWith();
  expect(timer.waiting).toBe(0);
  clock.setSpeed(2);
  timer.pass(1000);
  clock.setSpeed(0);
  expect(timer.waiting).toBe(0);
  timer.pass(60_000);
  clock.setSpeed(1);
  timer.pass(1000);
  expect(game.ticks).toBe(60);
});

test("setting the speed again and again neither adds beats nor puts them off", () => {
  const { clock, timer, game } = clockWith();
  for (let step = 0; step < 100; step++) {
    clock.setSpeed(step % 2 ? 1 : 4);
    timer.pass(10);
  }
  expect(game.batches).toHaveLength(20);
});

test("a hiccup is made up for in one batch, and a sleep is not", () => {
  const { clock, timer, game } = clockWith();
  clock.setSpeed(2);
  timer.block(200);
  timer.pass(0);
  expect(game.batches).toMatchObject([{ ticks: 8 }]);
  timer.block(3_600_000);
  timer.pass(1000);
  expect(game.ticks).toBe(8 + 10 + 40);
});

test.each([
  [15, 60],
  [200, 200],
])(
  "ticks of %i ms slow the game down, and leave gaps for input",
  (perTick, longest) => {
    const { clock, timer, game } = clockWith({ perTick });
    clock.setSpeed(8);
    timer.pass(60_000);
    const [, ...later] = game.batches;
    for (const [before, { began, ended }] of later.entries()) {
      expect(ended - began).toBeLessThanOrEqual(longest);
      expect(began - game.batches[before].ended).toBeGreaterThanOrEqual(10);
    }
    expect(game.ticks * perTick).toBeGreaterThan(40_000);
  },
);

test("it is soon back at its speed when ticks are cheap again, though views are not", () => {
  const { clock, timer, game } = clockWith({ perTick: 100, perBatch: 25 });
  clock.setSpeed(8);
  timer.pass(60_000);
  game.perTick = 1;
  timer.pass(2000);
  const before = game.ticks;
  timer.pass(1000);
  expect(game.ticks - before).toBe(160);
});

test("it stops when the game ends", () => {
  const { clock, timer, game } = clockWith();
  game.endsAt = 3;
  clock.setSpeed(1);
  timer.pass(1000);
  expect([game.ticks, timer.waiting]).toEqual([3, 0]);
});

test("a hold stops it for the task, and a speed set meanwhile counts", async () => {
  const { clock, timer, game } = clockWith();
  clock.setSpeed(1);
  await clock.hold(async () => {
    clock.setSpeed(4);
    timer.pass(1000);
  });
  expect(game.ticks).toBe(0);
  timer.pass(1000);
  expect(game.ticks).toBe(80);
});
