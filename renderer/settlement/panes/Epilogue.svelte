<script lang="ts">
  import { onMount } from "svelte";
  import type { GameCard } from "../../../electron/channels.ts";
  import type { EndingView, HudView } from "../../../engine/game/views.ts";
  import Ending from "../../game/Ending.svelte";
  import type { Shell } from "../../shell/shell.svelte.ts";
  import Passage from "./Passage.svelte";

  interface Props {
    shell: Shell;
    game: GameCard;
    hud: HudView;
    ending: EndingView;
  }

  const { shell, game, hud, ending }: Props = $props();
  let page: HTMLElement;

  onMount(() => {
    page.focus();
    shell.noteEnding(ending);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="veil" role="group" aria-label="Page" tabindex="0" bind:this={page}>
  <div class="page floating">
    <div role="log" aria-label="Story">
      <Passage text={ending.text} />
    </div>
    <Ending {hud} {ending} found={game.endingsFound} onleave={shell.go} />
  </div>
</div>

<style>
  .veil {
    overflow-y: auto;
    outline: 0;
  }

  .page {
    width: min(48rem, 100%);
    margin: auto;
    padding: var(--space-4) var(--space-5) var(--space-5);

    :global(section) {
      gap: var(--space-3);
      min-height: 0;
      margin-top: var(--space-4);
      padding: var(--space-5);
    }
  }
</style>
