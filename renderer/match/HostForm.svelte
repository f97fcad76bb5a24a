<script lang="ts">
  import type { SlotCard } from "../../electron/channels.ts";
  import { usualPort } from "../../engine/game/network/terms.ts";
  import {
    describeDate,
    describeProgress,
    titleOf,
  } from "../menu/slot-summary.ts";
  import Options from "../settings/Options.svelte";
  import type { Shell } from "../shell/shell.svelte.ts";
  import NamePrompt from "./NamePrompt.svelte";

  const { shell }: { shell: Shell } = $props();
  const id = $props.id();

  const reaches = [
    { value: "public", label: "Other computers" },
    { value: "local", label: "This computer only" },
  ] as const;
  let reach = $state<"public" | "local">("public");
  let port = $state(usualPort);
  let slot = $state<string | null>(null);
  let saves = $state.raw<readonly SlotCard[]>([]);

  void window.questhold.request("listSlots").then((cards) => {
    saves = cards.filter(
      ({ summary }) => summary?.company && summary.ending === null,
    );
  });
</script>

<NamePrompt
  name={shell.game?.playerName ?? ""}
  action="Open the lobby"
  onaccept={(name: string) =>
    shell.match.host({ name, port, isPublic: reach === "public", slot })}
>
  <label class="caption" for="{id}-match">Match</label>
  <select id="{id}-match" class="field" bind:value={slot}>
    <option value={null}>A new match</option>
    {#each saves as save (save.id)}
      <option value={save.id}>
        {titleOf(save)} · {save.summary && describeProgress(save.summary)} · {describeDate(
          save,
        )}
      </option>
    {/each}
  </select>
  <div class="row">
    <div>
      <p class="caption" aria-hidden="true">Who can join</p>
      <Options
        label="Who can join"
        options={reaches}
        value={reach}
        onchange={(chosen: typeof reach) => (reach = chosen)}
      />
    </div>
    <div>
      <label class="caption" for="{id}-port">Port</label>
      <input
        id="{id}-port"
        class="field"
        type="number"
        required
        min="0"
        max="65535"
        aria-describedby="{id}-hint"
        bind:value={port}
      />
    </div>
  </div>
  <p id="{id}-hint" class="detail">
    Joining takes a code, which the lobby shows. Port 0 is any that is free.
  </p>
</NamePrompt>

<style>
  select {
    min-width: 0;
    text-overflow: ellipsis;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
    margin-top: var(--space-3);

    div {
      display: grid;
      gap: var(--space-2);
    }
  }

  input {
    width: 8rem;
    min-height: 2.25rem;
  }
</style>
