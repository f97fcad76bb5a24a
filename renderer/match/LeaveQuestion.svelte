<script lang="ts">
  import type { Shell } from "../shell/shell.svelte.ts";

  const { shell }: { shell: Shell } = $props();
  const id = $props.id();
  const { view, isSeated } = $derived(shell.match);
</script>

<p {id}>
  {#if view?.hosting}
    You are the host, so leaving closes the match for everyone.
    {#if isSeated}Each player keeps a save of it.{/if}
  {:else}
    You give up your seat{isSeated
      ? " to an AI, and keep a save of the match"
      : ""}.
  {/if}
</p>
<div>
  <button
    class="button"
    aria-describedby={id}
    onclick={() => shell.closeSheet()}
    {@attach (button: HTMLElement) => button.focus()}
  >
    Stay
  </button>
  <button class="button primary" onclick={() => shell.leaveMatch()}>
    Leave
  </button>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    justify-content: end;
    margin-top: var(--space-5);
  }

  button {
    min-width: 7rem;
  }
</style>
