<script lang="ts">
  import type { MatchView } from "../../electron/channels.ts";
  import { seatColour } from "../settlement/town/seats.ts";
  import { watch } from "../shell/watching.svelte.ts";

  const { lines }: { lines: MatchView["chat"] } = $props();
  let log: HTMLElement;

  const extent = $derived(`${lines[0]?.number} ${lines.at(-1)?.number}`);
  watch(
    () => extent,
    () => (log.scrollTop = log.scrollHeight),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div
  bind:this={log}
  role="log"
  aria-label="Chat"
  tabindex={lines.length > 0 ? 0 : -1}
>
  {#each lines as { number, from, text } (number)}
    <p
      class={{ announcement: !from }}
      style:border-color={from && seatColour(from.seat)}
    >
      {#if from}<b><bdi>{from.name}</bdi>:</b>{/if}
      <!-- An announcement is English, whatever name it begins with. -->
      <bdi dir={from ? "auto" : "ltr"}>{text}</bdi>
    </p>
  {/each}
</div>

<style>
  div {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: var(--text-small);
  }

  p {
    margin-block: var(--space-1);
    padding-inline: var(--space-2);
    /* Stacked accents stay on their own line. */
    overflow: clip;
    border-left: 0.1875rem solid transparent;
  }

  b {
    font-weight: 600;
  }

  .announcement {
    color: var(--color-text-muted);
    font-style: italic;
  }
</style>
