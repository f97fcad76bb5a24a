<script lang="ts">
  import Network from "@lucide/svelte/icons/network";
  import type {
    DeadEnd,
    EndingVerdict,
    Route,
  } from "../../../engine/solver/verdict.ts";
  import type { Shell } from "../../shell/shell.svelte.ts";
  import Group from "../Group.svelte";
  import Finding from "./Finding.svelte";
  import type { Solving } from "./solving.svelte.ts";

  const { shell, solving }: { shell: Shell; solving: Solving } = $props();

  function onplay(route: Route): void {
    void shell.playRoute(route);
  }

  function standingOf({ reachable }: EndingVerdict, wins: boolean): string {
    if (reachable === null) {
      return "Unknown";
    }
    const reached = wins ? "Wins" : "Does not win";
    return reachable ? reached : "Can never be reached";
  }
</script>

{#if solving.solution}
  {@const { verdict, quests, wins } = solving.solution}
  {#if verdict.obstacle !== undefined}
    <p class="detail nothing">{verdict.obstacle}</p>
  {/if}
  {#if verdict.puzzles.length > 0}
    <button class="button small" onclick={() => shell.go("puzzles")}>
      <Network /> Show the puzzles
    </button>
  {/if}
  <Group title="Dead ends" entries={verdict.deadEnds}>
    {#snippet row(deadEnd: DeadEnd)}
      <Finding text={deadEnd.reason} route={deadEnd} {onplay} />
    {/snippet}
  </Group>
  <Group title="Quests" entries={quests}>
    {#snippet row({ id, text, isFault }: (typeof quests)[number])}
      <Finding
        {id}
        text={text.charAt(0).toUpperCase() + text.slice(1)}
        {isFault}
        {onplay}
      />
    {/snippet}
  </Group>
  <Group title="Endings" entries={Object.entries(verdict.endings)}>
    {#snippet row([id, ending]: [string, EndingVerdict])}
      {@const { walkthrough: commands, seed, needsPlay } = ending}
      <Finding
        {id}
        text={standingOf(ending, wins.includes(id))}
        isFault={ending.reachable === false}
        route={commands && { commands, seed, needsPlay }}
        {onplay}
      />
    {/snippet}
  </Group>
{:else}
  <p class="detail nothing">There is no verdict yet.</p>
{/if}

<style>
  button {
    margin-top: var(--space-3);
  }
</style>
