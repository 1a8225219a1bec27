<!-- A heading that unfolds into a part of the page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Caret from '~icons/ph/caret-down-bold';
  import type { Words } from '../words/message';

  const { title, open = false, children }: { title: Words; open?: boolean; children: Snippet } = $props();
</script>

<details {open}>
  <summary>
    <h3>{title}</h3>
    <Caret aria-hidden="true" />
  </summary>
  {@render children()}
</details>

<style>
  details {
    border-top: 1.5px solid #0000001a;
  }
  [open] {
    padding-bottom: 1rem;
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 48px;
    padding-inline: 4px;
    color: var(--heading);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  h3 {
    font-size: 1.25rem;
  }
  [open] > summary > :global(svg) {
    transform: rotate(180deg);
  }
</style>
