<script lang="ts">
  import type { WorkshopView } from "../../../engine/game/views.ts";
  import Filter from "../Filter.svelte";
  import Group from "../Group.svelte";
  import { matching } from "../matching.ts";
  import CounterRow from "./CounterRow.svelte";
  import type { Editor } from "./editor.ts";
  import FlagRow from "./FlagRow.svelte";
  import QuestRow from "./QuestRow.svelte";
  import ThingRow from "./ThingRow.svelte";

  const { view, onedit }: { view: WorkshopView; onedit: Editor } = $props();

  let filter = $state("");
  const flags = $derived(matching(view.flags, filter));
  const counters = $derived(matching(view.counters, filter));
  const quests = $derived(matching(view.quests, filter));
  const things = $derived(matching(view.things, filter));

  function keyOf({ id }: { id: string }): string {
    return id;
  }
</script>

<Filter label="Filter the state" bind:value={filter} />
<Group title="Flags" entries={flags} {keyOf}>
  {#snippet row(flag: (typeof flags)[number])}
    <FlagRow {flag} {onedit} />
  {/snippet}
</Group>
<Group title="Counters" entries={counters} {keyOf}>
  {#snippet row(counter: (typeof counters)[number])}
    <CounterRow {counter} {onedit} />
  {/snippet}
</Group>
<Group title="Quests" entries={quests} {keyOf}>
  {#snippet row(quest: (typeof quests)[number])}
    <QuestRow {quest} {onedit} />
  {/snippet}
</Group>
<Group title="Things" entries={things} {keyOf}>
  {#snippet row(thing: (typeof things)[number])}
    <ThingRow {thing} {view} {onedit} />
  {/snippet}
</Group>
{#if [flags, counters, quests, things].every(({ length }) => length === 0)}
  <p class="detail nothing">
    {filter === ""
      ? "This game has no flags, counters, quests or things yet."
      : "Nothing matches."}
  </p>
{/if}
