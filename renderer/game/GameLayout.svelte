<!--
  Where the panes go. When the window is small for its text, the story and the
  command line take all of it, and the other panes follow below.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Preferences } from "../settings/preferences.svelte.ts";
  import Frame from "./Frame.svelte";
  import Splitter from "./Splitter.svelte";

  interface Props {
    preferences: Preferences;
    top: Snippet;
    story: Snippet;
    command: Snippet;
    scene: Snippet;
    side: Snippet;
  }

  const { preferences, top, story, command, scene, side }: Props = $props();
</script>

<Frame {top}>
  <main class="pane-row">
    <div class="page">
      <div class="reading">
        {@render story()}
        <div class="dock">{@render command()}</div>
      </div>
      <div class="dock">{@render scene()}</div>
    </div>
    <Splitter
      label="Width of the side panes"
      orientation="vertical"
      share={preferences.current.sideShare}
      onmove={(sideShare: number) => preferences.preview({ sideShare })}
      onsettle={(sideShare: number) => preferences.change({ sideShare })}
    />
    <div class="side" style:--side-share={preferences.current.sideShare}>
      {@render side()}
    </div>
  </main>
</Frame>

<style>
  main {
    container-type: size;
  }

  .page,
  .reading {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .page {
    --gutter: max(var(--space-4), 4%, (100% - var(--measure)) / 2);

    background: var(--color-page);
  }

  .dock {
    padding: 0 calc(var(--gutter) - var(--space-3)) min(var(--space-3), 1.5vh);
  }

  .side {
    flex: 0 0 calc(100% * var(--side-share));
    min-width: 0;
  }

  @container screen (width < 46rem) or (height < 26rem) {
    main {
      display: block;
      overflow-y: auto;
    }

    .reading {
      flex: none;
      height: 100cqh;
    }

    .side {
      height: 200cqh;
    }
  }
</style>
