<!-- After a daily deal: the score beside par, and a line to share that gives no card away. -->
<script lang="ts">
  import Share from '~icons/ph/share-network-bold';
  import { share } from '../ui/share';
  import { t } from '../words/message';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const { daily, scores } = $derived(table.snapshot);
</script>

{#if daily}
  {const score = $derived(scores?.[0] ?? 0)}
  {const verdict = $derived(
    score < daily.par ? t.table_daily_short : score > daily.par ? t.table_daily_better : t.table_daily_level,
  )}
  {const line = $derived(verdict({ score: table.game.scored(score), par: daily.par }))}
  <div class="panel" data-daily>
    <p>{line}</p>
    <button
      class="button"
      onclick={() => share(t.table_daily_text({ date: daily.date, game: table.catalog.title, result: line }))}
    >
      <Share aria-hidden="true" />{t.table_daily_share()}
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 6px 6px 12px;
    font-weight: 800;
    line-height: 1.15;
    text-align: left;
  }
  .button {
    flex: none;
  }
</style>
