<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { SlotCard } from "../../electron/channels.ts";

  interface Props {
    slot: Pick<SlotCard, "id">;
    name: string;
    icon: LucideIcon;
    expanded?: boolean;
    onclick: () => void;
  }

  const { slot, name, icon: Icon, expanded, onclick }: Props = $props();
</script>

<!-- The label is not in its name, so that a script finds one button by a save's label. -->
<button
  class="button quiet square"
  aria-label={name}
  aria-describedby="slot-{slot.id}"
  aria-expanded={expanded}
  title={name}
  {onclick}
>
  <Icon />
</button>
