<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";
  import X from "@lucide/svelte/icons/x";
  import type { Shell } from "./shell.svelte.ts";

  const { shell }: { shell: Shell } = $props();
</script>

{#if shell.loading !== null}
  <div class="notice floating loading" role="status">
    <LoaderCircle />
    <p>Reading {shell.loading}…</p>
    <button
      class="button small"
      onclick={() => window.questhold.request("cancelLoading")}
    >
      Cancel
    </button>
  </div>
{/if}
{#if shell.notice}
  {@const problem = shell.notice.kind === "problem"}
  <div class={["notice floating", { problem }]} role="alert">
    {#if problem}<CircleX />{:else}<Check />{/if}
    <p>{shell.notice.text}</p>
    <button
      class="button quiet square"
      aria-label="Dismiss"
      onclick={() => (shell.notice = null)}
    >
      <X />
    </button>
  </div>
{/if}

<style>
  .notice {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    margin-bottom: var(--space-3);
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
    color: var(--color-accent);
    animation: rise var(--duration-quick);
  }

  .problem {
    border-color: currentColor;
    color: var(--color-danger);
  }

  p {
    flex: 1;
    color: var(--color-text);
  }

  /* Most packs are read before it appears. */
  .loading {
    animation: rise var(--duration-quick) 300ms backwards;

    @media (prefers-reduced-motion: no-preference) {
      :global(.lucide) {
        animation: spin 1s linear infinite;
      }
    }
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
