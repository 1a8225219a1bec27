<!-- A tab that takes no room from the board: a daily deal's score to beat, or the name of an owner's cards. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { titleAtTable } from '../api/edition';
  import { today } from '../ui/dates';
  import { isPractice } from '../storage/daily';
  import { say } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  const { game, daily } = $derived(table.snapshot);

  // The tab has no room to say what is counted, or that there is one go.
  onMount(() => {
    if (!daily || !table.firstVisit || table.local.length === 0 || table.winners) return;
    const go = isPractice({ id: table.id, game, daily }) ? t.table_daily_practice() : t.table_daily_counts();
    say(`${t.table_daily_about({ score: table.game.scored(daily.par) })} ${go}`);
  });
</script>

{#if daily && daily.par > 0 && table.local.length > 0}
  {const day = $derived(daily.date === today() ? 'today' : 'earlier')}
  {const kind = $derived(isPractice({ id: table.id, game, daily }) ? 'practice' : day)}
  <b data-aim>{t.front_daily_aim({ kind, par: daily.par })}</b>
{:else if table.catalog.link}
  <b data-cards>{titleAtTable(table.catalog, table.game)}</b>
{/if}

<style>
  b {
    position: absolute;
    inset: -9px 14px auto auto;
    max-width: 60%;
    padding-inline: 8px;
    overflow: hidden;
    border-radius: 7px;
    font-size: 12px;
    font-weight: 900;
    line-height: 14px;
    white-space: nowrap;
    text-overflow: ellipsis;
    color: var(--ink);
    background: var(--gold);
    pointer-events: none;
  }
</style>
