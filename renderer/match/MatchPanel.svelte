<!-- The chat, the invitation and the state of the line, in a corner of the map. -->
<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { untrack } from "svelte";
  import type { MatchView } from "../../electron/channels.ts";
  import ChatField from "./ChatField.svelte";
  import ChatLog from "./ChatLog.svelte";
  import Whereabouts from "./Whereabouts.svelte";

  const { view, ondone }: { view: MatchView; ondone: () => void } = $props();

  /** In milliseconds. */
  const shownFor = 12_000;
  const linesShown = 4;
  let field: { focus(): void };
  let isOpen = $state(false);
  let invites = $state(false);

  const newest = $derived(view.chat.at(-1)?.number ?? 0);
  let lastRead = $state(untrack(() => newest - 1));
  const lines = $derived(
    isOpen
      ? view.chat
      : view.chat.filter(({ number }) => number > lastRead).slice(-linesShown),
  );

  $effect(() => {
    const read = newest;
    const timer = setTimeout(() => (lastRead = read), shownFor);
    return () => clearTimeout(timer);
  });

  export function open(): void {
    field.focus();
  }
</script>

<section aria-label="Match">
  <div role="status">
    {#if view.status === "reconnecting"}
      <p class="floating trouble">
        <b>Reconnecting…</b> Your seat is held.
      </p>
    {/if}
  </div>
  {#if invites && view.hosting}
    <div class="floating invitation">
      <Whereabouts hosting={view.hosting} />
    </div>
  {/if}
  <div
    class="floating chat"
    onfocusin={() => (isOpen = true)}
    onfocusout={() => (isOpen = false)}
  >
    <ChatLog {lines} />
    <ChatField
      bind:this={field}
      placeholder={isOpen ? "Enter sends, Esc cancels" : "Press Enter to chat"}
      {ondone}
    />
  </div>
  {#if view.hosting}
    <button
      class="button quiet square"
      aria-label="Invite"
      title="Address and code, for latecomers"
      aria-expanded={invites}
      onmousedown={(event: MouseEvent) => event.preventDefault()}
      onclick={() => (invites = !invites)}
    >
      <UserPlus />
    </button>
  {/if}
</section>

<style>
  section {
    position: absolute;
    right: calc(var(--side-width) + var(--space-3));
    bottom: var(--space-3);
    display: grid;
    gap: var(--space-1);
    width: calc(var(--chat-width) - var(--space-2));
    grid-template-columns: minmax(0, 1fr);
  }

  .floating {
    padding: var(--space-1);
    box-shadow: none;
  }

  .trouble,
  .invitation {
    padding: var(--space-2) var(--space-3);
  }

  .trouble {
    border-color: var(--color-danger);
    font-size: var(--text-small);

    b {
      color: var(--color-danger);
    }
  }

  .chat {
    display: flex;
    flex-direction: column;
    max-height: 40vh;

    &:has(+ button) :global(input) {
      width: calc(100% - 2rem - var(--space-1));
    }
  }

  button {
    position: absolute;
    right: calc(var(--space-1) + 1px);
    bottom: calc(var(--space-1) + 1px);
  }
</style>
