import type { Edit } from "../../../engine/game/workshop/edit.ts";

/** Makes a change to the running game, and resolves once the view shows what came of it. */
export type Editor = (edit: Edit) => Promise<void>;
