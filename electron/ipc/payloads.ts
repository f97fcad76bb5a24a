import { Type, type Static, type TSchema, type TTuple } from "typebox";
import { Check } from "typebox/schema";
import { Intent } from "../../engine/game/intent.ts";
import type { Requests } from "../channels.ts";
import { SettingsChange } from "../settings.ts";

export type RequestName = keyof Requests;
export type Payload<Name extends RequestName> = Parameters<Requests[Name]>;

type Guard<Value> = (payload: unknown) => payload is Value;

function takes<Items extends TSchema[]>(
  ...items: [...Items]
): Guard<Static<TTuple<Items>>> {
  const schema = Type.Tuple<Items>(items);
  return (payload): payload is Static<TTuple<Items>> => Check(schema, payload);
}

const text = Type.String();

/** What each request may carry. The compiler holds this to `Requests`. */
export const payloads: { [Name in RequestName]: Guard<Payload<Name>> } = {
  getSettings: takes(),
  changeSettings: takes(SettingsChange),
  getLibrary: takes(),
  selectGame: takes(text),
  addGame: takes(Type.Union([text, Type.Null()])),
  removeGame: takes(text),
  cancelLoading: takes(),
  listSlots: takes(),
  newGame: takes(text),
  loadGame: takes(text),
  saveGame: takes(text),
  submit: takes(Intent),
  complete: takes(text),
  nounActions: takes(text),
  exportTranscript: takes(),
  quit: takes(),
};
