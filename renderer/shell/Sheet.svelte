<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    width: "narrow" | "medium" | "wide";
    onclose: () => void;
    children: Snippet;
  }

  const { title, width, onclose, children }: Props = $props();
  const id = $props.id();

  // The browser gives the focus back when a dialog is closed, but not when it is removed.
  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (
        opener instanceof HTMLElement &&
        document.activeElement === document.body
      ) {
        opener.focus();
      }
    };
  }

  // `cancel` comes at once, and `close` a frame later, when another sheet may have opened in this one's place.
  function closedLate({
    currentTarget,
  }: {
    currentTarget: HTMLDialogElement;
  }): void {
    if (currentTarget.isConnected) {
      onclose();
    }
  }
</script>

<dialog
  class={["floating", width]}
  aria-labelledby={id}
  closedby="any"
  oncancel={onclose}
  onclose={closedLate}
  {@attach open}
>
  <h2 {id}>{title}</h2>
  <div class="body">{@render children()}</div>
  <button class="button quiet square" aria-label="Close" onclick={onclose}>
    <X />
  </button>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 44rem;
    max-width: calc(100vw - 2 * var(--space-3));
    max-height: min(46rem, 92vh);
    padding: 0;
    animation: rise var(--duration-quick);

    &::backdrop {
      background: var(--color-scrim);
    }
  }

  .narrow {
    width: 30rem;
  }

  .wide {
    width: 66rem;
    max-height: 92vh;
  }

  h2 {
    padding: min(var(--space-5), 3vh) var(--space-6) var(--space-2);
    font: 500 1.625rem / 1.3 var(--font-book);
  }

  .body {
    padding: var(--space-1) var(--space-6) var(--space-6);
    overflow-y: auto;
  }

  button {
    position: absolute;
    top: min(var(--space-5), 3vh);
    right: var(--space-5);
  }
</style>
