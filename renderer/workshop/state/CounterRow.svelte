<script lang="ts">
  import type { WorkshopView } from "../../../engine/game/views.ts";
  import Row from "../Row.svelte";
  import type { Editor } from "./editor.ts";

  interface Props {
    counter: WorkshopView["counters"][number];
    onedit: Editor;
  }

  const { counter, onedit }: Props = $props();

  /** What is being typed, which a running settlement must not overwrite. */
  let draft = $state<string | null>(null);

  async function set(field: HTMLInputElement): Promise<void> {
    const { value: typed, valueAsNumber: value } = field;
    if (field.reportValidity()) {
      await onedit({ of: "counter", id: counter.id, value });
      draft = draft === typed ? null : draft;
    }
  }
</script>

<Row entry={counter}>
  {#snippet control(name: string)}
    <input
      class="field small"
      type="number"
      required
      min={Number.MIN_SAFE_INTEGER}
      max={Number.MAX_SAFE_INTEGER}
      aria-labelledby={name}
      value={draft ?? counter.value}
      oninput={({ currentTarget }) => (draft = currentTarget.value)}
      onchange={({ currentTarget }) => set(currentTarget)}
      onblur={({ currentTarget }) =>
        (draft = currentTarget.validity.valid ? draft : null)}
    />
  {/snippet}
</Row>

<style>
  input {
    width: 6rem;
    font-variant-numeric: tabular-nums;
  }
</style>
