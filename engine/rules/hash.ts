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
