<!-- What the forms for hosting and joining have in common. -->
<script lang="ts">
  import LockOpen from "@lucide/svelte/icons/lock-open";
  import type { Snippet } from "svelte";
  import { networkLimits } from "../../engine/game/network/terms.ts";
  import Prompt from "../menu/Prompt.svelte";

  interface Props {
    name: string;
    action: string;
    onaccept: (name: string) => Promise<void>;
    children: Snippet;
  }

  const { name, action, onaccept, children }: Props = $props();
  const { nameLength } = networkLimits;

  /** The sheet has opened, and placed the focus, before this is loaded. */
  function focusName(holder: HTMLElement): void {
    holder.querySelector("input")?.focus();
  }
</script>

<div {@attach focusName}>
  <Prompt
    label="Name"
    value={name}
    hint="What the other players see."
    maxlength={nameLength}
    {action}
    onaccept={(typed: string) => onaccept(typed.slice(0, nameLength))}
  >
    {@render children()}
    <p class="detail">
      <LockOpen />
      Traffic is not encrypted. Anyone on the network between the players can read
      the code, the names and the chat.
    </p>
  </Prompt>
</div>

<style>
  div :global(.caption:not(:first-child)),
  p {
    margin-top: var(--space-3);
  }

  p {
    display: flex;
    gap: var(--space-2);

    :global(.lucide) {
      margin-top: 0.15em;
    }
  }
</style>
