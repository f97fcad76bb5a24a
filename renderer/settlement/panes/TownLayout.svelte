<!-- Where the panes go. When the window is small for its text, the side scrolls. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Frame from "../../game/Frame.svelte";

  type Props = Record<
    "top" | "field" | "minimap" | "selection" | "quests",
    Snippet
  > & { build: Snippet | undefined };

  const { top, field, minimap, selection, build, quests }: Props = $props();

  /** A button that kept the focus after a click would take the next Space or Enter from the map. */
  function keepFocus(event: MouseEvent): void {
    if (event.target instanceof Element && event.target.closest("button")) {
      event.preventDefault();
    }
  }
</script>

<div class="town" onmousedowncapture={keepFocus}>
  <Frame {top} tight>
    <main class="pane-row">
      <section class="map" aria-label="Map">{@render field()}</section>
      <div class="side">
        <section class="minimap" aria-label="Minimap">
          {@render minimap()}
        </section>
        <section class="selection" aria-label="Selection">
          {@render selection()}
        </section>
        {#if build}<section aria-label="Build">{@render build()}</section>{/if}
        <section class="quests" aria-label="Quests">{@render quests()}</section>
      </div>
    </main>
  </Frame>
</div>

<style>
  .town {
    height: 100%;
    user-select: none;
  }

  .map,
  .minimap,
  .selection,
  .quests {
    position: relative;
    contain: strict;
  }

  .map {
    /* The height that a card leaves to the messages, so that they never hide its buttons. */
    --feed-under-card: 6rem;

    flex: 1;
  }

  .side {
    display: flex;
    flex: 0 0 var(--side-width);
    flex-direction: column;
    min-width: 0;
    overflow-y: auto;
    border-left: 1px solid var(--color-line);
    background: var(--color-panel);

    section + section {
      border-top: 1px solid var(--color-line);
    }
  }

  .minimap {
    flex: 3 0 7.5rem;
  }

  .selection {
    flex: 2 0 11.5rem;

    /* The quests give way, since the status bar repeats the objective. */
    &:has(:global(.roomy)) {
      min-height: 15rem;
    }
  }

  .quests {
    flex: 3 1 8rem;
    min-height: 3.5rem;
  }
</style>
