import CircleCheck from "@lucide/svelte/icons/circle-check";
import CircleDashed from "@lucide/svelte/icons/circle-dashed";
import CircleDot from "@lucide/svelte/icons/circle-dot";
import CircleX from "@lucide/svelte/icons/circle-x";
import Flag from "@lucide/svelte/icons/flag";
import Gift from "@lucide/svelte/icons/gift";

/** The groups of the quest box, in order. Each has a word and a shape, so that none needs colour. */
export const standings = [
  { id: "tracked", label: "Tracked", Icon: Flag },
  { id: "ready", label: "Ready", Icon: Gift },
  { id: "active", label: "Active", Icon: CircleDot },
  { id: "open", label: "Offered", Icon: CircleDashed },
  { id: "failed", label: "Failed", Icon: CircleX },
  { id: "done", label: "Done", Icon: CircleCheck },
] as const;

export type Standing = (typeof standings)[number];
