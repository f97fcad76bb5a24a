<script lang="ts">
  import type { PanelAction } from "../../../engine/game/views.ts";
  import type { Sprite } from "../drawing/sprite.ts";
  import Picture from "./Picture.svelte";

  interface Props {
    action: PanelAction;
    picture: Sprite | undefined;
    onclick: () => void;
  }

  const { action, picture, onclick }: Props = $props();
  const { label, detail, problem } = $derived(action);
</script>

<!-- One that would be refused can still be pressed, to be told why. -->
<button
  class={["button small", { refused: problem !== null }]}
  title={problem ?? detail}
  {onclick}
>
  {#if picture}<Picture {picture} name={label} />{/if}
  <span>
    {label}
    {#if detail !== null}<small>{detail}</small>{/if}
  </span>
</button>

<style>
  button.button {
    gap: var(--space-1);
    min-height: 2rem;
    font-size: 0.75rem;
    line-height: 1.15;
  }

  small {
    display: block;
    color: var(--color-text-muted);
    font-size: var(--text-tiny);
    font-weight: 400;
  }

  .refused {
    border-style: dashed;
    color: var(--color-text-muted);
  }
</style>
