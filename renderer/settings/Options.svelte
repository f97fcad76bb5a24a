<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="options" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input
        type="radio"
        {name}
        checked={option.value === value}
        onchange={() => onchange(option.value)}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    padding: 0.1875rem;
    border: 1px solid var(--color-edge);
    border-radius: 0.5rem;
    background: var(--color-page);
  }

  label {
    position: relative;
    padding: 0.3125rem var(--space-3);
    border-radius: var(--radius-small);
    font-size: var(--text-small);
    font-weight: 500;

    &:hover {
      background: var(--color-hover);
    }

    &:has(:checked) {
      background: var(--color-accent);
      color: var(--color-on-accent);
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
