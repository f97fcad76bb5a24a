import type { Pack } from "../../pack/schema.ts";
import { suspectsIn } from "../findings/dead-ends.ts";
import { Focus } from "../findings/focus.ts";
import { Tidying } from "../findings/tidying.ts";
import { Typist } from "../findings/typist.ts";
import { learn } from "../learning/learn.ts";
import { startOf } from "../model/model.ts";
import { slice } from "../model/slice.ts";
import { openingsOf } from "../openings.ts";
import { Prover } from "../prover.ts";

/** `solve` keeps two of its proofs for large games. On a small one that has a dead end, each must fail by itself. */
export function proofFaults(pack: Pack): string[] {
  const { rules } = new Typist(pack, 0).features;
  const isPlain = openingsOf(pack)?.length === 1 && !rules.endings.isOver();
  const whole = isPlain ? learn(pack, rules.state.save()).model : undefined;
  const prover = whole && new Prover(pack, slice(whole));
  const way = prover?.reach(startOf(prover.model), prover.win) ?? "unknown";
  if (!prover || typeof way === "string") {
    return [];
  }
  const focus = new Focus(prover.model, prover.win);
  focus.revealAlong(way);
  const suspects = suspectsIn(prover, () => []);
  const proofs = {
    Harmlessness: suspects.open.size === 0 && suspects.pursue(1),
    Tidying: new Tidying(prover, focus.visible, way).proves(),
  };
  return Object.entries(proofs).flatMap(([name, holds]) =>
    holds ? `${name}: it proved that there is no dead end` : [],
  );
}
