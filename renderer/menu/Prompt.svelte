<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    value: string;
    hint: string;
    action: string;
    onaccept: (value: string) => Promise<void>;
    maxlength?: number;
    children?: Snippet;
  }

  let {
    label,
    value = $bindable(),
    hint,
    action,
    onaccept,
    maxlength = 100,
    children,
  }: Props = $props();
  const id = $props.id();
  let waiting = false;

  async function accept(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!waiting) {
      waiting = true;
      await onaccept(value.trim()).finally(() => (waiting = false));
    }
  }
</script>

<form onsubmit={accept}>
  <label class="caption" for={id}>{label}</label>
  <input
    {id}
    class="field"
    aria-describedby="{id}-hint"
    autocomplete="off"
    spellcheck="false"
    {maxlength}
    bind:value
    onfocus={(event) => event.currentTarget.select()}
  />
  <p id="{id}-hint" class="detail">{hint}</p>
  {@render children?.()}
  <button class="button primary">{action}</button>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-2);
    padding-top: var(--space-3);
  }

  input {
    font: var(--text-story) var(--font-story);
  }

  button {
    min-width: 7rem;
    margin-top: var(--space-3);
    justify-self: end;
  }
</style>
