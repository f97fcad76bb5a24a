import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { Duplex } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import { electronFlags } from "../../../build/platform.ts";
import { DevTools } from "./devtools.ts";
import { makeProbe, type Probe } from "./probe.ts";

const electron = String(createRequire(import.meta.url)("electron"));

/** tsx wraps each named function in a call to `__name`. */
const probeSource = `{ const __name = (named) => named; globalThis.probe ??= (${String(makeProbe)})(); }`;

/** Milliseconds between a line's last letter and Enter, as for a quick typist. */
const keyInterval = 120;

const longestStartUp = 20_000;

interface Evaluation<Value> {
  readonly result: { readonly value: Value };
  readonly exceptionDetails?: object;
}

/** An Electron app, ours or the blank one, at its prompt. */
export class RunningApp {
  /** Milliseconds from the spawn to the painted prompt. Null if that was missed. */
  startUp: number | null = null;

  private constructor(
    readonly child: ChildProcess,
    readonly devTools: DevTools,
    readonly session: string,
  ) {}

  /** The arguments are the app's folder and its flags. */
  static async launch(args: readonly string[]): Promise<RunningApp> {
    const spawned = performance.timeOrigin + performance.now();
    const child = spawn(
      electron,
      [...args, ...electronFlags, "--remote-debugging-pipe"],
      { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] },
    );
    const deadline = setTimeout(() => child.kill("SIGKILL"), longestStartUp);
    const [, , , input, output] = child.stdio;
    if (!(input instanceof Duplex && output instanceof Duplex)) {
      throw new Error("Electron has no debugging pipe.");
    }
    const devTools = new DevTools(input, output);
    const attached = new Promise<string>((resolve) => {
      devTools.once("Target.attachedToTarget", (to: { sessionId: string }) =>
        resolve(to.sessionId),
      );
    });
    await devTools.send("Target.setAutoAttach", {
      autoAttach: true,
      waitForDebuggerOnStart: false,
      flatten: true,
      filter: [{ type: "page" }],
    });
    const app = new RunningApp(child, devTools, await attached);
    await Promise.all([
      app.send("Page.enable"),
      app.send("Page.addScriptToEvaluateOnNewDocument", {
        source: probeSource,
        runImmediately: true,
      }),
      // Two windows are open at once, and each must behave as the one in front.
      app.send("Emulation.setFocusEmulationEnabled", { enabled: true }),
    ]);
    // The first document may be the empty one that the page replaces.
    const prompted = await app.ask("prompted").catch(() => app.ask("prompted"));
    clearTimeout(deadline);
    app.startUp = prompted && prompted - spawned;
    return app;
  }

  async ask<Name extends keyof Probe>(
    name: Name,
    ...args: Parameters<Probe[Name]>
  ): Promise<Awaited<ReturnType<Probe[Name]>>> {
    const { result, exceptionDetails } = await this.send<
      Evaluation<Awaited<ReturnType<Probe[Name]>>>
    >("Runtime.evaluate", {
      expression: `probe.${name}(...${JSON.stringify(args)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) {
      throw new Error(JSON.stringify(exceptionDetails));
    }
    return result.value;
  }

  /** Types a line, and gives the milliseconds from Enter to the painted reply. */
  async enter(text: string): Promise<number> {
    await this.send("Input.insertText", { text });
    const timed = this.ask("timeReply");
    await pause(keyInterval);
    const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
    await this.send("Input.dispatchKeyEvent", { ...key, type: "rawKeyDown" });
    const time = await timed;
    await this.send("Input.dispatchKeyEvent", { ...key, type: "keyUp" });
    return time;
  }

  /** Ours saves first, as when its window is closed. */
  async quit(): Promise<void> {
    const ended = once(this.child, "exit");
    this.child.kill("SIGTERM");
    await ended;
  }

  send<Value>(method: string, params?: object): Promise<Value> {
    return this.devTools.send(method, params, this.session);
  }
}
