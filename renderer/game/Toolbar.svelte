<script lang="ts">
  import Menu from "@lucide/svelte/icons/menu";
  import Save from "@lucide/svelte/icons/save";
  import Search from "@lucide/svelte/icons/search";
  import Settings from "@lucide/svelte/icons/settings";

  interface Props {
    /** Without it there is no Search button. */
    onsearch?: () => void;
    onleave: (place: "save" | "settings" | "menu") => void;
  }

  const { onsearch, onleave }: Props = $props();

  const tools = [
    {
      label: "Search",
      Icon: Search,
      use: () => onsearch?.(),
    },
    {
      label: "Save",
      Icon: Save,
      use: () => onleave("save"),
    },
    {
      label: "Settings",
      Icon: Settings,
      use: () => onleave("settings"),
    },
    {
      label: "Menu",
      Icon: Menu,
      use: () => onleave("menu"),
    },
  ];
</script>

<div>
  {#each tools.slice(onsearch ? 0 : 1) as { label, Icon, use } (label)}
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
