<script lang="ts">
  import type { WorkshopView } from "../../../engine/game/views.ts";
  import Switch from "../../settings/Switch.svelte";
  import Row from "../Row.svelte";
  import type { Editor } from "./editor.ts";

  interface Props {
    flag: WorkshopView["flags"][number];
    onedit: Editor;
  }

  const { flag, onedit }: Props = $props();

  // The next view overrules the click, since a trigger may have set the flag back.
  let checked = $derived(flag.value);

  function set(value: boolean): void {
    checked = value;
    void onedit({ of: "flag", id: flag.id, value });
  }
</script>

<Row entry={flag}>
  {#snippet control()}
    <Switch label={flag.id} {checked} onchange={set} />
  {/snippet}
</Row>
