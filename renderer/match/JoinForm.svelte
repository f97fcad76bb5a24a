<script lang="ts">
  import { untrack } from "svelte";
  import type { Invitation } from "../../electron/channels.ts";
  import { usualPort } from "../../engine/game/network/terms.ts";
  import type { Shell } from "../shell/shell.svelte.ts";
  import NamePrompt from "./NamePrompt.svelte";

  const { shell, last }: { shell: Shell; last: Invitation } = $props();
  const id = $props.id();

  let address = $state(untrack(() => last.address));
  let code = $state(untrack(() => last.code));
  const isConnecting = $derived(shell.match.view?.status === "connecting");

  function join(name: string): Promise<void> {
    shell.notice = null;
    return shell.match.join({ name, address, code });
  }
</script>

<NamePrompt
  name={last.name || (shell.game?.playerName ?? "")}
  action={isConnecting ? "Connecting…" : "Join"}
  onaccept={join}
>
  <label class="caption" for="{id}-address">Address</label>
  <input
    id="{id}-address"
    class="field"
    required
    autocomplete="off"
    spellcheck="false"
    placeholder="192.168.1.20:{usualPort}"
    bind:value={address}
  />
  <label class="caption" for="{id}-code">Code</label>
  <input
    id="{id}-code"
    class="field"
    required
    autocomplete="off"
    spellcheck="false"
    maxlength="40"
    aria-describedby="{id}-hint"
    bind:value={code}
  />
  <p id="{id}-hint" class="detail">
    The host’s lobby shows both.
    {#if last.address !== ""}Joining your last match again gets your seat back.{/if}
  </p>
</NamePrompt>
