<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, checked, onchange }: Props = $props();
</script>

<input
  type="checkbox"
  role="switch"
  aria-label={label}
  {checked}
  onchange={(event) => onchange(event.currentTarget.checked)}
/>

<style>
  input {
    width: 2.75rem;
    height: 1.5rem;
    margin: 0;
    padding: 0.1875rem;
    border: 1px solid var(--color-line-strong);
    border-radius: 1rem;
    appearance: none;
    cursor: pointer;

    &::before {
      display: block;
      height: 100%;
      aspect-ratio: 1;
      border-radius: 50%;
      background: var(--color-line-strong);
      content: "";
      transition: translate var(--duration-quick);
    }

    &:checked {
      border-color: transparent;
      background: var(--color-accent);
    }

    &:checked::before {
      background: var(--color-on-accent);
      translate: 1.25rem;
    }
  }
</style>
