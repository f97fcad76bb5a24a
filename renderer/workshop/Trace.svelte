<script lang="ts">
  import type { WorkshopView } from "../../engine/game/views.ts";
  import type { TraceEntry } from "../../engine/game/workshop/view.ts";
  import Filter from "./Filter.svelte";
  import Group from "./Group.svelte";
  import { matching } from "./matching.ts";
  import Rule from "./Rule.svelte";

  const { view, inStory }: { view: WorkshopView; inStory: boolean } = $props();

  let filter = $state("");
  const lastCommand = $derived(filtered(view.lastCommand));
  const rules = $derived(filtered(view.rules));

  function filtered(entries: readonly TraceEntry[]): readonly TraceEntry[] {
    const listed = entries.map((entry) => ({
      ...entry,
      id: entry.subject,
      name: [entry.kind, ...entry.conditions.map(({ text }) => text)].join(" "),
    }));
    return matching(listed, filter);
  }
</script>

{#snippet row(rule: TraceEntry)}<Rule {rule} />{/snippet}

<Filter label="Filter the trace" bind:value={filter} />
{#if inStory && view.lastCommand.length === 0}
  <p class="detail nothing">The last command met no reaction or exit.</p>
{/if}
<Group title="The last command" entries={lastCommand} {row} />
<Group title="Objectives, triggers and endings" entries={rules} {row} />
{#if lastCommand.length + rules.length === 0 && filter !== ""}
  <p class="detail nothing">Nothing matches.</p>
{/if}
