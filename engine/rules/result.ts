export interface Refusal<Code extends string = string> {
  readonly ok: false;
  readonly code: Code;
  /** A sentence for the user that names the cause. */
  readonly reason: string;
}

export type Result<Value = null, Code extends string = string> =
  { readonly ok: true; readonly value: Value } | Refusal<Code>;

export function refuse<Code extends string>(
  code: Code,
  reason: string,
): Refusal<Code> {
  return { ok: false, code, reason };
}

export const done: Result<null, never> = { ok: true, value: null };
