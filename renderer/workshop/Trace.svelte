<script lang="ts">
  import type { TraceEntry } from "../../engine/game/workshop/view.ts";
  import Filter from "./Filter.svelte";
  import Group from "./Group.svelte";
  import { Listing } from "./listing.svelte.ts";
  import Rule from "./Rule.svelte";
  import type { Workshop } from "./workshop.svelte.ts";

  const { workshop, inStory }: { workshop: Workshop; inStory: boolean } =
    $props();

  const listing = new Listing(() => ({
    workshop,
    lists: ["lastCommand", "rules"],
  }));
  const { view, filter } = $derived(listing);
</script>

{#snippet row(rule: TraceEntry)}<Rule {rule} />{/snippet}

<Filter label="Filter the trace" bind:value={listing.filter} />
{#if view}
  {#if inStory && view.lastCommand.length === 0 && filter === ""}
    <p class="detail nothing">The last command met no reaction or exit.</p>
  {/if}
  <Group
    title="The last command"
    entries={view.lastCommand}
    rest={listing.rest("lastCommand")}
    {row}
  />
  <Group
    title="Objectives, triggers and endings"
    entries={view.rules}
    rest={listing.rest("rules")}
    {row}
  />
{/if}
{#if listing.isEmpty && filter !== ""}
  <p class="detail nothing">Nothing matches.</p>
{/if}
