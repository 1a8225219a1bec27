<!-- A moment of the game, which a tap shows on the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Show from '~icons/ph/caret-right-bold';

  interface Props {
    /** Its number on the chart. */
    mark?: number;
    heading: string;
    onclick: () => void;
    children: Snippet;
  }
  const { mark, heading, onclick, children }: Props = $props();
</script>

<li>
  <button {onclick}>
    {#if mark}<i>{mark}</i>{/if}
    <span><b>{heading}</b>{@render children()}</span>
    <Show aria-hidden="true" />
  </button>
</li>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 9px;
    width: 100%;
    min-height: 44px;
    margin-top: 6px;
    padding: 8px 6px 8px 10px;
    border: 1.5px solid #3a1f1230;
    border-radius: 12px;
    line-height: 1.2;
    text-align: left;
    background: #fffdf7;
    overflow-wrap: anywhere;
  }
  button:hover {
    border-color: var(--faded);
  }
  button > :global(svg) {
    flex: none;
    color: var(--faded);
  }
  span {
    display: grid;
    flex: 1;
    gap: 3px;
  }
  b {
    font-weight: 900;
  }
  i {
    flex: none;
    align-self: start;
    width: 22px;
    border-radius: 50%;
    font:
      900 14px/22px Nunito,
      sans-serif;
    text-align: center;
    color: var(--paper);
    background: var(--ink);
  }
</style>
