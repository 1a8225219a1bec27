<!-- A plain page of numbered steps on paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Words } from '../words/message';

  interface Props {
    heading: Words;
    children: Snippet;
    /** What follows the paper. */
    foot: Snippet;
  }
  const { heading, children, foot }: Props = $props();
</script>

<main>
  <h1>{heading}</h1>
  <div class="paper">{@render children()}</div>
  {@render foot()}
</main>

<style>
  main,
  div {
    display: grid;
    gap: 14px;
  }
  main {
    max-width: 36rem;
    margin: auto;
    padding: 20px 14px;
  }
  h1 {
    color: var(--gold);
  }
  div {
    padding: 1rem;
  }
  div :global(ol) {
    display: grid;
    padding-left: 1.5em;
  }
  div :global(b),
  div :global(li::marker) {
    font-weight: 900;
    color: var(--heading);
  }
</style>
