<script lang="ts">
  import type { WorkshopView } from "../../engine/game/views.ts";
  import Filter from "./Filter.svelte";
  import { matching } from "./matching.ts";
  import Paged from "./Paged.svelte";
  import Row from "./Row.svelte";

  type Place = WorkshopView["rooms"][number];

  interface Props {
    /** What the filter is called. */
    label: string;
    places: readonly Place[];
    /** The words on each place's button. */
    action: string;
    pageSize?: number;
    onpick: (place: string) => void;
  }

  const { label, places, action, pageSize, onpick }: Props = $props();

  let filter = $state("");
  const found = $derived(matching(places, filter));

  function pickFirst(event: SubmitEvent): void {
    event.preventDefault();
    if (found[0] && filter.trim() !== "") {
      onpick(found[0].id);
    }
  }
</script>

<form onsubmit={pickFirst}><Filter {label} bind:value={filter} /></form>
{#if found.length === 0}
  <p class="detail nothing">Nothing matches.</p>
{:else}
  <Paged entries={found} {pageSize}>
    {#snippet row(place: Place)}
      <Row entry={place}>
        {#snippet control(name: string)}
          <button
            class="button small"
            aria-describedby={name}
            onclick={() => onpick(place.id)}
          >
            {action}
          </button>
        {/snippet}
      </Row>
    {/snippet}
  </Paged>
{/if}
