<script lang="ts">
  import X from "@lucide/svelte/icons/x";

  interface Props {
    /** A seat, or whoever has it. */
    name: string;
    onclick: () => void;
  }

  const { name, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button small quiet"
  aria-label="Remove {name}"
  title="Remove from the match"
  {onclick}
>
  <X />
</button>
