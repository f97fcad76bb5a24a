<!-- An ending, a dead end or a quest, with the way to it if there is one. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { Route } from "../../../engine/solver/verdict.ts";

  interface Props {
    id?: string;
    text: string;
    isFault?: boolean;
    route?: Route;
    onplay: (route: Route) => void;
  }

  const { id, text, isFault = false, route, onplay }: Props = $props();
  const about = $props.id();

  let open = $state(false);
</script>

<div>
  <p id={about}>
    {#if id !== undefined}<code>{id}</code>{/if}
    <span class={{ isFault, detail: id !== undefined }}>{text}</span>
    {#if route?.needsPlay}<span class="detail">
        Play will not get there: this depends on how the scenario is played.
      </span>{/if}
  </p>
  {#if route}
    {@const { commands, seed } = route}
    <button
      class="button small"
      aria-describedby={about}
      title="Plays this in a new playthrough. The present one is kept under Load."
      onclick={() => onplay({ commands, seed })}
    >
      <Play /> Play
    </button>
    <details bind:open>
      <summary class="detail">
        {commands.length}
        {commands.length === 1 ? "command" : "commands"}{seed === undefined
          ? ""
          : `, with luck (seed ${seed})`}
      </summary>
      {#if open}<pre>{commands.join("\n")}</pre>{/if}
    </details>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) 0;
    font-size: var(--text-small);
  }

  code,
  pre {
    font: 0.75rem / 1.6 var(--font-code);
  }

  code {
    margin-right: var(--space-1);
  }

  .isFault {
    color: var(--color-danger);
  }

  details {
    grid-column: 1 / -1;
  }

  pre {
    padding-left: var(--space-4);
    white-space: pre-wrap;
    user-select: text;
  }
</style>
