import { version } from "../../../package.json";
import type { Pack } from "../../pack/schema.ts";
import { fingerprint } from "../../rules/hash.ts";
import { refuse, type Refusal } from "../../rules/result.ts";
import type { Edition } from "./protocol.ts";

/** It goes by what the pack says, so comments, line ends and pictures make no difference. */
export function editionOf(pack: Pack): Edition {
  return {
    version,
    title: pack.game.title.slice(0, 100),
    // As text, since the order of a mapping's keys can matter to play.
    pack: fingerprint(JSON.stringify(pack)),
  };
}

export function refusalOfEdition(host: Edition, peer: Edition): Refusal | null {
  if (peer.version !== host.version) {
    return refuse(
      "version",
      `The host has Questhold ${host.version}, and you have ${peer.version}. Both need the same version.`,
    );
  }
  if (peer.pack === host.pack) {
    return null;
  }
  return refuse(
    "pack",
    peer.title === host.title
      ? `Your copy of “${host.title}” differs from the host's. Ask the host for theirs.`
      : `The host is playing “${host.title}”, not “${peer.title}”. Select that game and join again.`,
  );
}
