<script lang="ts">
  let { label, value = $bindable() }: { label: string; value: string } =
    $props();

  /** Escape empties the box first, and only then closes anything. */
  function pressKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && value !== "") {
      event.stopPropagation();
    }
  }
</script>

<input
  class="field small"
  type="search"
  aria-label={label}
  placeholder={label}
  spellcheck="false"
  bind:value
  onkeydown={pressKey}
/>

<style>
  input.field {
    min-height: 1.875rem;
    margin: var(--space-3) 0 var(--space-1);
  }
</style>
