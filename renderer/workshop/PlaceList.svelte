<script lang="ts">
  import type { WorkshopView } from "../../engine/game/views.ts";
  import Filter from "./Filter.svelte";
  import { Listing } from "./listing.svelte.ts";
  import Paged from "./Paged.svelte";
  import Row from "./Row.svelte";
  import type { Workshop } from "./workshop.svelte.ts";

  type Place = WorkshopView["rooms"][number];

  interface Props {
    workshop: Workshop;
    list: "rooms" | "places";
    except?: string;
    /** What the filter is called. */
    label: string;
    /** The words on each place's button. */
    action: string;
    pageSize?: number;
    onpick: (place: string) => void;
  }

  const { workshop, list, except, label, action, pageSize, onpick }: Props =
    $props();

  const listing = new Listing(() => ({
    workshop,
    lists: [list],
    pageSize,
    except,
  }));
  const found = $derived(listing.view?.[list] ?? []);

  async function pickFirst(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await listing.refreshed();
    if (found[0] && listing.filter.trim() !== "") {
      onpick(found[0].id);
    }
  }
</script>

<form onsubmit={pickFirst}><Filter {label} bind:value={listing.filter} /></form>
{#if listing.isEmpty}
  <p class="detail nothing">Nothing matches.</p>
{:else}
  <Paged
    entries={found}
    rest={listing.rest(list)}
    keyOf={({ id }: Place) => id}
  >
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
