<script lang="ts">
  import type { WorkshopView } from "../../../engine/game/views.ts";
  import type { QuestState } from "../../../engine/quests/view.ts";
  import Row from "../Row.svelte";
  import type { Editor } from "./editor.ts";

  interface Props {
    quest: WorkshopView["quests"][number];
    onedit: Editor;
  }

  const { quest, onedit }: Props = $props();

  const states: QuestState[] = ["open", "active", "ready", "failed", "done"];

  // The next view overrules the choice, since the rules may have moved the quest on.
  let value = $derived(quest.state);

  function set(state: QuestState): void {
    value = state;
    void onedit({ of: "quest", id: quest.id, value });
  }
</script>

<Row entry={quest}>
  {#snippet control(name: string)}
    <select
      class="field small"
      aria-labelledby={name}
      bind:value={() => value, set}
    >
      {#each states as state (state)}<option>{state}</option>{/each}
    </select>
  {/snippet}
</Row>

<style>
  select.field {
    width: 6rem;
    padding-left: var(--space-1);
    color: inherit;
    font-family: inherit;
  }
</style>
