/** A row of keys and values that some record begins with. */
interface Prefix {
  readonly longer: Map<unknown, Prefix>;
  record: unknown;
}

function after(prefix: Prefix, part: unknown): Prefix {
  let longer = prefix.longer.get(part);
  if (!longer) {
    longer = { longer: new Map(), record: undefined };
    prefix.longer.set(part, longer);
  }
  return longer;
}

/** Gives one object for all records that are alike, so that they compare as numbers and texts do. */
export class Records {
  private readonly root: Prefix = { longer: new Map(), record: undefined };
  private readonly kept = new Set<unknown>();

  shared(value: unknown): unknown {
    if (typeof value !== "object" || value === null || this.kept.has(value)) {
      return value;
    }
    let prefix = after(this.root, Array.isArray(value));
    for (const [key, part] of Object.entries(value)) {
      // A save leaves these out.
      if (part !== undefined) {
        prefix = after(after(prefix, key), this.shared(part));
      }
    }
    if (prefix.record === undefined) {
      prefix.record = value;
      this.kept.add(value);
    }
    return prefix.record;
  }
}
