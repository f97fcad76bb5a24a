<script lang="ts">
  import { untrack } from "svelte";
  import type { HudView } from "../../engine/game/views.ts";
  import { clockTime } from "../settlement/clock-time.ts";
  import Prompt from "./Prompt.svelte";

  interface Props {
    hud: HudView | null | undefined;
    onsave: (label: string) => Promise<void>;
  }

  const { hud, onsave }: Props = $props();

  let label = $state(
    untrack(() =>
      hud
        ? `${hud.scene.place}, ${hud.settlement ? clockTime(hud.turn) : `turn ${hud.turn}`}`
        : "",
    ),
  );
  let taken = $state.raw<readonly string[]>([]);
  const caseless = new Intl.Collator("en", { sensitivity: "accent" });
  const replaces = $derived(
    taken.some(
      (other) =>
        caseless.compare(other, label.trim().replaceAll(/\s+/g, " ")) === 0,
    ),
  );

  void window.questhold.request("listSlots").then((slots) => {
    taken = slots
      .filter(({ kind }) => kind === "named")
      .map((slot) => slot.label);
  });
</script>

<Prompt
  label="Save as"
  bind:value={label}
  hint={replaces
    ? "A save of this name exists, and will be replaced."
    : `A point to come back to. The game also saves itself ${hud?.settlement ? "as you play" : "every turn"}.`}
  action={replaces ? "Replace" : "Save"}
  onaccept={onsave}
/>
