import { none } from "../columns.ts";
import { leaf, Whole } from "./leaf.ts";
import { horizon } from "./siting.ts";

export const forage = leaf(
  Whole(
    "Sends so many workers to gather by hand each resource that it is short of and nothing produces, and calls them back afterwards.",
    1,
  ),
  (council, hands) => {
    const { outlook, kinds, home } = council;
    const workers = outlook.workers();
    const means = outlook.means();
    const costs = [
      ...kinds.buildings.all.filter((kind) => kind.workers > 0),
      ...kinds.units.all.filter(({ carries }) => carries > 0),
    ].map(({ cost }) => cost);
    const isShort = (resource: number): boolean =>
      council.producers(resource).length === 0 &&
      costs.some((cost) => (means[resource] ?? 0) < 2 * (cost[resource] ?? 0));
    const done = workers
      .filter(({ gathers }) => gathers !== none && !isShort(gathers))
      .map(({ id }) => id);
    if (done.length > 0) {
      return council.give({ type: "stop", units: done });
    }
    const others = workers.filter(({ gathers }) => gathers === none);
    const hand = others.find(({ isIdle }) => isIdle) ?? others.at(-1);
    const deposits = kinds.deposits.all.flatMap(
      ({ resource, written }, kind) =>
        isShort(resource) &&
        !written.needsBuilding &&
        workers.filter(({ gathers }) => gathers === resource).length < hands
          ? [kind]
          : [],
    );
    if (!home || !hand || deposits.length === 0) {
      return false;
    }
    const [deposit] = outlook.depositsNear(home, horizon, deposits);
    return (
      deposit !== undefined &&
      council.give({
        type: "send",
        units: [hand.id],
        x: deposit.x,
        y: deposit.y,
      })
    );
  },
);
