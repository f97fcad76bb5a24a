import { Type, type Static, type TSchema, type TTuple } from "typebox";
import { Compile, type Validator } from "typebox/schema";
import { Intent } from "../../engine/game/intent.ts";
import { Plea } from "../../engine/game/network/protocol.ts";
import { networkLimits, speeds } from "../../engine/game/network/terms.ts";
import { Skirmish } from "../../engine/game/skirmish/skirmish.ts";
import { Order, Selection } from "../../engine/settlement/order.ts";
import type { Requests } from "../channels.ts";
import { SettingsChange } from "../settings.ts";

export type RequestName = keyof Requests;
export type Payload<Name extends RequestName> = Parameters<Requests[Name]>;

type Guard<Value> = (payload: unknown) => payload is Value;

function takes<Items extends TSchema[]>(
  ...items: [...Items]
): Guard<Static<TTuple<Items>>> {
  const schema = Type.Tuple<Items>(items);
  let validator: Validator<TTuple<Items>> | undefined;
  return (payload): payload is Static<TTuple<Items>> =>
    (validator ??= Compile(schema)).Check(payload);
}

const text = Type.String();
const textOrNull = Type.Union([text, Type.Null()]);
const BuildOrder = Type.Intersect([
  Order,
  Type.Object({ type: Type.Literal("build") }),
]);
const WorkshopQuery = Type.Object({
  filter: text,
  counts: Type.Record(text, Type.Integer({ minimum: 0 })),
  except: Type.Optional(text),
});
const Route = Type.Object({
  commands: Type.Array(text),
  seed: Type.Optional(Type.Integer()),
});
const name = Type.String({ maxLength: networkLimits.nameLength });
const Hosting = Type.Object({
  name,
  port: Type.Integer({ minimum: 0, maximum: 65_535 }),
  isPublic: Type.Boolean(),
  slot: textOrNull,
});
const Invitation = Type.Object({
  name,
  address: text,
  code: Type.String({ maxLength: 200 }),
});

/** What each request may carry. The compiler holds this to `Requests`. */
export const payloads: { [Name in RequestName]: Guard<Payload<Name>> } = {
  getSettings: takes(),
  changeSettings: takes(SettingsChange),
  getMenuView: takes(),
  getLibrary: takes(),
  selectGame: takes(text),
  addGame: takes(textOrNull),
  addGameFile: takes(),
  newPack: takes(),
  exportPack: takes(text),
  openPackFile: takes(text, text),
  getWorkshop: takes(WorkshopQuery),
  solve: takes(),
  cancelSolving: takes(),
  playRoute: takes(Route),
  recordTest: takes(),
  removeGame: takes(text),
  cancelLoading: takes(),
  listSlots: takes(),
  listEarlier: takes(text),
  renameSave: takes(text, text),
  deleteSave: takes(text),
  exportSave: takes(text),
  importSave: takes(),
  newGame: takes(text, textOrNull),
  surveySkirmish: takes(Skirmish),
  newSkirmish: takes(text, Skirmish),
  loadGame: takes(text),
  saveGame: takes(text),
  submit: takes(Intent),
  complete: takes(text),
  nounActions: takes(text),
  setSpeed: takes(Type.Enum(speeds)),
  inspect: takes(Selection),
  checkPlacement: takes(BuildOrder),
  stepTicks: takes(Type.Integer({ minimum: 0, maximum: 1_000_000 })),
  getStanding: takes(),
  hostMatch: takes(Hosting),
  joinMatch: takes(Invitation),
  getInvitation: takes(),
  askHost: takes(Plea),
  copyHosting: takes(text),
  leaveMatch: takes(),
  listReplays: takes(),
  watchReplay: takes(text),
  seekReplay: takes(Type.Integer()),
  viewReplayAs: takes(Type.Integer()),
  deleteReplay: takes(text),
  exportReplay: takes(text),
  importReplay: takes(),
  getTranscript: takes(),
  exportTranscript: takes(),
  enableMenu: takes(Type.Boolean(), Type.Boolean(), Type.Boolean()),
  rejoinGame: takes(),
  quit: takes(),
};
