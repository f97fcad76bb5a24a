<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";

  interface Props {
    label: string;
    icon: LucideIcon;
    /** It stays focusable, or reaching the last floor would drop the keyboard's place. */
    unavailable?: boolean;
    onclick: () => void;
  }

  const { label, icon: Icon, unavailable = false, onclick }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  title={label}
  aria-disabled={unavailable}
  onmousedown={(event) => event.preventDefault()}
  {onclick}
>
  <Icon size="1em" aria-hidden="true" />
</button>

<style>
  button {
    display: grid;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    padding: 0;
    border: none;
    border-radius: var(--radius-small);
    background: none;
    color: var(--color-text-muted);
    font-size: var(--text-body);
    cursor: pointer;
  }

  button[aria-disabled="true"] {
    opacity: 0.35;
    cursor: default;
  }

  button[aria-disabled="false"]:hover {
    background: var(--color-hover);
    color: var(--color-text);
  }
</style>
