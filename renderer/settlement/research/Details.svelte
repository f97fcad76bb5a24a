<!-- What the chosen technology does and costs, and why it cannot be had. -->
<script lang="ts">
  import { namesOf, type Branch } from "./branch.ts";

  interface Props {
    id: string;
    branch: Branch;
    branches: readonly Branch[];
    onact: () => void;
  }

  const { id, branch, branches, onact }: Props = $props();
  const {
    name,
    description,
    benefits,
    terms,
    requires,
    rivals,
    problem,
    state,
  } = $derived(branch);
</script>

<section {id} aria-label="Technology">
  <div>
    <h3>{name}</h3>
    {#if description}<p class="detail">{description}</p>{/if}
    <ul>
      {#each benefits as benefit, index (index)}<li>{benefit}</li>{/each}
    </ul>
  </div>
  <dl>
    {#if terms !== null}
      <dt>Costs</dt>
      <dd>{terms}</dd>
    {/if}
    {#if requires.length > 0}
      <dt>Needs</dt>
      <dd>{namesOf(branches, requires)}</dd>
    {/if}
    {#if rivals.length > 0}
      <dt>Rules out</dt>
      <dd>{namesOf(branches, rivals)}</dd>
    {/if}
  </dl>
  <div class="verdict">
    {#if problem !== null}
      <p class="problem">{problem}</p>
    {:else if state === "known"}
      <p class="known">You know this.</p>
    {:else}
      <button class={["button", { primary: state === "open" }]} onclick={onact}>
        {state === "open" ? "Research" : "Cancel research"}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 5fr 4fr 3fr;
    gap: var(--space-4);
    align-items: start;
    min-height: 6.5rem;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: var(--text-body);
    font-weight: 600;
  }

  li {
    list-style: none;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-2);
  }

  dt {
    color: var(--color-text-muted);
  }

  .verdict {
    font-weight: 550;
    text-align: right;
  }

  .problem {
    color: var(--color-danger);
  }

  .known {
    color: var(--color-success);
  }
</style>
