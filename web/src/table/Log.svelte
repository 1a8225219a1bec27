<!-- The game so far, in sentences, folded by turns. It keeps to its end unless the reader has scrolled back. -->
<script lang="ts">
  import Caret from '~icons/ph/caret-down-bold';
  import type { Told } from '../api/wire';
  import Portrait from '../ui/Portrait.svelte';
  import { t, type Words } from '../words/message';
  import { getTable, lookOf } from './model';

  const { events }: { events?: Told[] } = $props();
  const table = getTable();

  /** Enough for any ordinary game. The replay has the rest. */
  const MOST = 2000;
  const all = $derived(events ?? table.log);
  const skipped = $derived(Math.max(0, all.length - MOST));

  /** Each turn's events, and where they begin in the log. Only the first can be without its `turn` event. */
  const turns = $derived.by(() => {
    const starts = all.flatMap(({ kind }, at) => (at === skipped || (at > skipped && kind === 'turn') ? at : []));
    return starts.map((from, index) => ({ from, told: all.slice(from, starts[index + 1]) }));
  });
  const gistOf = (told: Told[]): Words | undefined =>
    table.game.notable.flatMap((notable) => told.filter(({ kind }) => kind === notable))[0]?.text;

  let box: HTMLElement | undefined;
  let atEnd = true;
  let top = 0;
  $effect(() => {
    void all;
    if (atEnd && !events) requestAnimationFrame(() => box?.scrollTo(0, box.scrollHeight));
  });

  /** A scroll to the end may be reported after more has been added, so only a scroll upwards lets go. */
  function onscroll({ currentTarget: log }: { currentTarget: HTMLElement }): void {
    atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60 || (atEnd && log.scrollTop >= top);
    top = log.scrollTop;
  }
</script>

{#snippet sentences(told: Told[])}
  <ol role="list">
    {#each told as { text }, index (index)}<li class="sentence">{text}</li>{/each}
  </ol>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard has to reach it) -->
<div class="log" role="group" aria-label={t.table_log_contents()} tabindex="0" bind:this={box} {onscroll}>
  {#each turns as { from, told } (from)}
    {const [first, ...rest] = $derived(told)}
    {const missed = $derived(events ? -1 : (table.missedFrom ?? -1))}
    {const latest = $derived(from + told.length === all.length)}
    {#if missed >= from && missed < from + told.length}<p class="missed">{t.table_log_missed()}</p>{/if}
    {#if first?.kind === 'turn' && first.seat !== null}
      <details open={latest}>
        <summary>
          <Portrait look={lookOf(table, first.seat)} />
          <span>{(!latest && gistOf(rest)) || first.text}</span>
          <Caret aria-hidden="true" />
        </summary>
        {@render sentences(rest)}
      </details>
    {:else}{@render sentences(told)}{/if}
  {:else}<p class="none">{t.table_log_empty()}</p>{/each}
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
  .sentence {
    padding: 2px 4px 2px 36px;
  }
  summary {
    --size: 26px;
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding-inline: 2px 4px;
    font-weight: 800;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  span {
    flex: 1;
    min-width: 0;
  }
  summary > :global(svg) {
    flex: none;
    opacity: 0.7;
  }
  [open] > summary > :global(svg) {
    transform: rotate(180deg);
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
