<script lang="ts">
  import type { WorkshopView } from "../../../engine/game/views.ts";
  import PlaceList from "../PlaceList.svelte";
  import Row from "../Row.svelte";
  import type { Workshop } from "../workshop.svelte.ts";
  import type { Editor } from "./editor.ts";

  interface Props {
    thing: WorkshopView["things"][number];
    workshop: Workshop;
    onedit: Editor;
  }

  const { thing, workshop, onedit }: Props = $props();

  let moving = $state(false);
  let button: HTMLElement;

  function reveal(list: HTMLElement): void {
    list.scrollIntoView({ block: "nearest" });
    list.querySelector("input")?.focus();
  }

  function stopMoving(): void {
    moving = false;
    button.focus();
  }

  function move(value: string): void {
    stopMoving();
    void onedit({ of: "place", id: thing.id, value });
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.key === "Escape") {
      event.stopPropagation();
      stopMoving();
    }
  }
</script>

<Row entry={thing}>
  {#snippet control(name: string)}
    <p class="place truncated">{thing.places.join(", ") || "off stage"}</p>
    <button
      bind:this={button}
      class="button small"
      aria-describedby={name}
      aria-expanded={moving}
      onclick={() => (moving = !moving)}
    >
      Move
    </button>
  {/snippet}
</Row>
{#if moving}
  <!-- svelte-ignore a11y_no_static_element_interactions (the keys come from its controls) -->
  <div onkeydown={pressKey} {@attach reveal}>
    <PlaceList
      label="Find a place"
      {workshop}
      list="places"
      except={thing.id}
      action="Put here"
      pageSize={5}
      onpick={move}
    />
  </div>
{/if}

<style>
  .place {
    max-width: 35%;
    color: var(--color-guide);
    font: 0.75rem var(--font-code);
  }

  div {
    margin-bottom: var(--space-2);
    padding: 0 var(--space-3);
    border: 1px solid var(--color-edge);
    border-radius: var(--radius-small);
    background: var(--color-raised);
  }
</style>
