/** 32 well-mixed bits for a text: FNV-1a, then the finaliser of MurmurHash3. */
export function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  }
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * 64 bits of plain data, as hexadecimal. It is the same after a trip through
 * JSON, whatever the order of the keys. It tells accidents apart, not forgeries.
 */
export function fingerprint(data: unknown): string {
  // In a typed array, since 32-bit numbers in a closure are boxed.
  const lanes = Int32Array.of(0x811c9dc5, 0x1b873593);
  const mix = (bits: number): void => {
    const high = Math.imul((lanes[0] ?? 0) ^ bits, 0x85ebca6b);
    const low = (Math.imul((lanes[1] ?? 0) ^ bits, 0xc2b2ae35) + high) | 0;
    lanes[0] = high ^ (high >>> 15);
    lanes[1] = low ^ (low >>> 13);
  };
  const visit = (value: unknown): void => {
    if (Array.isArray(value)) {
      mix(value.length ^ 0x5bd1e995);
      for (let index = 0; index < value.length; index++) {
        const item: unknown = value[index];
        if (typeof item === "number" && item === (item | 0)) {
          mix(item);
        } else {
          visit(item);
        }
      }
    } else if (typeof value === "object" && value !== null) {
      visit(
        Object.entries(value)
          .filter(([, inner]) => inner !== undefined)
          .sort(([first], [second]) => (first < second ? -1 : 1)),
      );
    } else {
      mix(hash(JSON.stringify(value ?? null)));
    }
  };
  visit(data);
  return Array.from(lanes, (bits) =>
    (bits >>> 0).toString(16).padStart(8, "0"),
  ).join("");
}

/**
 * Names each rule for saves: by its id, or else by its content, never by its
 * position. Rules that are alike are numbered among themselves.
 */
export function ruleKeys<Rule extends { readonly id?: string }>(
  rules: readonly Rule[],
  content: (rule: Rule) => unknown,
): Map<Rule, string> {
  const uses = new Map<string, number>();
  return new Map(
    rules.map((rule) => {
      const key =
        rule.id ?? `#${hash(JSON.stringify([content(rule)])).toString(36)}`;
      const earlier = uses.get(key) ?? 0;
      uses.set(key, earlier + 1);
      return [rule, earlier === 0 ? key : `${key}#${earlier}`];
    }),
  );
}
