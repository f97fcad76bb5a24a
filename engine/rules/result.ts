export interface Refusal<Code extends string = string> {
  readonly ok: false;
  readonly code: Code;
  /** A sentence for the user that names the cause. */
  readonly reason: string;
}

export type Result<Value = null, Code extends string = string> =
  { readonly ok: true; readonly value: Value } | Refusal<Code>;
