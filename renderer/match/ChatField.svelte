<script lang="ts">
  import { networkLimits } from "../../engine/game/network/terms.ts";
  import { askHost } from "./ask-host.ts";

  interface Props {
    placeholder: string;
    /** After Enter or Escape. */
    ondone?: () => void;
  }

  const { placeholder, ondone }: Props = $props();
  let text = $state("");
  let field: HTMLElement;

  export function focus(): void {
    field.focus();
  }

  function pressKey(event: KeyboardEvent): void {
    if (
      event.isComposing ||
      (event.key !== "Enter" && event.key !== "Escape")
    ) {
      return;
    }
    event.preventDefault();
    if (event.key === "Enter" && text.trim() !== "") {
      askHost({ type: "chat", text });
    }
    text = "";
    ondone?.();
  }
</script>

<input
  bind:this={field}
  class="field small"
  aria-label="Message"
  dir="auto"
  autocomplete="off"
  maxlength={networkLimits.chatLength}
  {placeholder}
  bind:value={text}
  onkeydown={pressKey}
/>

<style>
  input.field {
    min-width: 0;
    min-height: 2rem;
  }
</style>
