<script lang="ts">
  import type { WorkshopView } from "../../../engine/game/views.ts";
  import Filter from "../Filter.svelte";
  import Group from "../Group.svelte";
  import { Listing } from "../listing.svelte.ts";
  import type { Workshop } from "../workshop.svelte.ts";
  import CounterRow from "./CounterRow.svelte";
  import type { Editor } from "./editor.ts";
  import FlagRow from "./FlagRow.svelte";
  import QuestRow from "./QuestRow.svelte";
  import ThingRow from "./ThingRow.svelte";

  const { workshop, onedit }: { workshop: Workshop; onedit: Editor } = $props();

  const listing = new Listing(() => ({
    workshop,
    lists: ["flags", "counters", "quests", "things"],
  }));

  function keyOf({ id }: { id: string }): string {
    return id;
  }
</script>

<Filter label="Filter the state" bind:value={listing.filter} />
{#if listing.view}
  {@const { flags, counters, quests, things } = listing.view}
  <Group title="Flags" entries={flags} rest={listing.rest("flags")} {keyOf}>
    {#snippet row(flag: WorkshopView["flags"][number])}
      <FlagRow {flag} {onedit} />
    {/snippet}
  </Group>
  <Group
    title="Counters"
    entries={counters}
    rest={listing.rest("counters")}
    {keyOf}
  >
    {#snippet row(counter: WorkshopView["counters"][number])}
      <CounterRow {counter} {onedit} />
    {/snippet}
  </Group>
  <Group title="Quests" entries={quests} rest={listing.rest("quests")} {keyOf}>
    {#snippet row(quest: WorkshopView["quests"][number])}
      <QuestRow {quest} {onedit} />
    {/snippet}
  </Group>
  <Group title="Things" entries={things} rest={listing.rest("things")} {keyOf}>
    {#snippet row(thing: WorkshopView["things"][number])}
      <ThingRow {thing} {workshop} {onedit} />
    {/snippet}
  </Group>
{/if}
{#if listing.isEmpty}
  <p class="detail nothing">
    {listing.filter === ""
      ? "This game has no flags, counters, quests or things yet."
      : "Nothing matches."}
  </p>
{/if}
