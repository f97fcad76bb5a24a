<!-- The story's own words, on something that lies over the map. -->
<script lang="ts">
  import type { StyledText } from "../../../engine/game/views.ts";
  import Words from "../../story/Words.svelte";

  const { text }: { text: StyledText } = $props();
</script>

{#each text as { spans }, index (index)}
  <p dir="auto"><Words {spans} /></p>
{/each}

<style>
  p {
    padding-top: 0.5em;
    font: var(--text-body) / 1.55 var(--font-story);
    white-space: pre-wrap;
  }
</style>
