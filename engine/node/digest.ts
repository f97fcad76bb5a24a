import { createHash, subtle } from "node:crypto";

export function digest(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** Below this length, another thread takes longer to ask than the work does. */
const worthAnotherThread = 1024 * 1024;

/** The same, but megabytes are worked out on another thread. */
export async function digestAside(data: string | Uint8Array): Promise<string> {
  if (data.length < worthAnotherThread) {
    return digest(data);
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  return Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
}
