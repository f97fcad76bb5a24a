import { createHash, subtle } from "node:crypto";

export function digest(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** The same, worked out on another thread. It is for megabytes. */
export async function digestAside(data: string | Uint8Array): Promise<string> {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  return Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
}
