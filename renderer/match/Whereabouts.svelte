<!-- What the host passes on to those who are to join. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import type { MatchView } from "../../electron/channels.ts";

  const { hosting }: { hosting: NonNullable<MatchView["hosting"]> } = $props();
  let copied = $state<string | null>(null);

  async function copy(text: string): Promise<void> {
    await window.questhold.request("copyHosting", text);
    copied = text;
  }
</script>

{#snippet entry(name: string, texts: readonly string[])}
  <div role="group" aria-label={name}>
    <p class="caption" aria-hidden="true">{name}</p>
    {#each texts as text (text)}
      <p class="value">
        <code>{text}</code>
        <button
          class="button quiet square"
          aria-label="Copy {text}"
          title="Copy"
          onclick={() => copy(text)}
        >
          {#if copied === text}<Check />{:else}<Copy />{/if}
        </button>
      </p>
    {/each}
  </div>
{/snippet}

<div class="whereabouts">
  {@render entry("Address", hosting.addresses)}
  {@render entry("Code", [hosting.code])}
  <p class="spoken" role="status">{copied && `Copied ${copied}`}</p>
</div>

<style>
  .whereabouts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-5);
  }

  .value {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  code {
    color: var(--color-accent);
    font: 600 var(--text-story) var(--font-code);
    user-select: all;
  }
</style>
