<script lang="ts">
  import { seatColour } from "../settlement/town/seats.ts";

  const { seat }: { seat: number } = $props();
</script>

<span style:border-color={seatColour(seat)}>{seat + 1}</span>

<style>
  span {
    display: grid;
    place-content: center;
    width: 1.625rem;
    height: 1.625rem;
    border: 0.25rem solid;
    border-radius: 50%;
    outline: 1px solid var(--color-edge);
    background: var(--color-page);
    color: var(--color-text);
    font: 600 var(--text-tiny) / 1 var(--font-interface);
  }
</style>
