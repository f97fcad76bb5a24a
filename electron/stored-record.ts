import { readFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import type { Static, TSchema } from "typebox";
import { jsonReader } from "../engine/game/json-reader.ts";
import { causeOf, isMissing } from "../engine/node/file-error.ts";
import { writeFileSafely } from "../engine/node/write-file-safely.ts";
import { refuse, type Result } from "../engine/rules/result.ts";

/** Read at once, since the window would otherwise open only after all else that Electron has queued. */
function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    return isMissing(error) ? "{}" : "";
  }
}

/** A few values that the app remembers in a JSON file. */
export class StoredRecord<Values extends object> {
  private writing = Promise.resolve();

  private constructor(
    private readonly path: string,
    private current: Values,
  ) {}

  /**
   * The schema's keys are all optional, so that a file from an older version gets
   * the new defaults. A damaged file is set aside under another name, never overwritten.
   */
  static async open<Schema extends TSchema, Values extends object>(
    path: string,
    schema: Schema,
    defaults: Values & NoInfer<Static<Schema>>,
  ): Promise<StoredRecord<Values>> {
    const text = textOf(path);
    const stored = jsonReader(schema)(text);
    if (stored === null) {
      const kept = `${path}.damaged-${Date.now()}`;
      const outcome = await rename(path, kept).then(
        () => `It is kept as ${kept}.`,
        (error: unknown) => `It cannot be moved: ${causeOf(error)}.`,
      );
      console.warn(`${path} cannot be read, so defaults are used. ${outcome}`);
    }
    return new StoredRecord<Values>(path, { ...defaults, ...stored });
  }

  get values(): Values {
    return this.current;
  }

  /** The change holds until the app quits even if it cannot be written. */
  async change(change: Partial<Values>): Promise<Result<Values>> {
    this.current = { ...this.current, ...change };
    try {
      const text = `${JSON.stringify(this.current, null, 2)}\n`;
      this.writing = writeFileSafely(this.path, text);
      await this.writing;
      return { ok: true, value: this.current };
    } catch (error) {
      return refuse(
        "unwritable",
        `This will be forgotten when you quit. Writing ${this.path} failed: ${causeOf(error)}.`,
      );
    }
  }

  /** Resolves when no change is waiting to be written. */
  async settled(): Promise<void> {
    await Promise.allSettled([this.writing]);
  }
}
