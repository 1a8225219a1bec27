<!-- The log as a panel beside the board, on screens with room for it. -->
<script lang="ts">
  import { t } from '../words/message';
  import BoardNews from './BoardNews.svelte';
  import Log from './Log.svelte';
  import { getTable } from './model';
  import { wideScreen } from './screen';

  const table = getTable();
</script>

{#if table.sofa}
  <BoardNews />
{:else if wideScreen.current}
  <section class="panel" aria-label={t.table_log_label()}>
    <h2>{t.table_log_title()}</h2>
    <Log />
  </section>
{/if}

<style>
  section {
    --log-height: none;
    --log-size: 0.9rem;
    grid-area: log;
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 4px;
    min-height: 0;
    padding: 12px 6px 8px 12px;
  }
  h2 {
    font-size: 1.2rem;
    color: var(--gold);
  }
</style>
