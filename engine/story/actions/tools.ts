import type { Thing } from "../world/things.ts";

const opens = ({ openable }: Thing): boolean => openable === true;
const locks = ({ key }: Thing): boolean => key !== undefined;
const switches = ({ switchable }: Thing): boolean => switchable === true;

/** The built-in actions that change their object and can be done with a tool, each with the things that it can be done to. */
export const toolVerbs: ReadonlyMap<string, (thing: Thing) => boolean> =
  new Map([
    ["take", (): boolean => true],
    ["open", opens],
    ["close", opens],
    ["lock", locks],
    ["unlock", locks],
    ["switchOn", switches],
    ["switchOff", switches],
    ["enter", ({ enterable }: Thing): boolean => enterable === true],
  ]);
