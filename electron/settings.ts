import { join } from "node:path";
import { Type } from "typebox";
import type { Settings } from "./channels.ts";
import { StoredRecord } from "./stored-record.ts";

const share = Type.Number({ minimum: 0, maximum: 1 });

const everySetting = Type.Object({
  theme: Type.Enum(["system", "dark", "light", "contrast"]),
  typeface: Type.Enum(["serif", "sans"]),
  textScale: Type.Number({ minimum: 0.75, maximum: 3 }),
  tutorial: Type.Boolean(),
  deadEndWarning: Type.Boolean(),
  pictures: Type.Boolean(),
  sideShare: share,
  questShare: share,
  keys: Type.Record(Type.String(), Type.String({ maxLength: 64 }), {
    maxProperties: 256,
    additionalProperties: false,
  }),
  edgeScrolling: Type.Boolean(),
  isometric: Type.Boolean(),
});

export const SettingsChange = Type.Refine(
  Type.Partial(everySetting, { additionalProperties: false }),
  // An optional key admits `undefined`, which would erase the setting.
  (change) => !Object.values<unknown>(change).includes(undefined),
);

export const defaultSettings: Settings = {
  theme: "system",
  typeface: "serif",
  textScale: 1,
  tutorial: true,
  deadEndWarning: true,
  pictures: true,
  sideShare: 0.36,
  questShare: 0.3,
  keys: {},
  edgeScrolling: true,
  isometric: false,
};

export function openSettings(
  dataDirectory: string,
): Promise<StoredRecord<Settings>> {
  return StoredRecord.open(
    join(dataDirectory, "settings.json"),
    // Keys from a newer version are let through, and written back.
    Type.Partial(everySetting),
    defaultSettings,
  );
}
