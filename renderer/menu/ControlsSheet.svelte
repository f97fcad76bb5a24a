<script lang="ts">
  import { untrack } from "svelte";
  import Options from "../settings/Options.svelte";
  import type { Preferences } from "../settings/preferences.svelte.ts";
  import KeyBindings from "../settlement/KeyBindings.svelte";
  import type { Shell } from "../shell/shell.svelte.ts";
  import Controls from "./Controls.svelte";

  const { shell, preferences }: { shell: Shell; preferences: Preferences } =
    $props();

  let mode = $state<"story" | "settlement">(
    untrack(() =>
      shell.playthrough?.hud?.settlement || shell.game?.hasStory === false
        ? "settlement"
        : "story",
    ),
  );
</script>

<div>
  <Options
    label="Kind of game"
    options={[
      { value: "story", label: "In a story" },
      { value: "settlement", label: "In a settlement" },
    ]}
    value={mode}
    onchange={(value: typeof mode) => (mode = value)}
  />
</div>
{#if mode === "story"}
  <Controls />
{:else}
  <KeyBindings {preferences} />
{/if}

<style>
  div {
    display: flex;
  }
</style>
