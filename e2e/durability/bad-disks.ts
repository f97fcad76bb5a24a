import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isRoot } from "../../build/platform.ts";
import { Machine, type Player } from "./machine.ts";

async function keptSlot(machine: Machine): Promise<string> {
  const cards = await (await machine.store()).list();
  const named = cards.filter(({ kind }) => kind === "named");
  assert.deepEqual(
    named.map(({ label, problem }) => [label, problem]),
    [["kept", null]],
  );
  return named[0]?.id ?? "";
}

async function keptVersion(machine: Machine): Promise<string> {
  return (await machine.open(await machine.store(), await keptSlot(machine)))
    .version;
}

/** Saving is refused with the cause, play goes on, and the old save is whole. With `mend`, saving then works again. */
async function expectRefusal(
  machine: Machine,
  player: Player,
  cause: string,
  mend?: () => unknown,
): Promise<void> {
  const say = async (line: string): Promise<string> =>
    (await player.say(line)) ?? "";
  try {
    await say("load kept");
    await say("wait");
    assert.match(
      await say("save kept"),
      new RegExp(`“kept” was not saved\\. Writing to .* failed: ${cause}\\.`),
    );
    assert.match(await say("look"), /Four walls/);
    assert.equal(await keptVersion(machine), "0:1");
    if (mend) {
      await mend();
      assert.match(await say("save kept"), /Saved as/);
      assert.notEqual(await keptVersion(machine), "0:1");
    }
  } finally {
    await player.leave();
  }
  assert.deepEqual(await machine.temporaries(), []);
}

function withSizeLimit(blocks: number): string[] {
  return ["sh", "-c", `ulimit -f ${blocks}; exec "$@"`, "-"];
}

type Trial = (machine: Machine) => Promise<void>;

/** Faults that need no privilege, on Linux. */
export const badDisks: Record<string, Trial> = {
  async "a full device"(machine) {
    await machine.prepare();
    const slot = await machine.path("slots", await keptSlot(machine));
    const player = await machine.play();
    const temporary = `${slot}.json.${player.pid}.new`;
    await symlink("/dev/full", temporary);
    await expectRefusal(machine, player, "no space left on device", () =>
      rm(temporary, { force: true }),
    );
  },

  async "a short write of the history"(machine) {
    await machine.prepare();
    await expectRefusal(
      machine,
      await machine.play(0, withSizeLimit(8)),
      "file too large",
    );
  },

  async "a short write of the slot"(machine) {
    await machine.prepare();
    // The history is written first, and would meet the limit first.
    await rm(await machine.path("history"), { recursive: true });
    await expectRefusal(
      machine,
      await machine.play(0, withSizeLimit(8)),
      "file too large",
    );
  },

  async "a read-only folder"(machine) {
    await machine.prepare();
    const allow = (mode: string): unknown =>
      execFileSync("chmod", ["-R", mode, machine.data]);
    // Root obeys permissions only without this capability.
    const wrapper = isRoot
      ? ["setpriv", "--inh-caps=-all", "--bounding-set=-dac_override"]
      : [];
    allow("a-w");
    try {
      await expectRefusal(
        machine,
        await machine.play(0, wrapper),
        "permission denied",
        () => allow("u+w"),
      );
    } finally {
      allow("u+w");
    }
  },
};

function onTmpfs(trial: Trial): Trial {
  return async (machine) => {
    execFileSync("mount", [
      "-t",
      "tmpfs",
      "-o",
      "size=1m",
      "tmpfs",
      machine.data,
    ]);
    try {
      await machine.prepare();
      await trial(machine);
    } finally {
      execFileSync("umount", [machine.data]);
    }
  };
}

/** Faults of a real file system, which only root can mount. */
export const badMounts: Record<string, Trial> = {
  "a full tmpfs": onTmpfs(async (machine) => {
    const ballast = join(machine.data, "ballast");
    await assert.rejects(writeFile(ballast, Buffer.alloc(2 ** 20)), /ENOSPC/);
    await expectRefusal(
      machine,
      await machine.play(),
      "no space left on device",
      () => rm(ballast),
    );
  }),

  "a read-only tmpfs": onTmpfs(async (machine) => {
    const remount = (mode: string): unknown =>
      execFileSync("mount", ["-o", `remount,${mode}`, machine.data]);
    remount("ro");
    await expectRefusal(
      machine,
      await machine.play(),
      "read-only file system",
      () => remount("rw"),
    );
  }),
};
