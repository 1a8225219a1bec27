<!-- The game so far, in sentences. It keeps to its end unless the reader has scrolled back. -->
<script lang="ts">
  import type { Told } from '../api/wire';
  import Portrait from '../ui/Portrait.svelte';
  import { getTable, lookOf } from './model';

  const { events }: { events?: Told[] } = $props();
  const table = getTable();

  /** Enough for any ordinary game. The replay has the rest. */
  const MOST = 2000;
  const all = $derived(events ?? table.log);
  const skipped = $derived(Math.max(0, all.length - MOST));

  let box: HTMLElement;
  let atEnd = true;
  let top = 0;
  $effect(() => {
    void all;
    if (atEnd && !events) requestAnimationFrame(() => box?.scrollTo(0, box.scrollHeight));
  });

  /** A scroll to the end may be reported after more has been added, so only a scroll upwards lets go. */
  function onscroll(): void {
    atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 60 || (atEnd && box.scrollTop >= top);
    top = box.scrollTop;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard has to reach it) -->
<div class="log" role="group" aria-label="The game so far" tabindex="0" bind:this={box} {onscroll}>
  <ol role="list">
    {#each all.slice(skipped) as { kind, seat, text }, index (skipped + index)}
      {#if !events && skipped + index === table.missedFrom}<li class="missed">While you were away</li>{/if}
      <li class={{ turn: kind === 'turn' }}>
        {#if kind === 'turn' && seat !== null}<Portrait look={lookOf(table, seat)} />{/if}{text}
      </li>
    {:else}<li class="none">Nothing has happened yet.</li>{/each}
  </ol>
</div>

<style>
  .log {
    height: 100%;
    max-height: var(--log-height, 70dvh);
    overflow-y: auto;
    scrollbar-width: thin;
    font-size: var(--log-size, 1rem);
    line-height: 1.25;
  }
  li {
    padding: 2px 4px 2px 32px;
  }
  .turn {
    --size: 22px;
    display: flex;
    align-items: center;
    gap: 8px;
    margin-top: 8px;
    padding-left: 2px;
    font-weight: 900;
  }
  .missed {
    margin-top: 8px;
    border-top: 2px solid var(--gold);
    font-weight: 900;
  }
  .none {
    padding: 6px 0;
  }
</style>
