<script lang="ts">
  import Menu from "@lucide/svelte/icons/menu";
  import Save from "@lucide/svelte/icons/save";
  import Search from "@lucide/svelte/icons/search";
  import Settings from "@lucide/svelte/icons/settings";
  import type { Shell } from "../shell/shell.svelte.ts";
  import WorkshopButton from "../workshop/WorkshopButton.svelte";

  interface Props {
    shell: Shell;
    /** Without it there is no Search button. */
    onsearch?: () => void;
  }

  const { shell, onsearch }: Props = $props();

  const offered: Partial<Record<string, boolean>> = $derived({
    Search: onsearch !== undefined,
    Save: shell.canSave,
  });

  const tools = [
    {
      label: "Search",
      Icon: Search,
      use: () => onsearch?.(),
    },
    {
      label: "Save",
      Icon: Save,
      use: () => shell.go("save"),
    },
    {
      label: "Settings",
      Icon: Settings,
      use: () => shell.go("settings"),
    },
    {
      label: "Menu",
      Icon: Menu,
      use: () => shell.go("menu"),
    },
  ];
</script>

<div>
  {#if shell.workshop}
    <WorkshopButton workshop={shell.workshop} covered={shell.sheet !== null} />
  {/if}
  {#each tools.filter(({ label }) => offered[label] ?? true) as { label, Icon, use } (label)}
    <button
      class="button quiet square"
      aria-label={label}
      title={label}
      onclick={use}
    >
      <Icon />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.125rem;
    padding-left: var(--space-3);
    border-left: 1px solid var(--color-line);
  }
</style>
