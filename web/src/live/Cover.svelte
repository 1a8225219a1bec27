<!-- Hides the table while a shared device is passed to the next player. -->
<script lang="ts">
  import type { Seat } from '../api/wire';
  import Overlay from '../table/Overlay.svelte';
  import { getTable, lookOf, nameOf, newsOf } from '../table/model';
  import { guard } from '../ui/guard';
  import Portrait from '../ui/Portrait.svelte';
  import { t } from '../words/message';

  const { seat, onuncover }: { seat: Seat; onuncover: () => void } = $props();
  const table = getTable();

  const name = $derived(nameOf(table, seat));
  const news = $derived(newsOf(table).slice(-3));
</script>

<Overlay label={t.table_pass_label({ name })} spoken={t.table_pass_label({ name })}>
  <div class="face"><Portrait look={lookOf(table, seat)} /></div>
  <h2>{t.table_pass_title({ name })}</h2>
  <p>{t.table_no_peeking()}</p>
  <button class="button primary large" {@attach guard()} data-uncover onclick={onuncover}>
    {t.table_uncover_button({ name })}
  </button>
  <ul role="list">
    {#each news as text, index (index)}<li>{text}</li>{/each}
  </ul>
</Overlay>

<style>
  .face {
    --size: min(150px, 24dvh);
  }
  h2 {
    max-width: 100%;
    font-size: clamp(2rem, 7dvh, 3.2rem);
    color: var(--gold);
  }
  .button {
    max-width: 100%;
    overflow-wrap: anywhere;
  }
  ul {
    color: var(--muted);
  }
</style>
