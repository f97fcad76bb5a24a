<script lang="ts">
  import { untrack } from "svelte";
  import type { SlotCard } from "../../electron/channels.ts";
  import type { Slots } from "./slots.svelte.ts";

  interface Props {
    slots: Slots;
    slot: SlotCard;
    question: "rename" | "delete";
    ondelete: () => Promise<void>;
    onclose: () => void;
  }

  const { slots, slot, question, ondelete, onclose }: Props = $props();
  const id = $props.id();
  const opener = document.activeElement;
  let label = $state(untrack(() => slot.label));
  let refusal = $state("");
  let waiting = false;

  function close(): void {
    if (opener instanceof HTMLElement) {
      opener.focus();
    }
    onclose();
  }

  async function rename(): Promise<void> {
    const result = await slots.rename(slot, label);
    if (result.ok) {
      close();
    } else {
      refusal = result.reason;
    }
  }

  async function accept(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!waiting) {
      waiting = true;
      await (question === "rename" ? rename() : ondelete()).finally(
        () => (waiting = false),
      );
    }
  }

  /** The focus starts on the field, or on Cancel, and Escape closes this but not the sheet. */
  function open(form: HTMLFormElement): void {
    form.querySelector<HTMLElement>("input, button")?.focus();
    form.scrollIntoView({ block: "nearest" });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Escape") {
        event.preventDefault();
        close();
      }
    });
  }
</script>

<form onsubmit={accept} {@attach open}>
  {#if question === "rename"}
    <input
      class="field small"
      aria-label="New name"
      aria-invalid={refusal !== ""}
      autocomplete="off"
      spellcheck="false"
      bind:value={label}
      oninput={() => (refusal = "")}
      onfocus={(event) => event.currentTarget.select()}
    />
  {:else}
    <p {id}>
      {slot.kind === "auto"
        ? "Delete this autosave and its earlier ones?"
        : `Delete “${slot.label}”?`}
      This cannot be undone.
    </p>
  {/if}
  <button
    type="button"
    class="button small"
    aria-describedby={question === "delete" ? id : undefined}
    onclick={close}
  >
    Cancel
  </button>
  <button class="button small primary">
    {question === "rename" ? "Change name" : "Delete for good"}
  </button>
  {#if refusal !== ""}<p class="refusal" role="alert">{refusal}</p>{/if}
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--color-line);
    font-size: var(--text-small);
  }

  input,
  p {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }

  .refusal {
    flex-basis: 100%;
    color: var(--color-danger);
  }
</style>
